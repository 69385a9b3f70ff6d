/** The constructors, the destructor and the `operator=` that a class gets when it does not declare them. */

import { retext, type Token } from "../lexer.ts";
import { type Class, classOf, elementClassOf } from "../symbols/classes.ts";
import { Context, type Enclosing } from "../symbols/context.ts";
import { copies, newRoutine, overloadsIn, type Role, type Routine } from "../symbols/routines.ts";
import type { Expression, Statement } from "../tree/ast.ts";
import { block, nothing, objectAt, statementsOf, store } from "../tree/build.ts";
import { functionOf, sizeOf, type Type, VOID, withConst } from "../types.ts";
import { forEachElement } from "./arrays.ts";
import { fieldOf, partAt } from "./bases.ts";
import { callRoutine } from "./calls.ts";
import { needsConstructor } from "./construction.ts";
import { constructorPrologue, copyBytes, destructorPrologue, type Initialisers, selfOf } from "./constructors.ts";
import { locate, throughReference, variable } from "./conversions.ts";
import { addParameter, closeFunction, openFunction, returning } from "./definitions.ts";
import { needsDestructor, unwind } from "./destruction.ts";
import { functionsOf } from "./function-names.ts";
import { entityOf, loweredTypeOf } from "./lowered-calls.ts";
import { endFullExpression } from "./temporaries.ts";

const ASSIGNMENT = "operator=";

type Writer = (c: Context, enclosing: Enclosing, owner: Class, token: Token) => Statement[];

/** The object that is copied. It is not taken as `const`, since a member's own copying may not say so. */
function sourceOf(c: Context, enclosing: Enclosing, owner: Class, token: Token): Expression {
  return variable(addParameter(enclosing, "", withConst(c.pointerTo(owner)), token), token);
}

/** The bases that the class builds itself: the virtual ones, however far up, and the direct ones. */
function basesOf(owner: Class, self: Expression): Expression[] {
  const virtuals = [...owner.virtualBases.keys()].map((type) => ({ type, root: type, offset: 0, path: [] }));
  const direct = owner.bases
    .filter(({ isVirtual }) => !isVirtual)
    .map((base) => ({ ...base, root: undefined, path: [] }));
  return [...virtuals, ...direct].map((part) => objectAt(partAt(self, owner, part)));
}

function hasBytes(type: Type, width: number | undefined): boolean {
  return sizeOf(type) > 0 && width !== 0;
}

const writeDefault: Writer = (c, enclosing, owner, token) => constructorPrologue(c, enclosing, owner, new Map(), token);

const writeCopy: Writer = (c, enclosing, owner, token) => {
  const source = sourceOf(c, enclosing, owner, token);
  const given: Initialisers = new Map();
  for (const base of basesOf(owner, source))
    given.set(classOf(base.type) ?? owner, { token, args: [base], pending: [] });
  for (const field of owner.fields.filter(({ type, width }) => hasBytes(type, width))) {
    given.set(field, { token, args: [throughReference(fieldOf(c, objectAt(source), field, token))], pending: [] });
  }
  return constructorPrologue(c, enclosing, owner, given, token);
};

function assignPart(c: Context, target: Expression, source: Expression, token: Token): Expression {
  const { type } = target;
  const found = elementClassOf(type)?.find(ASSIGNMENT);
  if (found?.meaning.kind !== "functions")
    return type.kind === "array" ? copyBytes(c, target, source) : store(target, source);
  if (type.kind === "array")
    return forEachElement(c, "assign", type, { address: locate(c, target), source: locate(c, source), token });
  return endFullExpression(c, callRoutine(c, functionsOf(c, found, found.meaning, target, true), [source], token));
}

const writeAssignment: Writer = (c, enclosing, owner, token) => {
  const self = selfOf(enclosing, token);
  const source = sourceOf(c, enclosing, owner, token);
  const sourceBases = basesOf(owner, source);
  const bases = basesOf(owner, self).map((base, at) => assignPart(c, base, sourceBases[at], token));
  const fields = owner.fields.map((field) => {
    if (!hasBytes(field.type, field.width)) return nothing(token);
    return assignPart(c, fieldOf(c, objectAt(self), field, token), fieldOf(c, objectAt(source), field, token), token);
  });
  return [...statementsOf([...bases, ...fields], token), returning(self)];
};

const writeDestructor: Writer = (c, enclosing, owner, token) => {
  const prologue = destructorPrologue(c, enclosing, owner, token);
  return [...prologue, ...unwind(enclosing.live, undefined, token)];
};

/** Its body is written when it is used, and any fault in it is reported at that use. */
function implicitMember(
  c: Context,
  owner: Class,
  name: string,
  role: Role,
  parameters: Type[],
  write: Writer,
): Routine {
  const type = functionOf(name === ASSIGNMENT ? c.referenceTo(owner) : VOID, parameters);
  const token = retext(owner.token, "name", name);
  const routine = newRoutine({ token, type, owner, role, hasThis: true, linkage: "file", isImplicit: true });
  const { unit, scope } = c;
  routine.define = () => {
    const inside = new Context(unit, scope);
    const entity = entityOf(inside, routine);
    const at = entity.firstUse ?? token;
    entity.hidden = true;
    const enclosing = openFunction(inside, entity, type.returns, at, routine);
    closeFunction(enclosing, loweredTypeOf(inside, routine), at, block(at, write(inside, enclosing, owner, at)));
  };
  owner.routines.push(routine);
  return routine;
}

/** Called in the class's scope, at its closing brace. */
export function addImplicitMembers(c: Context, owner: Class): void {
  const parts = [...owner.bases, ...owner.fields].map(({ type }) => type);
  const partsRoutines = parts.flatMap((type) => elementClassOf(type)?.routines ?? []);
  const hasHiddenWords = owner.routines.some(({ isVirtual }) => isVirtual) || owner.virtualBases.size > 0;
  const copiesBytes = (name: (routine: Routine) => boolean): boolean =>
    !hasHiddenWords && partsRoutines.every((routine) => !name(routine) || !copies(routine) || routine.isTrivial);
  const isConstructor = ({ role }: Routine): boolean => role === "constructor";
  const isAssignment = ({ name }: Routine): boolean => name === ASSIGNMENT;
  const source = [c.referenceTo(withConst(owner))];

  if (owner.constructors.length === 0) {
    const routine = implicitMember(c, owner, owner.name, "constructor", [], writeDefault);
    routine.isTrivial = !hasHiddenWords && !parts.some(needsConstructor);
    owner.constructors.push(routine);
  }
  if (!owner.constructors.some(copies)) {
    const routine = implicitMember(c, owner, owner.name, "constructor", source, writeCopy);
    routine.isTrivial = copiesBytes(isConstructor);
    owner.constructors.push(routine);
  }
  if (!owner.routines.some((routine) => isAssignment(routine) && copies(routine))) {
    const routine = implicitMember(c, owner, ASSIGNMENT, "plain", source, writeAssignment);
    routine.isTrivial = copiesBytes(isAssignment);
    overloadsIn(owner, routine.token)?.routines.push(routine);
  }
  if (!owner.destructor) {
    owner.destructor = implicitMember(c, owner, `~${owner.name}`, "destructor", [], writeDestructor);
    owner.destructor.isVirtual = owner.bases.some(({ type }) => type.destructor?.isVirtual);
    owner.destructor.isTrivial = !parts.some(needsDestructor);
  }
}
