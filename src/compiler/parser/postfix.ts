/** The grammar of operands: literals and names, and the calls, subscripts and members that follow them. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { baseObject } from "../meaning/bases.ts";
import { call } from "../meaning/calls.ts";
import { constructed, explicitCast } from "../meaning/casts.ts";
import { checkSpecialAccess, construct } from "../meaning/construction.ts";
import { destroy } from "../meaning/destruction.ts";
import { checkFunctionAccess, isFunctionName } from "../meaning/function-names.ts";
import { pointerToField, pointerToRoutine } from "../meaning/member-pointers.ts";
import { checkFound, classBefore, memberOf, named, thisPointer } from "../meaning/members.ts";
import { subscript, update } from "../meaning/objects.ts";
import { arrow, overloaded, overloadedPostfix } from "../meaning/operator-functions.ts";
import { addressOfObject } from "../meaning/temporaries.ts";
import { destroyVirtually } from "../meaning/virtuals.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import { type Expression, node } from "../tree/ast.ts";
import { nothing, number } from "../tree/build.ts";
import { INT, type Type, typeName, VOID } from "../types.ts";
import { callArguments, expression } from "./expressions.ts";
import { words } from "./keywords.ts";
import { linkedBgiFile } from "./linked-bgi.ts";
import { characterLiteral, numberLiteral, stringLiteral } from "./literals.ts";
import { lookUp, qualifier, unqualifiedName } from "./names.ts";
import type { Parser } from "./parser.ts";
import { simpleType } from "./specifiers.ts";
import { undeclared } from "./unknown-names.ts";

const SUFFIXES = words("[ ( . -> ++ --");

/** functional-cast = simple-type "(" arguments */
function functionalCast(p: Parser, type: Type, token: Token): Expression {
  if (!p.accept("(")) fail(token, "expectedExpression", `'${token.text}'`);
  const args = callArguments(p);
  const owner = classOf(type);
  if (owner) return constructed(p, owner, args, token);
  if (args.length > 1) fail(token, "argumentCount", typeName(type), 1, args.length);
  return explicitCast(p, args[0] ?? number(0, INT, token), type, token);
}

/** name-expression = qualifier unqualified-name */
function nameExpression(p: Parser): Expression {
  const qualified = qualifier(p);
  const { owner } = qualified;
  if (!owner && p.isName()) {
    const found = lookUp(p, qualified) ?? undeclared(p);
    p.review?.names(p, found, p.token);
    return named(p, found, { token: p.next() });
  }
  const { name } = unqualifiedName(p, owner);
  if (owner && name.text === owner.name) return functionalCast(p, owner, name);
  const found = owner
    ? memberOf(owner, name)
    : (lookUp(p, qualified, name.text) ?? fail(name, "undeclared", name.text));
  return named(p, found, { token: name, isQualified: owner !== undefined });
}

/** primary = literal | "this" | "(" expression ")" | functional-cast | name-expression | "...", the further arguments' address */
function primary(p: Parser): Expression {
  const { token } = p;
  if (token.kind === "number") return numberLiteral(p, p.next());
  if (token.kind === "character") return characterLiteral(p);
  if (token.kind === "string") return stringLiteral(p);
  if (p.enclosing && p.accept("..."))
    return node({ kind: "address", entity: p.enclosing.rest }, p.pointerTo(VOID), token);
  if (p.atKeyword("this")) return thisPointer(p, p.next()) ?? fail(token, "noThis");
  if (p.accept("(")) {
    const inner = expression(p);
    p.expect(")");
    return inner;
  }
  const type = p.isCpp ? simpleType(p) : undefined;
  if (type) return functionalCast(p, type, token);
  const isName = p.isName() || p.atKeyword("operator") || (p.isCpp && p.at("::"));
  return isName ? (linkedBgiFile(p) ?? nameExpression(p)) : p.unexpected("expectedExpression");
}

/** member-pointer = qualifier unqualified-name, after "&". If that is no member with an object, nothing is read. */
export function memberPointer(p: Parser): Expression | undefined {
  const start = p.position;
  const { owner } = qualifier(p);
  const name = owner && unqualifiedName(p).name;
  const found = name && !["(", "[", ".", "->"].includes(p.token.text) ? memberOf(owner, name) : undefined;
  if (name && found?.meaning.kind === "field") {
    checkFound(p, found, name);
    return pointerToField(p, found.meaning, name);
  }
  const functions = name && found?.meaning.kind === "functions" ? named(p, found, { token: name }) : undefined;
  if (!functions || !isFunctionName(functions)) {
    p.position = start;
    return undefined;
  }
  const [routine, ...others] = functions.functions.routines;
  if (others.length > 0 || !routine.hasThis || !routine.owner) return functions;
  checkFunctionAccess(p, functions.functions, routine, functions.token);
  return pointerToRoutine(p, routine, routine.owner, functions.token);
}

/** As in `p->~Shape()`. */
function destructorCall(p: Parser, object: Expression, owner: Class, name: Token, isQualified: boolean): Expression {
  p.expect("(");
  p.expect(")");
  const { destructor } = owner;
  const meaning = p.find(name.text.slice(1))?.meaning;
  const isOwnName = name.text === destructor?.name || (meaning?.kind === "type" && classOf(meaning.type) === owner);
  if (!destructor || !isOwnName) fail(name, "destructorName", owner.name);
  checkSpecialAccess(p, destructor, owner, name);
  const address = addressOfObject(p, baseObject(p, object, owner));
  if (destructor.isVirtual && !isQualified) return destroyVirtually(p, owner, destructor, address, false);
  return destroy(p, owner, address, name) ?? nothing(name);
}

/** Turbo C++ lets an object be built again where it is, as in `s.Shape::Shape(1, 2)`. */
function constructorCall(p: Parser, object: Expression, owner: Class, name: Token): Expression {
  p.expect("(");
  const build = construct(p, owner, callArguments(p), name);
  return build(addressOfObject(p, baseObject(p, object, owner)));
}

/** member = qualifier unqualified-name, after "." or "->" */
function member(p: Parser, object: Expression, operator: Token): Expression {
  const type = classBefore(object, operator);
  p.listener?.expectsMember(p, operator, type);
  const { owner } = qualifier(p);
  if (owner && !type.derivesFrom(owner)) fail(operator, "notBase", owner.tag, type.tag);
  const { name } = unqualifiedName(p);
  const isQualified = owner !== undefined;
  if (name.text.startsWith("~")) return destructorCall(p, object, owner ?? type, name, isQualified);
  if (owner && name.text === owner.name) return constructorCall(p, object, owner, name);
  return named(p, memberOf(owner ?? type, name), { token: name, isQualified, object });
}

function called(p: Parser, callee: Expression, token: Token): Expression {
  const args = callArguments(p);
  p.review?.calls(p, callee, args);
  return (classOf(callee.type) && overloaded(p, "()", [callee, ...args], token)) ?? call(p, callee, args);
}

function subscripted(p: Parser, base: Expression, token: Token): Expression {
  const index = expression(p);
  p.expect("]");
  return overloaded(p, "[]", [base, index], token) ?? subscript(p, base, index, token);
}

/** postfix = primary { "[" expression "]" | "(" arguments | ( "." | "->" ) member | "++" | "--" } */
export function postfix(p: Parser): Expression {
  let value = primary(p);
  while (SUFFIXES.has(p.token.text)) {
    const token = p.next();
    const { text } = token;
    if (text === "[") value = subscripted(p, value, token);
    else if (text === "(") value = called(p, value, token);
    else if (text === ".") value = member(p, value, token);
    else if (text === "->") value = member(p, arrow(p, value, token), token);
    else value = overloadedPostfix(p, value, token) ?? update(p, text[0], value, number(1, INT, token), token, true);
  }
  return value;
}
