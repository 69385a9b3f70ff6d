/**
 * What constructors and destructors do beside their bodies. An object is built in this order, and destroyed in reverse:
 * virtual bases, other bases, the table pointers, the members as they are declared, the body.
 */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type Class, classOf, elementClassOf, type Field } from "../symbols/classes.ts";
import type { Context, Enclosing } from "../symbols/context.ts";
import type { Expression, Statement } from "../tree/ast.ts";
import { atOffset, nothing, number, objectAt, statementsOf, store, when } from "../tree/build.ts";
import { INT, isReference, type StructType, sizeOf, withoutConst } from "../types.ts";
import { forEachElement } from "./arrays.ts";
import { fieldOf } from "./bases.ts";
import { construct, constructByDefault, needsConstructor } from "./construction.ts";
import { locate, variable } from "./conversions.ts";
import { destroy, destroyPart, keepAlive } from "./destruction.ts";
import { assignable } from "./implicit.ts";
import { offsetInWhole } from "./layout.ts";
import { endFullExpression } from "./temporaries.ts";
import { pointToTables } from "./virtuals.ts";

/** As in `x(1)` after a constructor's colon. */
export interface Initialiser {
  readonly token: Token;
  readonly args: readonly Expression[];
  /** What destroys the temporaries among them. */
  readonly pending: readonly Expression[];
  /** Of a member of an anonymous union: the way to it from the union. */
  readonly inner?: readonly Field[];
}

export type Initialisers = Map<Class | Field, Initialiser>;

export function selfOf({ self, entity }: Enclosing, token: Token): Expression {
  if (!self) throw new Error(`${entity.name} has no object.`);
  return variable(self, token);
}

/** C cannot assign an array, but it can a struct of the same size. */
export function copyBytes(c: Context, target: Expression, source: Expression): Expression {
  const bytes: StructType = { kind: "struct", keyword: "struct", tag: "", size: sizeOf(target.type) };
  return store(objectAt(locate(c, target), bytes), objectAt(locate(c, source), bytes));
}

/** Only the compiler's own copy constructor gives an array a value. */
function copyArray(c: Context, target: Expression, source: Expression, token: Token): Expression {
  const isPlain = elementClassOf(target.type)?.constructors.every(({ isTrivial }) => isTrivial) ?? true;
  if (isPlain) return copyBytes(c, target, source);
  return forEachElement(c, "copy", target.type, { address: locate(c, target), source: locate(c, source), token });
}

function buildField(
  c: Context,
  object: Expression,
  field: Field,
  given: Initialiser | undefined,
  at: Token,
): Expression {
  const token = given?.token ?? at;
  const target = [field, ...(given?.inner ?? [])].reduce((outer, each) => fieldOf(c, outer, each, token), object);
  const { type } = target;
  const args = given?.args ?? [];
  if (args.length === 0) {
    if (isReference(type)) fail(token, "needsValue", field.name);
    return needsConstructor(type) ? constructByDefault(c, type, token)(locate(c, target)) : nothing(token);
  }
  const named = classOf(type);
  if (named) return construct(c, named, args, token)(locate(c, target));
  if (args.length > 1) fail(args[1].token, "tooManyValues");
  if (type.kind === "array") return copyArray(c, target, args[0], token);
  return store(target, assignable(c, args[0], withoutConst(type)));
}

/** Each link to a virtual base, in every part of a whole object, is told how far away that is. */
function setLinks(whole: Class, self: Expression): Expression[] {
  const distances = new Map<number, number>();
  for (const part of whole.subobjects) {
    for (const [base, { link }] of part.type.virtualBases) {
      const place = offsetInWhole(whole, part) + link;
      distances.set(place, (whole.virtualBases.get(base)?.offset ?? 0) - place);
    }
  }
  return [...distances].map(([place, distance]) =>
    store(objectAt(atOffset(self, place, INT)), number(distance, INT, self.token)),
  );
}

export function constructorPrologue(
  c: Context,
  enclosing: Enclosing,
  owner: Class,
  given: Initialisers,
  token: Token,
): Statement[] {
  const self = selfOf(enclosing, token);
  const build = (part: Class | Field, work: (initialiser?: Initialiser) => Expression): Statement[] => {
    const initialiser = given.get(part);
    c.pending.push(...(initialiser?.pending ?? []));
    return statementsOf([endFullExpression(c, work(initialiser))], initialiser?.token ?? token);
  };
  const buildBase = (base: Class, offset: number): Statement[] =>
    build(base, (own) => construct(c, base, own?.args ?? [], own?.token ?? token, owner)(atOffset(self, offset, base)));

  const statements: Statement[] = [];
  if (enclosing.isWhole) {
    const bases = [...owner.virtualBases].flatMap(([base, { offset }]) => buildBase(base, offset));
    statements.push(
      when(variable(enclosing.isWhole, token), [...statementsOf(setLinks(owner, self), token), ...bases]),
    );
  }
  for (const { type, offset, isVirtual } of owner.bases) {
    if (!isVirtual) statements.push(...buildBase(type, offset));
  }
  statements.push(...statementsOf(pointToTables(c, owner, self, token), token));
  for (const field of owner.fields) {
    statements.push(...build(field, (own) => buildField(c, objectAt(self), field, own, token)));
  }
  return statements;
}

/** The bases and members count as the body's oldest variables, so that every way out of it destroys them. */
export function destructorPrologue(c: Context, enclosing: Enclosing, owner: Class, token: Token): Statement[] {
  const self = selfOf(enclosing, token);
  for (const { type, offset, isVirtual } of owner.bases) {
    if (!isVirtual) keepAlive(enclosing, destroyPart(c, type, atOffset(self, offset, type), token));
  }
  for (const field of owner.fields) {
    const destroyed = destroy(c, field.type, atOffset(self, field.offset, field.type), token);
    if (destroyed) keepAlive(enclosing, [destroyed]);
  }
  return statementsOf(pointToTables(c, owner, self, token), token);
}
