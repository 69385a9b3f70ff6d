/** The grammar of operators. The checker gives each expression its type as it is read. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_OBJECT_BYTES } from "../limits.ts";
import { explicitCast } from "../meaning/casts.ts";
import { constantOf, decay, nominal } from "../meaning/conversions.ts";
import { isFunctionName } from "../meaning/function-names.ts";
import { throughMemberPointer } from "../meaning/member-pointers.ts";
import { addressOf, assign, deref, update } from "../meaning/objects.ts";
import { overloaded, tryOperator } from "../meaning/operator-functions.ts";
import * as operators from "../meaning/operators.ts";
import { endFullExpression } from "../meaning/temporaries.ts";
import type { Expression } from "../tree/ast.ts";
import { number } from "../tree/build.ts";
import { INT, isReference, sizeOf, type Type, typeName, UINT, ULONG } from "../types.ts";
import { typeId } from "./declarators.ts";
import { words } from "./keywords.ts";
import { allocation, startsAllocation } from "./new-and-delete.ts";
import type { Parser } from "./parser.ts";
import { memberPointer, postfix } from "./postfix.ts";
import { startsDeclaration } from "./specifiers.ts";

/** From the loosest to the tightest. */
const LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %", ".* ->*"];
const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LEVELS.flatMap((level, at) => level.split(" ").map((operator): [string, number] => [operator, at])),
);
const COMPOUND_ASSIGNMENTS = words("+= -= *= /= %= &= |= ^= <<= >>=");
const PREFIXES = words("++ -- & * + - ~ !");

/** expression = assignment { "," assignment } */
export function expression(p: Parser): Expression {
  let left = assignment(p);
  while (p.at(",")) {
    const token = p.next();
    const right = assignment(p);
    left = tryOperator(p, ",", [left, right], token) ?? operators.comma(p, left, right, token);
  }
  return left;
}

/** assignment = conditional [ ( "=" | "+=" | "-=" | … ) assignment ] */
export function assignment(p: Parser): Expression {
  // Most arguments are one number, which needs none of the rules below.
  const follower = p.token.kind === "number" && p.peek(1).text;
  if (follower === "," || follower === ")") return postfix(p);
  return p.nested(() => {
    const left = conditional(p);
    if (!p.at("=") && !COMPOUND_ASSIGNMENTS.has(p.token.text)) return left;
    const token = p.next();
    const right = assignment(p);
    const call = overloaded(p, token.text, [left, right], token);
    if (call) return call;
    return token.text === "=" ? assign(p, left, right, token) : update(p, token.text.slice(0, -1), left, right, token);
  });
}

/** arguments = [ assignment { "," assignment } ] ")" */
export function callArguments(p: Parser): Expression[] {
  const args: Expression[] = [];
  if (p.accept(")")) return args;
  do args.push(assignment(p));
  while (p.accept(","));
  p.expect(")");
  return args;
}

/** constant = conditional */
export function constant(p: Parser): number {
  return constantOf(
    p,
    p.nested(() => conditional(p)),
  );
}

/** Between a template's angle brackets, `>` is no operator. */
export function templateConstant(p: Parser): number {
  return constantOf(p, binary(p, LEVELS.indexOf("+ -")));
}

/** Reads with a list of temporaries of its own. */
function withOwnTemporaries(p: Parser, read: () => Expression): Expression {
  const outer = p.pending;
  p.pending = [];
  try {
    return read();
  } finally {
    p.pending = outer;
  }
}

/** An operand that may not be worked out destroys its own temporaries, since nothing after it knows whether it was. */
function optionalOperand(p: Parser, read: () => Expression): Expression {
  return withOwnTemporaries(p, () => {
    const value = read();
    if (p.pending.length === 0) return value;
    if (value.type.kind === "struct") fail(value.token, "conditionalTemporary", typeName(value.type));
    return endFullExpression(p, decay(p, value));
  });
}

/** conditional = binary [ "?" expression ":" assignment ] */
function conditional(p: Parser): Expression {
  const test = binary(p, 0);
  const { token } = p;
  if (!p.accept("?")) return test;
  const yes = optionalOperand(p, () => expression(p));
  p.expect(":");
  const no = optionalOperand(p, () => assignment(p));
  return optionalOperand(p, () => operators.conditional(p, test, yes, no, token));
}

function combined(p: Parser, token: Token, left: Expression, right: Expression): Expression {
  const { text } = token;
  if (text === ".*") return throughMemberPointer(p, left, right, token);
  const call = overloaded(p, text, [left, right], token);
  if (call) return call;
  return text === "->*"
    ? throughMemberPointer(p, deref(p, left, token), right, token)
    : operators.binary(p, text, left, right, token);
}

/** binary = unary { operator binary }, for the operators that bind at least as tightly as `lowest` */
function binary(p: Parser, lowest: number): Expression {
  let left = unary(p);
  for (;;) {
    const level = PRECEDENCE.get(p.token.text);
    if (level === undefined || level < lowest) return left;
    const token = p.next();
    const isOptional = token.text === "&&" || token.text === "||";
    left = combined(p, token, left, isOptional ? optionalOperand(p, () => binary(p, level + 1)) : binary(p, level + 1));
  }
}

/** bracketed-type = "(" type-id ")" */
export function bracketedType(p: Parser): Type | undefined {
  if (!p.at("(") || !p.lookAhead(1, () => startsDeclaration(p, false))) return undefined;
  p.next();
  const type = typeId(p);
  p.expect(")");
  return type;
}

/** An overloaded function keeps its name until it is known which is wanted. */
function address(p: Parser, operand: Expression, token: Token): Expression {
  if (!isFunctionName(operand)) return tryOperator(p, "&", [operand], token) ?? addressOf(p, operand, token);
  const { routines, templates } = operand.functions;
  return routines.length === 1 && templates.length === 0 ? decay(p, operand) : operand;
}

function prefixed(p: Parser, token: Token, operand: Expression): Expression {
  const { text } = token;
  if (text === "&") return address(p, operand, token);
  const call = overloaded(p, text, [operand], token);
  if (call) return call;
  if (text === "*") return deref(p, operand, token);
  if (text === "!") return operators.not(p, operand, token);
  if (text === "+" || text === "-" || text === "~") return operators.unary(p, text, operand, token);
  return update(p, text[0], operand, number(1, INT, token), token);
}

/** sizeof = "sizeof" ( bracketed-type | unary ) */
function sizeofExpression(p: Parser): Expression {
  const token = p.next();
  const type = bracketedType(p) ?? withOwnTemporaries(p, () => operand(p)).type;
  const size = sizeOf(isReference(type) ? type.to : nominal(type));
  if (size === 0) fail(token, "unknownSize", typeName(type));
  return number(size, size > MAX_OBJECT_BYTES ? ULONG : UINT, token);
}

export function operand(p: Parser): Expression {
  return p.nested(() => unary(p));
}

/** unary = ( bracketed-type | "++" | "--" | "&" | "*" | "+" | "-" | "~" | "!" ) unary | sizeof | allocation | postfix */
function unary(p: Parser): Expression {
  const { token } = p;
  if (token.kind === "number" || p.isName()) return postfix(p);
  const castTo = bracketedType(p);
  if (castTo) return explicitCast(p, operand(p), castTo, token);
  if (p.at("sizeof")) return sizeofExpression(p);
  if (startsAllocation(p)) return allocation(p);
  if (!PREFIXES.has(token.text)) return postfix(p);
  p.next();
  return (token.text === "&" ? memberPointer(p) : undefined) ?? prefixed(p, token, operand(p));
}
