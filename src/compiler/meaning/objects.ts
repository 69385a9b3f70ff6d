/** The type rules of the built-in operators that reach into memory or change it. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Context } from "../symbols/context.ts";
import { type Expression, type ExpressionOf, node } from "../tree/ast.ts";
import { number, objectAt, retyped, sequence, share } from "../tree/build.ts";
import { INT, isScalar, sameType, sizeOf, type Type, typeName, UINT } from "../types.ts";
import { convert, decay, locate } from "./conversions.ts";
import { assignable } from "./implicit.ts";
import { WORD_BITS } from "./layout.ts";
import { advance, binary } from "./operators.ts";
import { builtInValue } from "./user-conversions.ts";

export function deref(c: Context, operand: Expression, token: Token): Expression {
  const pointer = builtInValue(c, operand);
  if (pointer.type.kind !== "pointer") fail(token, "badOperand", token.text, typeName(pointer.type));
  return node({ kind: "deref", pointer }, pointer.type.to, token);
}

function isPlainLvalue(value: Expression): value is ExpressionOf<"variable" | "deref"> {
  return value.kind === "variable" || value.kind === "deref";
}

/** Whether it has an address. In C++ so have `++i`, `i = 1`, `(f(), i)` and `x ? i : j`. */
export function isAddressable(c: Context, value: Expression): boolean {
  if (isPlainLvalue(value)) return value.kind === "variable" || !value.bits;
  if (!c.isCpp) return false;
  if (value.kind === "assign" || (value.kind === "update" && !value.postfix)) return isAddressable(c, value.target);
  if (value.kind === "comma") return isAddressable(c, value.right);
  return value.kind === "conditional" && isAddressable(c, value.yes) && isAddressable(c, value.no);
}

/** The address of what `isAddressable`. */
export function addressOfLvalue(c: Context, value: Expression): Expression {
  if (value.kind === "comma") return sequence([value.left], addressOfLvalue(c, value.right));
  if (value.kind === "conditional") {
    const type = c.pointerTo(value.type);
    const yes = convert(c, addressOfLvalue(c, value.yes), type);
    const no = convert(c, addressOfLvalue(c, value.no), type);
    return node({ kind: "conditional", test: value.test, yes, no }, type, value.token);
  }
  if (value.kind !== "assign" && value.kind !== "update") return locate(c, value);
  return share(locate(c, value.target), (pointer) => sequence([{ ...value, target: objectAt(pointer) }], pointer));
}

/** The far pointer whose segment an expression takes, as `FP_SEG` does, with a shift of its bits. */
function pointerInSegmentOf(value: Expression): Expression | undefined {
  if (value.kind !== "binary" || value.operator !== ">>") return undefined;
  if (value.right.kind !== "number" || value.right.value !== WORD_BITS) return undefined;
  let pointer = value.left;
  while (pointer.kind === "cast") pointer = pointer.operand;
  return isPlainLvalue(pointer) && pointer.type.kind === "pointer" && pointer.type.size === 4 ? pointer : undefined;
}

/** Turbo C takes a cast variable for the variable's own first bytes, as in `((char *)p)++` and `(char)i = 1`. */
function withoutCast(c: Context, value: Expression): Expression {
  if (value.kind !== "cast") return value;
  const { type, token } = value;
  // As in `FP_SEG(p) = 0xb800`.
  const pointer = sameType(type, UINT) && pointerInSegmentOf(value.operand);
  if (pointer) return subscript(c, locate(c, pointer, UINT), number(1, INT, token), token);
  const object = withoutCast(c, value.operand);
  const isWhole = (each: Type): boolean => each.kind === "integer" || each.kind === "pointer";
  if (!isWhole(type) || !isWhole(object.type) || !isPlainLvalue(object) || !isAddressable(c, object)) return value;
  if (sizeOf(type) === sizeOf(object.type)) return retyped(object, type);
  return sizeOf(type) < sizeOf(object.type) ? objectAt(locate(c, object, type)) : value;
}

/** `&a[n]` may point past the array, so it is not checked. */
export function addressOf(c: Context, given: Expression, token: Token): Expression {
  const object = withoutCast(c, given);
  if (!isAddressable(c, object)) fail(token, "notLvalue", "&");
  const pointer = addressOfLvalue(c, object);
  return pointer.kind === "offset" ? { ...pointer, bound: undefined } : pointer;
}

/** Turbo C cuts a real subscript to an `int`, though it refuses to add a real to a pointer. */
function subscriptOperand(c: Context, operand: Expression): Expression {
  const given = builtInValue(c, operand);
  return given.type.kind === "real" ? convert(c, given, INT) : given;
}

/** An array of one element, at the end of a struct, is C's way to say "of any length". */
export function subscript(c: Context, base: Expression, index: Expression, token: Token): Expression {
  const length = base.type.kind === "array" ? (base.type.length ?? 0) : 0;
  const element = advance(subscriptOperand(c, base), subscriptOperand(c, index), 1, token, length > 1 ? length : 0);
  return deref(c, element ?? fail(token, "badOperands", "[]", typeName(base.type), typeName(index.type)), token);
}

function modifiable(c: Context, given: Expression, token: Token): Expression {
  const target = withoutCast(c, given);
  const { type } = target;
  const isObject = isPlainLvalue(target) || isAddressable(c, target);
  if (!isObject || !(isScalar(type) || type.kind === "struct")) fail(token, "notLvalue", token.text);
  if (type.isConst) fail(token, "changesConst", token.text, typeName(type));
  return isPlainLvalue(target) ? target : objectAt(addressOfLvalue(c, target));
}

export function assign(c: Context, left: Expression, right: Expression, token: Token): Expression {
  const target = modifiable(c, left, token);
  return node({ kind: "assign", target, value: assignable(c, right, target.type) }, target.type, token);
}

/** `+=`, `++` and their kin. */
export function update(
  c: Context,
  operator: string,
  left: Expression,
  right: Expression,
  token: Token,
  postfix = false,
): Expression {
  const target = modifiable(c, left, token);
  if (!isScalar(target.type)) fail(token, "badOperand", token.text, typeName(target.type));
  const given = builtInValue(c, right, target.type);
  const addsReal = "+-".includes(operator) && target.type.kind === "integer" && given.type.kind === "real";
  const operand = addsReal && c.rules.cutsRealBeforeAdding ? convert(c, given, target.type) : decay(c, given);
  const old = node({ kind: "held" }, target.type, token);
  const held = operand.kind === "number" ? operand : node({ kind: "held" }, operand.type, token);
  const result = binary(c, operator, old, held, token);
  if (c.isCpp && result.type.kind === "pointer" && !sameType(result.type, target.type)) {
    fail(token, "badConversion", typeName(result.type), typeName(target.type));
  }
  const value = convert(c, result, target.type);
  return node({ kind: "update", target, operand, old, held, value, postfix }, target.type, token);
}
