/** What the declaration of a function makes, in C and in C++. */

import { fail, giveUp } from "../diagnostics.ts";
import { deduceFromType } from "../meaning/deduction.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import {
  fullName,
  type Linkage,
  newRoutine,
  overloadsIn,
  type Routine,
  sameSignature,
  signatureOf,
} from "../symbols/routines.ts";
import type { FunctionTemplate } from "../symbols/templates.ts";
import { type FunctionType, isReference, parameterList, sameType } from "../types.ts";
import { functionBody, routineBody, startsBody } from "./bodies.ts";
import type { NamedDeclarator } from "./declarators.ts";
import { words } from "./keywords.ts";
import { declareLinked } from "./linked-names.ts";
import { parameterDeclarations } from "./parameters.ts";
import type { Parser } from "./parser.ts";
import { startsType } from "./specifiers.ts";

export type FunctionDeclarator = NamedDeclarator & { readonly type: FunctionType };

const UNARY = words("+ - * & ! ~ ++ -- ->");
const ONLY_UNARY = words("! ~ ->");
const MEMBERS_ONLY = words("= [] () ->");

/** An operator keeps its number of operands, and one of them must be an object. */
export function checkOperator({ name, type, conversion }: FunctionDeclarator, hasThis: boolean): void {
  const operator = /^operator([^\w $]+)$/.exec(name.text)?.[1];
  if (!hasThis && (conversion || MEMBERS_ONLY.has(operator ?? ""))) fail(name, "onlyInClass", name.text);
  if (operator === undefined || operator === "()") return;
  const { parameters = [] } = type;
  const operands = parameters.length + Number(hasThis);
  const fits = (operands === 1 && UNARY.has(operator)) || (operands === 2 && !ONLY_UNARY.has(operator));
  if (!fits) fail(name, "operandCount", name.text, operands);
  const hasObject = hasThis || parameters.some((each) => classOf(isReference(each) ? each.to : each));
  if (!hasObject) fail(name, "needsClassOperand", name.text);
}

/** A function of C++ always has a prototype, even if its parameters are declared in the old style. */
export function withPrototype(p: Parser, declared: FunctionDeclarator): FunctionDeclarator {
  const { type, parameters = [] } = declared;
  if (type.parameters) return declared;
  const first = parameters[0]?.name;
  if (first && !p.at("{")) fail(first, "unknownType", first.text);
  return { ...declared, type: { ...type, parameters: parameters.map((each) => each.type) } };
}

/** A later declaration may add default arguments. */
export function redeclare(
  routine: Routine,
  { name, type, parameters = [] }: FunctionDeclarator,
  given: ReadonlySet<string>,
): void {
  const hasOwnResult = routine.role === "plain";
  if (hasOwnResult && !sameType(routine.type.returns, type.returns)) fail(name, "redeclared", fullName(routine));
  for (const [at, { byDefault }] of parameters.entries()) routine.defaults[at] ??= byDefault;
  routine.isInline ||= given.has("inline");
}

function linkageOf(p: Parser, name: string, given: ReadonlySet<string>): Linkage {
  if (given.has("static")) return "file";
  return p.linksAsC || name === "main" ? "c" : "c++";
}

/** `static` may come after a plain prototype, and holds for the calls in between too. */
function makePrivate(routine: Routine): void {
  routine.linkage = "file";
  if (routine.entity) routine.entity.key = undefined;
}

/** A function that the program declares and does not define gets its body from a template that fits it exactly. */
export function offerBody(p: Parser, template: FunctionTemplate, routine: Routine): void {
  const args = routine.define ? undefined : deduceFromType(template, routine.type);
  if (args) template.instantiate(p, args, routine.token);
}

/** For a function that is no member. Wherever it is declared, it belongs to the whole file. */
export function declareFree(
  p: Parser,
  declared: FunctionDeclarator,
  given: ReadonlySet<string>,
  isInstance = false,
): Routine {
  const { name, type } = declared;
  if (name.text.startsWith("~") || type.isConst) fail(name, "onlyInClass", type.isConst ? "const" : name.text);
  checkOperator(declared, false);
  const overloads = overloadsIn(p.scope.global, name) ?? fail(name, "redefined", name.text);
  const earlier = overloads.routines.find((each) => sameSignature(each.type, type));
  const routine = earlier ?? newRoutine({ token: name, type, linkage: linkageOf(p, name.text, given), isInstance });
  if (!earlier) overloads.routines.push(routine);
  else if (given.has("static")) makePrivate(earlier);
  redeclare(routine, declared, given);
  if (isInstance) return routine;
  routine.isInstance = false;
  for (const template of overloads.templates) offerBody(p, template, routine);
  return routine;
}

/** The member that a declaration outside its class is of. */
export function declaredMember(owner: Class, declared: FunctionDeclarator, given: ReadonlySet<string>): Routine {
  const { name, type } = declared;
  const named = owner.routines.filter((each) => each.name === name.text && !each.isImplicit);
  const routine = named.find((each) => sameSignature(each.type, type));
  const written = name.text + parameterList(type);
  if (named.length === 0) fail(name, "noMember", owner.tag, written);
  if (!routine) fail(name, "notAsDeclared", written, named.map(signatureOf).join("; "));
  redeclare(routine, declared, given);
  return routine;
}

/** The part of a declaration that follows the declarator of a function. */
export function functionDeclaration(
  p: Parser,
  declared: FunctionDeclarator,
  given: ReadonlySet<string>,
): "declared" | "defined" {
  const { name, type, parameters, owner } = declared;
  const isOldStyle = !type.parameters && Boolean(parameters?.length) && startsType(p);
  const hasBody = parameters !== undefined && (isOldStyle || startsBody(p));
  if (hasBody && p.enclosing) giveUp(name, "nestedFunction");
  if (isOldStyle) parameterDeclarations(p, parameters ?? []);
  p.review?.declaresFunction(p, declared, p.token, hasBody);
  if (p.isCpp) {
    const prototyped = withPrototype(p, declared);
    const routine = owner ? declaredMember(owner, prototyped, given) : declareFree(p, prototyped, given);
    p.listener?.declaredRoutine(name, routine);
    if (hasBody) routineBody(p, routine, prototyped);
  } else {
    const meaning = declareLinked(p, name, type, given.has("static"));
    if (hasBody) functionBody(p, meaning, declared);
  }
  return hasBody ? "defined" : "declared";
}
