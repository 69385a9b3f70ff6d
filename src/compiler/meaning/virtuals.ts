/**
 * Virtual functions. An object points to its class's table, which has a row for each of them. A base that does not
 * start the object has a table of its own, whose rows move `this` to the class that has the function.
 */
import { PURE_VIRTUAL } from "../../runtime/runtime.ts";
import type { Token } from "../lexer.ts";
import { type Class, contains, type Subobject } from "../symbols/classes.ts";
import { Context } from "../symbols/context.ts";
import { fullName, overrides, type Routine } from "../symbols/routines.ts";
import type { Entity, Expression, Initial } from "../tree/ast.ts";
import { atOffset, nothing, number, objectAt, retyped, share, statementsOf, store, when } from "../tree/build.ts";
import { type FunctionType, functionOf, INT, VOID } from "../types.ts";
import { release } from "./allocation.ts";
import { partAt } from "./bases.ts";
import { convert, decay } from "./conversions.ts";
import { generated, returning } from "./definitions.ts";
import { destroy } from "./destruction.ts";
import { offsetInWhole, tablePointerTo, WORD_BYTES } from "./layout.ts";
import { callEntity, entityOf, loweredTypeOf, plainCall, usedFunction } from "./lowered-calls.ts";
import { binary } from "./operators.ts";
import { addressOfEntity, hiddenStatic } from "./temporaries.ts";

interface Overrider {
  readonly routine: Routine;
  readonly part: Subobject;
}

const tables = new WeakMap<Class, Map<number, Entity>>();

function finalOverrider(whole: Class, part: Subobject, row: Routine): Overrider {
  const all = whole.subobjects.flatMap((outer) => {
    const routine = outer.type.routines.find((each) => each.isVirtual && overrides(each, row));
    const isRelated =
      routine && (contains(outer, part) || (contains(part, outer) && outer.type.virtuals.includes(row)));
    return isRelated ? { routine, part: outer } : [];
  });
  const isOverridden = (one: Overrider): boolean =>
    all.some((other) => other.part.type !== one.part.type && contains(other.part, one.part));
  return all.find((each) => !isOverridden(each)) ?? { routine: row, part };
}

/** The parts that have a table pointer, by where that is. Of those that share one, the outermost has the most rows. */
function partsWithTables(whole: Class): Map<number, Subobject> {
  const parts = new Map<number, Subobject>();
  for (const part of whole.subobjects) {
    if (part.type.tablePointer === undefined) continue;
    const place = offsetInWhole(whole, part) + part.type.tablePointer;
    if (!parts.has(place)) parts.set(place, part);
  }
  return parts;
}

export function pureFunctionOf(whole: Class): Routine | undefined {
  if (!whole.subobjects.some(({ type }) => type.routines.some(({ isPure }) => isPure))) return undefined;
  const rows = [...partsWithTables(whole).values()].flatMap((part) =>
    part.type.virtuals.map((row) => finalOverrider(whole, part, row)),
  );
  return rows.find(({ routine }) => routine.isPure)?.routine;
}

/** The row for a destructor takes `this`, and whether to free the memory too: only it knows where the object starts. */
function destructorType(c: Context, owner: Class): FunctionType {
  return functionOf(VOID, [c.pointerTo(owner), INT]);
}

function rowEntry(c: Context, whole: Class, part: Subobject, { routine, part: target }: Overrider): Entity {
  const { token } = routine;
  const distance = offsetInWhole(whole, target) - offsetInWhole(whole, part);
  const isCorrected =
    part.root !== undefined && part.root !== target.root && whole.virtualBases.get(part.root)?.hasCorrection;
  const adjusted = (self: Expression): Expression => {
    const there = atOffset(self, distance, target.type);
    if (!isCorrected) return there;
    return atOffset(there, objectAt(atOffset(self, -part.offset - WORD_BYTES, INT)), target.type);
  };
  if (routine.role === "destructor") {
    return generated(c, fullName(routine), destructorType(c, whole), token, (inside, [self, frees]) => [
      ...statementsOf([destroy(inside, whole, adjusted(self), token) ?? nothing(token)], token),
      when(frees, statementsOf([release(inside, whole, adjusted(self), token)], token)),
    ]);
  }
  if (distance === 0 && !isCorrected) return entityOf(c, routine);
  return generated(c, fullName(routine), loweredTypeOf(c, routine), token, (inside, [self, ...rest]) => [
    returning(callEntity(inside, entityOf(c, routine), [adjusted(self), ...rest], token)),
  ]);
}

function newTable(outer: Context, whole: Class, part: Subobject): Entity {
  const { token } = whole;
  const row = outer.pointerTo(functionOf(VOID, []));
  const table = hiddenStatic(outer, { kind: "array", of: row, length: part.type.virtuals.length || 1 }, token);
  const c = new Context(outer.unit, outer.scope.enter(whole));
  c.user = table;
  table.tableOf = { whole, offset: offsetInWhole(whole, part) };
  table.initial = part.type.virtuals.flatMap((virtual, at): Initial[] => {
    const overrider = finalOverrider(whole, part, virtual);
    if (overrider.routine.isPure) return [{ offset: at * row.size, value: number(PURE_VIRTUAL, row, token) }];
    const entry = usedFunction(c, rowEntry(c, whole, part, overrider), overrider.routine.token);
    return [{ offset: at * row.size, value: convert(c, decay(c, entry), row) }];
  });
  return table;
}

function tableOf(c: Context, whole: Class, place: number, part: Subobject): Entity {
  const known = tables.get(whole) ?? new Map<number, Entity>();
  const table = known.get(place) ?? newTable(c, whole, part);
  known.set(place, table);
  tables.set(whole, known);
  return table;
}

/**
 * While this class is a base of another, a virtual base is not where the rows expect it. The word before it then holds
 * how much further they must move `this`.
 */
function corrections(c: Context, owner: Class, self: Expression, token: Token): Expression[] {
  return [...owner.virtualBases].flatMap(([base, { link, offset, hasCorrection }]) => {
    if (!hasCorrection) return [];
    const actual = objectAt(atOffset(self, link, INT));
    const word = objectAt(atOffset(atOffset(self, link - WORD_BYTES, base), actual, INT));
    return store(word, binary(c, "-", number(offset - link, INT, token), actual, token));
  });
}

/** What a constructor or a destructor does to make the object behave as one of its class. */
export function pointToTables(c: Context, owner: Class, self: Expression, token: Token): Expression[] {
  const stores = [...partsWithTables(owner)].map(([place, part]) => {
    const table = tableOf(c, owner, place, part);
    c.use(table, token);
    const address = retyped(addressOfEntity(c, table, token), tablePointerTo(c, table.type));
    return store(objectAt(atOffset(partAt(self, owner, part), part.type.tablePointer ?? 0, address.type)), address);
  });
  return [...corrections(c, owner, self, token), ...stores];
}

/** The pointer in the object's row for the function. */
export function virtualFunction(c: Context, self: Expression, routine: Routine, signature: FunctionType): Expression {
  const { virtuals = [], tablePointer = 0 } = routine.owner ?? {};
  const row = c.pointerTo(signature);
  const table = objectAt(atOffset(self, tablePointer, tablePointerTo(c, row)));
  return objectAt(atOffset(table, row.size * virtuals.findIndex((each) => overrides(routine, each)), row));
}

export function destroyVirtually(
  c: Context,
  owner: Class,
  destructor: Routine,
  self: Expression,
  frees: boolean,
): Expression {
  const signature = destructorType(c, owner);
  const flag = number(Number(frees), INT, self.token);
  return share(self, (shared) =>
    plainCall(virtualFunction(c, shared, destructor, signature), signature, [shared, flag], self.token),
  );
}
