/** The type rules of the operators that reach into memory, change it, or call a function. */
import { type Expression, node } from "../ast.ts";
import { fail, type Reporter } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_ARGUMENTS } from "../limits.ts";
import { isScalar, sizeOf, typeName, UINT } from "../types.ts";
import { assignable, convert, decay, locate, number } from "./conversions.ts";
import { advance, binary, offset } from "./operators.ts";

export function deref(operand: Expression, token: Token): Expression {
  const pointer = decay(operand);
  if (pointer.type.kind !== "pointer") fail(token, "badOperand", token.text, typeName(pointer.type));
  return node({ kind: "deref", pointer }, pointer.type.to, token);
}

/** `&a[n]` may point past the array, so it is not checked. */
export function addressOf(object: Expression, token: Token): Expression {
  if (object.kind !== "variable" && (object.kind !== "deref" || object.bits)) fail(token, "notLvalue", "&");
  const pointer = locate(object, object.type);
  return pointer.kind === "offset" ? { ...pointer, bound: undefined } : pointer;
}

/** An array of one element, at the end of a struct, is C's way to say "of any length". */
export function subscript(base: Expression, index: Expression, token: Token): Expression {
  const length = base.type.kind === "array" ? (base.type.length ?? 0) : 0;
  const element = advance(decay(base), decay(index), 1, token, length > 1 ? length : 0);
  return deref(element ?? fail(token, "badOperands", "[]", typeName(base.type), typeName(index.type)), token);
}

export function member(object: Expression, name: Token, operator: Token): Expression {
  const { type } = object;
  if (type.kind !== "struct") fail(operator, "badOperand", operator.text, typeName(type));
  const found = type.members?.get(name.text) ?? fail(name, "noMember", typeName(type), name.text);
  const pointer = offset(locate(object, found.type), number(found.offset, UINT, name), 1, name);
  return node({ kind: "deref", pointer, bits: found.bits }, found.type, name);
}

/** Turbo C lets a cast between types of one size be assigned to, as in `((char *)p)++`. */
function modifiable(target: Expression, token: Token): Expression {
  if (target.kind === "cast" && target.type.kind === "pointer" && sizeOf(target.type) === sizeOf(target.operand.type)) {
    return { ...modifiable(target.operand, token), type: target.type };
  }
  const isObject = target.kind === "variable" || target.kind === "deref";
  return isObject && (isScalar(target.type) || target.type.kind === "struct")
    ? target
    : fail(token, "notLvalue", token.text);
}

export function assign(left: Expression, right: Expression, token: Token, reporter: Reporter): Expression {
  const target = modifiable(left, token);
  return node({ kind: "assign", target, value: assignable(right, target.type, reporter) }, target.type, token);
}

export function update(
  operator: string,
  left: Expression,
  right: Expression,
  token: Token,
  postfix = false,
): Expression {
  const target = modifiable(left, token);
  // Turbo C cuts a real to an integer before it adds it to one, so `i -= 0.5` changes nothing.
  const isCut = "+-".includes(operator) && target.type.kind === "integer" && right.type.kind === "real";
  const operand = isCut ? convert(right, target.type) : decay(right);
  const old = node({ kind: "held" }, target.type, token);
  const held = operand.kind === "number" ? operand : node({ kind: "held" }, operand.type, token);
  const value = convert(binary(operator, old, held, token), target.type);
  return node({ kind: "update", target, operand, old, held, value, postfix }, target.type, token);
}

export function call(target: Expression, given: Expression[], reporter: Reporter): Expression {
  const { token } = target;
  const callee = target.kind === "variable" && target.type.kind === "function" ? target : decay(target);
  const signature = callee.type.kind === "pointer" ? callee.type.to : callee.type;
  const name = target.kind === "variable" ? target.entity.name : typeName(target.type);
  if (signature.kind !== "function") fail(token, "notFunction", name);
  const { parameters, variadic, returns } = signature;
  if (given.length > MAX_ARGUMENTS) fail(token, "tooManyParameters", MAX_ARGUMENTS);
  if (parameters && (variadic ? given.length < parameters.length : given.length !== parameters.length)) {
    fail(token, "argumentCount", name, parameters.length, given.length);
  }
  if (returns.kind === "struct" && returns.size === 0) fail(token, "unknownSize", typeName(returns));
  const args = given.map(decay);
  for (const [at, argument] of args.entries()) {
    if (sizeOf(argument.type) === 0) fail(argument.token, "notScalar", typeName(argument.type));
    if (parameters?.[at]) assignable(argument, parameters[at], reporter);
  }
  return node({ kind: "call", callee, signature, args }, returns, token);
}
