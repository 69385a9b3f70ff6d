/** What the declaration of a variable makes, and what it does when it is reached, or before `main`. */

import { fail } from "../diagnostics.ts";
import { retext, type Token } from "../lexer.ts";
import { checkConcrete } from "../meaning/construction.ts";
import { isLinkConstant } from "../meaning/conversions.ts";
import { destroy, keepAlive, needsDestructor } from "../meaning/destruction.ts";
import { runOnce, schedule } from "../meaning/static-objects.ts";
import { addressOfEntity, takeTemporaries } from "../meaning/temporaries.ts";
import { type Class, classOf } from "../symbols/classes.ts";
import type { Enclosing } from "../symbols/context.ts";
import type { ObjectMeaning } from "../symbols/scope.ts";
import { type Entity, type Expression, newEntity, type Statement } from "../tree/ast.ts";
import { statementsOf, when } from "../tree/build.ts";
import { compatible, isReadOnly, isReference, sizeOf, type Type } from "../types.ts";
import type { NamedDeclarator } from "./declarators.ts";
import { type Start, startOfVariable } from "./initialisers.ts";
import { declareLinked } from "./linked-names.ts";
import { hoistMembers } from "./members.ts";
import type { Parser } from "./parser.ts";

function declareLocal(p: Parser, enclosing: Enclosing, name: Token, type: Type, isStatic: boolean): ObjectMeaning {
  const entity = isStatic ? p.addStatic(name.text, type, name) : newEntity(name.text, type, name, true);
  const meaning: ObjectMeaning = { kind: "object", token: name, entity, type };
  p.declare(meaning);
  enclosing.locals.add(entity);
  return meaning;
}

/** As in `int Shape::count = 0;`. */
function staticMember(owner: Class, { name, type }: NamedDeclarator): ObjectMeaning {
  const meaning = owner.names.get(name.text);
  if (meaning?.kind !== "object") fail(name, "notStaticMember", name.text, owner.tag);
  if (!compatible(meaning.type, type)) fail(name, "redeclared", name.text);
  return { ...meaning, type: sizeOf(type) > 0 ? type : meaning.type };
}

function destruction(p: Parser, entity: Entity): Expression[] {
  const { type, token } = entity;
  const call = needsDestructor(type) ? destroy(p, type, addressOfEntity(p, entity, token), token) : undefined;
  return call ? [call] : [];
}

function startAutomatic(p: Parser, enclosing: Enclosing, entity: Entity, { initial, actions }: Start): Statement[] {
  const { token } = entity;
  keepAlive(enclosing, [...takeTemporaries(p).reverse(), ...destruction(p, entity)]);
  const values: Statement[] = initial ? [{ kind: "initialise", token, entity, initial }] : [];
  return [...values, ...statementsOf(actions, token)];
}

/** A global is built before `main`, and a static local when it is first reached. Both are destroyed at the end. */
function startStatic(p: Parser, entity: Entity, { initial, actions }: Start): Statement[] {
  const { token } = entity;
  if (initial && entity.initial) fail(token, "redefined", token.text);
  for (const { value } of initial ?? []) {
    if (!isLinkConstant(value)) fail(value.token, "notConstant");
  }
  entity.initial ??= initial;
  // In C++ a variable that is given no value counts as given zeros, so a program's all lie in the order of the source.
  if (p.isCpp && !token.source.system) entity.initial ??= [];
  // A reference may be to one of the temporaries.
  const temporaries = takeTemporaries(p);
  const before = statementsOf([...actions, ...(isReference(entity.type) ? [] : temporaries)], token);
  const after = statementsOf(destruction(p, entity), token);
  if (before.length + after.length === 0) return [];
  if (!p.enclosing) {
    schedule(p, token, before, after);
    return [];
  }
  const { statement, isDone } = runOnce(p, before, token);
  schedule(p, token, [], after.length > 0 ? [when(isDone, after)] : []);
  return [statement];
}

/** Outside functions an array may get its length from another definition, and in C a struct its members further down. */
function checkSizeComes(p: Parser, type: Type, name: Token): void {
  const check = (): void => {
    if (sizeOf(type) === 0) fail(name, "unknownSize", name.text);
  };
  if (p.enclosing) check();
  else if (type.kind === "struct" && !p.isCpp) p.unit.atEnd.push(check);
  else if (type.kind !== "array") check();
}

function define(p: Parser, meaning: ObjectMeaning, { name, distance }: NamedDeclarator): Statement[] {
  const { entity } = meaning;
  const { enclosing } = p;
  const start = startOfVariable(p, entity, meaning.type, name);
  const { type, initial } = start;
  if (sizeOf(type) === 0) checkSizeComes(p, type, name);
  checkConcrete(type, name);
  const known = p.scope.names.get(name.text);
  if (known?.kind === "object") p.scope.names.set(name.text, { ...known, type });
  // In C a variable may be defined several times, and the largest counts.
  if (!entity.defined || sizeOf(type) >= sizeOf(entity.type))
    Object.assign(entity, { type, token: name, defined: true });
  if (!entity.automatic) entity.distance ??= distance;
  entity.origin ??= enclosing ? "static local" : "global";
  const value = initial?.[0]?.value;
  if (p.isCpp && type.kind === "integer" && type.isConst && value?.kind === "number") entity.constant = value.value;
  return entity.automatic && enclosing ? startAutomatic(p, enclosing, entity, start) : startStatic(p, entity, start);
}

/**
 * A header or a template defines its variables in every file that reads it. The first definition counts, and they
 * are in the program only if they are used. A later one in the same file is read into a variable that nothing can use.
 */
function sharedDefinition(p: Parser, meaning: ObjectMeaning): ObjectMeaning {
  const { name, type, token, defined } = meaning.entity;
  const entity = defined ? p.globals.add(name, type, token) : meaning.entity;
  entity.hidden = token.source.system;
  entity.isOptional = true;
  // Another file may use a template's variable without seeing its definition, so the linker must decide.
  if (!entity.hidden && !defined) p.globals.use(entity, token);
  return { ...meaning, entity };
}

function defineStatic(p: Parser, given: ObjectMeaning, declared: NamedDeclarator): Statement[] {
  const { name, owner } = declared;
  const { user, enclosing } = p;
  p.listener?.used(name, given);
  const isShared = !enclosing && (name.source.system || p.scope.isInInstance);
  const meaning = isShared ? sharedDefinition(p, given) : given;
  if (p.isCpp && meaning.entity.defined) fail(name, "redefined", name.text);
  if (isShared) p.user = meaning.entity;
  p.initialisesStatic = true;
  try {
    return p.within(owner ? p.scope.enter(owner) : p.scope, () => define(p, meaning, declared));
  } finally {
    p.user = user;
    p.initialisesStatic = false;
  }
}

/** With the switch -Ff, a large variable is `far` unless it says otherwise. */
function withDistance(p: Parser, declared: NamedDeclarator): NamedDeclarator {
  const isLarge = sizeOf(declared.type) >= p.switches.farThreshold;
  return isLarge ? { ...declared, distance: declared.distance ?? "far" } : declared;
}

/** init-declarator = declarator [ initialiser ]; this is the part after the declarator of a variable. */
export function variableDeclaration(p: Parser, written: NamedDeclarator, words: ReadonlySet<string>): Statement[] {
  const declared = withDistance(p, written);
  const { name, type, owner } = declared;
  const { enclosing } = p;
  const isStatic = words.has("static");
  const isExtern = words.has("extern");
  if (!/^[\w$]+$/.test(name.text)) fail(name, "notFunction", name.text);
  if (owner && enclosing) fail(name, "onlyInClass", "::");
  if (owner) return defineStatic(p, staticMember(owner, declared), declared);
  if (enclosing && !isExtern) {
    const meaning = declareLocal(p, enclosing, name, type, isStatic);
    return isStatic ? defineStatic(p, meaning, declared) : define(p, meaning, declared);
  }
  // A constant of C++ is its file's own, so that it may stand in a header, unless it was declared `extern`.
  const isOwnConstant = p.isCpp && isReadOnly(type) && !isExtern && !p.scope.global.names.has(name.text);
  const meaning = declareLinked(p, name, type, isStatic || isOwnConstant);
  meaning.entity.distance ??= declared.distance;
  return isExtern && (enclosing || !p.at("=")) ? [] : defineStatic(p, meaning, declared);
}

/** `union { int i; float f; };` is a variable without a name, whose members are names of the scope. */
export function anonymousUnion(p: Parser, type: Type, words: ReadonlySet<string>): Statement[] {
  const union = classOf(type);
  if (!p.isCpp || !union?.isUnion || union.tag !== "") return [];
  const token = retext(union.token, "name", "union");
  const isAutomatic = p.enclosing !== undefined && !words.has("static");
  const entity = isAutomatic ? newEntity(token.text, union, token, true) : p.addStatic(token.text, union, token);
  entity.defined = true;
  p.enclosing?.locals.add(entity);
  for (const member of hoistMembers(union)) p.declare({ ...member, variable: entity });
  return [];
}
