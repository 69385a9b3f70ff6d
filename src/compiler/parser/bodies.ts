/** The grammar of a function's body. That of an inline function, a template's or the library's is read later. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { checkConcrete } from "../meaning/construction.ts";
import { constructorPrologue, destructorPrologue, type Initialisers } from "../meaning/constructors.ts";
import { locate, variable } from "../meaning/conversions.ts";
import { addParameter, closeFunction, openFunction } from "../meaning/definitions.ts";
import { destroy, finishJumps, keepAlive, unwind } from "../meaning/destruction.ts";
import { entityOf, loweredParameter, loweredTypeOf } from "../meaning/lowered-calls.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Enclosing } from "../symbols/context.ts";
import type { Routine } from "../symbols/routines.ts";
import type { ObjectMeaning } from "../symbols/scope.ts";
import type { Entity, Statement } from "../tree/ast.ts";
import { block } from "../tree/build.ts";
import { compatible, type FunctionType, promoted, sizeOf, type Type, typeName } from "../types.ts";
import { callArguments } from "./expressions.ts";
import type { FunctionDeclarator } from "./functions.ts";
import { words } from "./keywords.ts";
import { namedType } from "./names.ts";
import { Parser } from "./parser.ts";
import { blockItems } from "./statements.ts";

/** Turbo C++ calls an inline function that has any of these, as it would any other. */
const PREVENT_EXPANSION = words("for while do switch goto");

export function startsBody(p: Parser): boolean {
  return p.at("{") || (p.isCpp && p.at(":"));
}

/** A function destroys the objects that it is passed by value. */
function declareParameters(p: Parser, enclosing: Enclosing, { name, parameters = [] }: FunctionDeclarator): void {
  for (const parameter of parameters) {
    const token = parameter.name ?? name;
    if (sizeOf(parameter.type) === 0) fail(token, "unknownSize", typeName(parameter.type));
    checkConcrete(parameter.type, token);
    const type = loweredParameter(p, parameter.type);
    const entity = addParameter(enclosing, parameter.name?.text ?? "", type, token);
    if (parameter.name) p.declare({ kind: "object", token, entity, type });
    const destroyed =
      type === parameter.type ? undefined : destroy(p, parameter.type, locate(p, variable(entity, token)), token);
    if (destroyed) keepAlive(enclosing, [destroyed]);
  }
}

/** member-initialiser = [ name | named-type ] "(" arguments. Without a name it is for the only base. */
function memberInitialiser(p: Parser, owner: Class, given: Initialisers): void {
  const { token } = p;
  const meaning = owner.names.get(token.text);
  const [field, ...inner] = meaning?.kind === "field" && meaning.owner === owner ? meaning.path : [];
  if (field) p.next();
  if (field) p.listener?.used(token, meaning);
  const type = field ? undefined : namedType(p);
  const base = token.text === "(" ? owner.bases[0]?.type : type && classOf(type);
  const isBase = base && (owner.virtualBases.has(base) || owner.bases.some((each) => each.type === base));
  const part = isBase ? base : (field ?? fail(token, "notInitialisable", token.text, owner.tag));
  if (given.has(part)) fail(token, "redefined", token.text);
  p.expect("(");
  const args = callArguments(p);
  given.set(part, { token, args, inner, pending: p.pending.splice(0) });
}

/** member-initialisers = [ ":" member-initialiser { "," member-initialiser } ] */
function prologue(p: Parser, enclosing: Enclosing, name: Token): Statement[] {
  const { role, owner } = enclosing.routine ?? {};
  if (owner && role === "destructor") return destructorPrologue(p, enclosing, owner, name);
  if (!owner || role !== "constructor") return [];
  const given: Initialisers = new Map();
  if (p.accept(":")) {
    do memberInitialiser(p, owner, given);
    while (p.accept(","));
  }
  return constructorPrologue(p, enclosing, owner, given, name);
}

interface Definition {
  readonly entity: Entity;
  /** As C has it. */
  readonly type: FunctionType;
  readonly passed?: Type[];
  readonly routine?: Routine;
}

/** function-body = member-initialisers "{" block-items */
function define(p: Parser, declared: FunctionDeclarator, { entity, type, passed, routine }: Definition): void {
  const { name } = declared;
  const { returns } = routine?.type ?? declared.type;
  p.listener?.defining(name);
  if (entity.definition) p.reporter.error(name, "redefined", entity.name);
  if (returns.kind === "struct" && returns.size === 0) fail(name, "unknownSize", typeName(returns));
  const enclosing = openFunction(p, entity, returns, name, routine);
  try {
    p.scoped(() => {
      declareParameters(p, enclosing, declared);
      const before = prologue(p, enclosing, name);
      const token = p.expect("{");
      const body = block(token, [...before, ...blockItems(p), ...unwind(enclosing.live, undefined, p.peek(-1))]);
      finishJumps(p, enclosing);
      closeFunction(enclosing, type, name, body, passed);
    });
  } finally {
    p.enclosing = undefined;
    p.user = undefined;
  }
}

/** For a function of C. Old-style parameters arrive promoted, unless an earlier prototype has said otherwise. */
export function functionBody(p: Parser, { entity, type: known }: ObjectMeaning, declared: FunctionDeclarator): void {
  const { type, parameters = [] } = declared;
  const prototype = known.kind === "function" ? known.parameters : undefined;
  const passed = parameters.map((each, at) =>
    prototype?.[at] && compatible(prototype[at], each.type) ? each.type : promoted(each.type),
  );
  define(p, declared, { entity, type, passed });
}

function defineRoutine(p: Parser, routine: Routine, declared: FunctionDeclarator): void {
  const { owner } = routine;
  const definition = { entity: entityOf(p, routine), type: loweredTypeOf(p, routine), routine };
  p.within(owner && owner !== p.scope.owner ? p.scope.enter(owner) : p.scope, () => define(p, declared, definition));
}

/** Passes a body, and says whether Turbo C++ could put it in place of a call. */
function skipBody(p: Parser): boolean {
  const start = p.position;
  p.skipTo("{");
  p.skip();
  return !p.unit.tokens.slice(start, p.position).some(({ text }) => PREVENT_EXPANSION.has(text));
}

/**
 * For a function of C++. A body in a class waits for the class's end, since it may name the members after it. One that
 * is inline but cannot be expanded waits, as in Turbo C++, for the end of the file, and is read only if it is used.
 * Programs rely on that to call functions that are declared further down.
 */
export function routineBody(p: Parser, routine: Routine, declared: FunctionDeclarator): void {
  const { unit, scope, position } = p;
  const isFromLibrary = declared.name.source.system;
  const waitsForUse = isFromLibrary || scope.isInInstance;
  if (scope.owner && !isFromLibrary) routine.isInline = true;
  if (!waitsForUse && !routine.isInline) {
    defineRoutine(p, routine, declared);
    return;
  }
  routine.isExpanded = skipBody(p) && routine.isInline;
  if (routine.isInline && !isFromLibrary && routine.name !== "main") routine.linkage = "file";
  const later = (): void => defineRoutine(new Parser(unit, scope, position), routine, declared);
  if (waitsForUse || (!routine.isExpanded && routine.name !== "main")) {
    routine.define ??= later;
    return;
  }
  if (routine.name !== "main") entityOf(p, routine).isOptional = true;
  if (scope.owner) unit.afterClasses.push(later);
  else later();
}
