/** The grammar of expressions. The checker gives each its type as it is read. */

import { type Expression, newEntity, node } from "../ast.ts";
import { cast, constantOf, number } from "../checker/conversions.ts";
import { addressOf, assign, call, deref, member, subscript, update } from "../checker/objects.ts";
import * as operators from "../checker/operators.ts";
import { FatalError, fail, giveUp, type Reporter } from "../diagnostics.ts";
import { headerDeclaring } from "../headers.ts";
import type { Token } from "../lexer.ts";
import { INT, typeName as nameOfType, pointerTo, sizeOf, type Type, UINT, VOID } from "../types.ts";
import { startsType, typeName } from "./declarators.ts";
import { characterLiteral, numberLiteral, stringLiteral } from "./literals.ts";
import { CPP_WORDS, Globals, type Meaning, Parser } from "./parser.ts";

const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"].flatMap((level, at) =>
    level.split(" ").map((operator): [string, number] => [operator, at + 1]),
  ),
);
const COMPOUND_ASSIGNMENT = /^([-+*/%&|^]|<<|>>)=$/;
const IMPLICIT_FUNCTION: Type = { kind: "function", returns: INT, parameters: undefined, variadic: false };

/** expression = assignment { "," assignment } */
export function expression(p: Parser): Expression {
  let left = assignment(p);
  while (p.at(",")) {
    const token = p.next();
    left = operators.comma(left, assignment(p), token);
  }
  return left;
}

/** assignment = conditional [ ( "=" | "+=" | "-=" | … ) assignment ] */
export function assignment(p: Parser): Expression {
  return p.nested(() => {
    const left = conditional(p);
    const { token } = p;
    if (p.accept("=")) return assign(left, assignment(p), token, p.reporter);
    if (!COMPOUND_ASSIGNMENT.test(token.text)) return left;
    return update(p.next().text.slice(0, -1), left, assignment(p), token);
  });
}

/** constant = conditional */
export function constant(p: Parser): number {
  return constantOf(p.nested(() => conditional(p)));
}

/** conditional = binary [ "?" expression ":" assignment ] */
function conditional(p: Parser): Expression {
  const test = binary(p, 1);
  const { token } = p;
  if (!p.accept("?")) return test;
  const yes = expression(p);
  p.expect(":");
  return operators.conditional(test, yes, assignment(p), token);
}

/** binary = unary { operator binary }, for the operators that bind at least as tightly as `lowest` */
function binary(p: Parser, lowest: number): Expression {
  let left = unary(p);
  for (let level = PRECEDENCE.get(p.token.text); level && level >= lowest; level = PRECEDENCE.get(p.token.text)) {
    const token = p.next();
    left = operators.binary(token.text, left, binary(p, level + 1), token);
  }
  return left;
}

/** bracketed-type = "(" type-name ")" */
function bracketedType(p: Parser): Type | undefined {
  if (!p.at("(") || !startsType(p, p.peek(1))) return undefined;
  p.next();
  const type = typeName(p);
  p.expect(")");
  return type;
}

/** unary = ( bracketed-type | "++" | "--" | "&" | "*" | "+" | "-" | "~" | "!" | "sizeof" ) unary | "sizeof" bracketed-type | postfix */
function unary(p: Parser): Expression {
  const { token } = p;
  const { text } = token;
  const operand = (): Expression => p.nested(() => unary(p));
  const castTo = bracketedType(p);
  if (castTo) return cast(operand(), castTo, token);
  if (p.accept("++") || p.accept("--")) return update(text[0], operand(), number(1, INT, token), token);
  if (p.accept("&")) return addressOf(operand(), token);
  if (p.accept("*")) return deref(operand(), token);
  if (p.accept("sizeof")) {
    const type = bracketedType(p) ?? operand().type;
    return number(sizeOf(type) || fail(token, "unknownSize", nameOfType(type)), UINT, token);
  }
  if (text !== "+" && text !== "-" && text !== "~" && text !== "!") return postfix(p);
  p.next();
  return operators.unary(text, operand(), token);
}

/** postfix = primary { "[" expression "]" | "(" arguments | ( "." | "->" ) name | "++" | "--" } */
function postfix(p: Parser): Expression {
  for (let value = primary(p); ; ) {
    const { token } = p;
    if (p.accept("[")) {
      value = subscript(value, expression(p), token);
      p.expect("]");
    } else if (p.accept("(")) value = call(value, callArguments(p), p.reporter);
    else if (p.accept(".")) value = member(value, p.name(), token);
    else if (p.accept("->")) value = member(deref(value, token), p.name(), token);
    else if (p.accept("++") || p.accept("--")) value = update(token.text[0], value, number(1, INT, token), token, true);
    else return value;
  }
}

/** arguments = [ assignment { "," assignment } ] ")" */
function callArguments(p: Parser): Expression[] {
  const args: Expression[] = [];
  if (p.accept(")")) return args;
  do args.push(assignment(p));
  while (p.accept(","));
  p.expect(")");
  return args;
}

/** primary = number | character | strings | name | "(" expression ")" | "...", which points to the further arguments */
function primary(p: Parser): Expression {
  const { token } = p;
  if (token.kind === "number") return numberLiteral(p.next());
  if (token.kind === "character") return characterLiteral(p);
  if (token.kind === "string") return stringLiteral(p);
  if (p.enclosing && p.accept("..."))
    return node({ kind: "address", entity: p.enclosing.rest }, pointerTo(VOID), token);
  if (p.accept("(")) {
    const inner = expression(p);
    p.expect(")");
    return inner;
  }
  const meaning = p.isName() ? (p.lookup(token.text) ?? undeclared(p, token)) : undefined;
  if (!meaning || meaning.kind === "typedef") return p.unexpected("expectedExpression");
  p.next();
  if (meaning.kind === "constant") return number(meaning.value, INT, token);
  const { entity, type } = meaning;
  entity.firstUse ??= token;
  entity.uses++;
  return node({ kind: "variable", entity }, type, token);
}

/** A name that is called is a function returning `int`. Any other is reported once in a function. */
function undeclared(p: Parser, token: Token): Meaning {
  const { text } = token;
  const follower = p.peek(1);
  refuseForeign(p);
  if (follower.text === "(") {
    const entity = p.globals.external(token, IMPLICIT_FUNCTION);
    const meaning: Meaning = { kind: "object", token, entity, type: IMPLICIT_FUNCTION, implicit: true };
    p.declare(meaning);
    return meaning;
  }
  const header = headerDeclaring(text);
  const complaint = header ? "needsHeader" : p.isName(follower) && !follower.startsLine ? "unknownType" : "undeclared";
  if (complaint === "unknownType" || ["[", ".", "->"].includes(follower.text) || !p.enclosing)
    fail(token, complaint, text, header ?? "");
  p.reporter.error(token, complaint, text, header ?? "");
  const meaning: Meaning = { kind: "object", token, entity: newEntity(text, INT, token, true), type: INT };
  p.scopes[1].names.set(text, meaning);
  return meaning;
}

/** Stops at an undeclared name that shows the program to be C++ or assembly. */
export function refuseForeign(p: Parser): void {
  const [{ token }, follower] = [p, p.peek(1)];
  if (!p.isName() || p.lookup(token.text)) return;
  if (/^_{0,2}asm(__)?$/.test(token.text)) giveUp(token, "assembly");
  if (follower.text === "::") giveUp(follower, "cPlusPlus", "::");
  const isUsedAsWord = follower.kind === "name" || ["<<", ">>", ":", "<"].includes(follower.text);
  if (CPP_WORDS.has(token.text) && isUsedAsWord) giveUp(token, "cPlusPlus", token.text);
  if (p.lookupTag(token.text) && p.isName(follower)) giveUp(token, "cPlusPlus", `'${token.text}' without 'struct'`);
}

/** The condition of an #if. Turbo C reads it as any other expression, so it is 16 bits wide and knows `sizeof`. */
export function conditionOf(tokens: readonly Token[], reporter: Reporter): boolean {
  const p = new Parser(tokens, reporter, new Globals(), 437);
  try {
    return constant(p) !== 0;
  } catch (error) {
    if (error instanceof FatalError && p.ended) fail(p.token, "notConstant");
    throw error;
  }
}
