/** The type rules of the built-in operators that compute a value. Constants are folded as they meet. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { classOf, pointedClassOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { type Expression, type ExpressionOf, node } from "../tree/ast.ts";
import { isZero, number, objectAt, offset } from "../tree/build.ts";
import { calculate, fromDouble, isInRange, negated, toDouble } from "../tree/extended.ts";
import { fold, wrap } from "../tree/fold.ts";
import {
  bitsOf,
  INT,
  type IntegerType,
  isArithmetic,
  isScalar,
  LONG,
  type PointerType,
  type ScalarType,
  sameType,
  sizeOf,
  type Type,
  typeName,
  UINT,
  VOID,
} from "../types.ts";
import { commonByteType, commonType, convert, decay, extendedNumber, isCharacter, promote } from "./conversions.ts";
import { assignable, match } from "./implicit.ts";
import { compareMemberPointers, isMemberPointer, targetOf } from "./member-pointers.ts";
import { addressOfObject } from "./temporaries.ts";
import { builtInValue } from "./user-conversions.ts";

export const COMPARISONS: ReadonlySet<string> = new Set(["<", ">", "<=", ">=", "==", "!="]);
const BITWISE: ReadonlySet<string> = new Set(["&", "|", "^"]);
const TAKE_REALS: ReadonlySet<string> = new Set([...COMPARISONS, "+", "-", "*", "/"]);

/** A value that can be tested for zero. */
export function scalar(c: Context, operand: Expression): Expression {
  const value = isMemberPointer(operand.type) ? targetOf(c, operand) : builtInValue(c, operand);
  return isScalar(value.type) ? value : fail(operand.token, "notScalar", typeName(value.type));
}

type Constant = ExpressionOf<"number">;

function folded(
  operator: string,
  left: Constant,
  right: Constant,
  type: ScalarType,
  token: Token,
): Expression | undefined {
  const value = fold(operator, left.value, right.value, type);
  if (value === undefined) return undefined;
  if (left.type.kind !== "real" || ![left.value, right.value, value].every(isInRange))
    return number(value, type, token);
  const a = left.extended ?? fromDouble(left.value);
  const b = right.extended ?? fromDouble(right.value);
  if (!COMPARISONS.has(operator)) return extendedNumber(calculate(operator, a, b), type, token);
  return number(fold(operator, toDouble(calculate("-", a, b)), 0, type) ?? 0, type, token);
}

function combine(operator: string, left: Expression, right: Expression, type: ScalarType, token: Token): Expression {
  const isConstant = left.kind === "number" && right.kind === "number";
  const constant = isConstant ? folded(operator, left, right, type, token) : undefined;
  return constant ?? node({ kind: "binary", operator, left, right }, type, token);
}

function strideOf({ to }: PointerType, token: Token): number {
  return to.kind === "void" ? 1 : sizeOf(to) || fail(token, "unknownSize", typeName(to));
}

/** pointer ± index or index + pointer; undefined for other operands. */
export function advance(
  a: Expression,
  b: Expression,
  sign: 1 | -1,
  token: Token,
  bound?: number,
): Expression | undefined {
  if (sign > 0 && a.type.kind === "integer" && b.type.kind === "pointer") return advance(b, a, sign, token, bound);
  if (a.type.kind !== "pointer" || b.type.kind !== "integer") return undefined;
  return offset(a, b, sign * strideOf(a.type, token), token, bound);
}

/** C lets a pointer meet any integer, and C++ only 0. */
function meetsPointer(c: Context, value: Expression): boolean {
  return value.type.kind === "integer" && (!c.isCpp || isZero(value));
}

function commonPointer(c: Context, left: Expression, right: Expression): PointerType | undefined {
  const a = left.type;
  const b = right.type;
  if (a.kind !== "pointer") return b.kind === "pointer" && meetsPointer(c, left) ? b : undefined;
  if (b.kind !== "pointer") return meetsPointer(c, right) ? a : undefined;
  if (b.size > a.size || b.distance === "huge") return b;
  return a.size === b.size && isDerivedPointer(a, b) ? b : a;
}

function isDerivedPointer(pointer: Type, other: Type): boolean {
  const derived = pointedClassOf(pointer);
  const base = pointedClassOf(other);
  return base !== undefined && derived !== undefined && derived !== base && derived.derivesFrom(base);
}

/** A base may lie anywhere within its object, so a pointer to a derived class is moved to it. */
function toCommonPointer(c: Context, value: Expression, type: Type): Expression {
  const adjusted = isDerivedPointer(value.type, type) ? match(c, value, type)?.apply() : undefined;
  return adjusted ?? convert(c, value, type);
}

/** Far pointers are ordered and subtracted by their offsets alone; only huge ones by where they point. */
function position(c: Context, operand: Expression, type: PointerType): Expression {
  const pointer = toCommonPointer(c, operand, type);
  if (type.distance !== "huge") return convert(c, pointer, UINT);
  return node({ kind: "unary", operator: "linear", operand: pointer }, LONG, operand.token);
}

function pointerBinary(
  c: Context,
  operator: string,
  left: Expression,
  right: Expression,
  token: Token,
): Expression | undefined {
  const isDifference = operator === "-" && right.type.kind === "pointer";
  if (operator === "+" || (operator === "-" && !isDifference))
    return advance(left, right, operator === "+" ? 1 : -1, token);
  const type = commonPointer(c, left, right);
  if (!type) return undefined;
  if (COMPARISONS.has(operator)) {
    const byBits = (operator === "==" || operator === "!=") && type.distance !== "huge";
    const compared = (side: Expression): Expression =>
      byBits ? convert(c, toCommonPointer(c, side, type), bitsOf(type)) : position(c, side, type);
    return combine(operator, compared(left), compared(right), INT, token);
  }
  if (!isDifference || left.type.kind !== "pointer") return undefined;
  const place = (side: Expression): Expression => convert(c, position(c, side, type), LONG);
  const bytes = combine("-", place(left), place(right), LONG, token);
  const count = combine("/", bytes, number(strideOf(left.type, token), LONG, token), LONG, token);
  return convert(c, count, type.distance === "near" ? INT : LONG);
}

/** Turbo C compares a `char` or an `int` with a constant in its own type, if that holds it: `i < 2U` is signed. */
function typeHolding({ kind, type }: Expression, constant: Expression): IntegerType | undefined {
  if (kind === "number" || type.kind !== "integer" || type.size > INT.size || type.variety === "bool") return undefined;
  if (constant.kind !== "number" || constant.type.kind !== "integer") return undefined;
  return wrap(constant.value, type) === constant.value ? type : undefined;
}

function arithmeticBinary(
  c: Context,
  operator: string,
  left: Expression,
  right: Expression,
  token: Token,
): Expression | undefined {
  const a = left.type;
  const b = right.type;
  if (!isArithmetic(a) || !isArithmetic(b)) return undefined;
  if (!TAKE_REALS.has(operator) && (a.kind === "real" || b.kind === "real")) return undefined;
  if (operator === "<<" || operator === ">>")
    return combine(operator, promote(c, left), right, commonType(c, a, a), token);
  if (COMPARISONS.has(operator)) {
    const compared = typeHolding(left, right) ?? typeHolding(right, left) ?? commonByteType(c, a, b);
    return combine(operator, convert(c, left, compared), convert(c, right, compared), INT, token);
  }
  const type = BITWISE.has(operator) ? commonByteType(c, a, b) : commonType(c, a, b);
  return combine(operator, convert(c, left, type), convert(c, right, type), type, token);
}

function logical(operator: string, left: Expression, right: Expression, token: Token): Expression {
  if (left.kind === "number") {
    const decides = (left.value !== 0) === (operator === "||");
    if (decides) return number(Number(left.value !== 0), INT, token);
    if (right.kind === "number") return number(Number(right.value !== 0), INT, token);
  }
  return node({ kind: "logical", operator, left, right }, INT, token);
}

export function binary(c: Context, operator: string, a: Expression, b: Expression, token: Token): Expression {
  if (operator === "&&" || operator === "||") return logical(operator, scalar(c, a), scalar(c, b), token);
  const left = builtInValue(c, a, b.type);
  const right = builtInValue(c, b, a.type);
  c.review?.operates(operator, left, right, token);
  const result =
    arithmeticBinary(c, operator, left, right, token) ??
    pointerBinary(c, operator, left, right, token) ??
    compareMemberPointers(c, operator, left, right, token);
  return result ?? fail(token, "badOperands", token.text, typeName(decay(c, a).type), typeName(decay(c, b).type));
}

export function not(c: Context, given: Expression, token: Token): Expression {
  const operand = scalar(c, given);
  if (operand.kind === "number") return number(Number(operand.value === 0), INT, token);
  return node({ kind: "unary", operator: "!", operand }, INT, token);
}

export function unary(c: Context, operator: "+" | "-" | "~", given: Expression, token: Token): Expression {
  const value = scalar(c, given);
  const from = value.type;
  if (!isArithmetic(from) || (operator === "~" && from.kind === "real"))
    fail(token, "badOperand", operator, typeName(from));
  const staysByte = operator === "~" && isCharacter(from) && c.rules.complementsBytes;
  const type = staysByte ? from : commonType(c, from, from);
  const operand = convert(c, value, type);
  if (operator === "+") return operand;
  if (operand.kind === "number" && operand.extended) return extendedNumber(negated(operand.extended), type, token);
  if (operand.kind === "number") return number(operator === "-" ? -operand.value : ~operand.value, type, token);
  return node({ kind: "unary", operator, operand }, type, token);
}

function branchType(c: Context, yes: Expression, no: Expression): Type | undefined {
  const a = yes.type;
  const b = no.type;
  if (a.kind === "void" || b.kind === "void") return VOID;
  if (sameType(a, b) && (c.isCpp || !isArithmetic(a))) return a;
  if (isArithmetic(a) && isArithmetic(b)) return commonByteType(c, a, b);
  if (a.kind !== "struct" && b.kind !== "struct") return commonPointer(c, yes, no);
  if (!c.isCpp) return undefined;
  if (match(c, no, a)) return a;
  return match(c, yes, b) ? b : undefined;
}

export function conditional(
  c: Context,
  condition: Expression,
  first: Expression,
  second: Expression,
  token: Token,
): Expression {
  const test = scalar(c, condition);
  const a = decay(c, first);
  const b = decay(c, second);
  c.review?.operates("?:", a, b, token);
  const type = branchType(c, a, b) ?? fail(token, "badOperands", "?:", typeName(a.type), typeName(b.type));
  // An object with member functions must keep its address, so the choice is between pointers.
  const byAddress = c.isCpp && classOf(type) !== undefined;
  const branch = (value: Expression): Expression => {
    const hasStruct = type.kind === "struct" || (value.type.kind === "struct" && type.kind !== "void");
    const converted = hasStruct ? assignable(c, value, type) : toCommonPointer(c, value, type);
    return byAddress ? convert(c, addressOfObject(c, converted), c.pointerTo(type)) : converted;
  };
  const yes = branch(a);
  const no = branch(b);
  const taken = isZero(test) ? no : yes;
  const chosen = test.kind === "number" ? taken : node({ kind: "conditional", test, yes, no }, yes.type, token);
  return byAddress ? objectAt(chosen, type) : chosen;
}

export function comma(c: Context, left: Expression, last: Expression, token: Token): Expression {
  const right = decay(c, last);
  return node({ kind: "comma", left: decay(c, left), right }, right.type, token);
}
