/** The arithmetic that leads from an object to its members and its bases, and back. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type Class, classOf, type Field, pointedClassOf, type Subobject, samePlace } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { type Expression, node } from "../tree/ast.ts";
import { atOffset, number, objectAt, offset, share, unlessNull } from "../tree/build.ts";
import { INT, type Type, UINT, withConst } from "../types.ts";
import { locate } from "./conversions.ts";
import { offsetInWhole } from "./layout.ts";
import { addressOfObject } from "./temporaries.ts";

/** 0 for the class itself, and undefined if it has no such base. */
export function stepsToBase(derived: Class | undefined, base: Class | undefined): number | undefined {
  return derived?.subobjects.find(({ type }) => type === base)?.path.length;
}

export function subobjectOf(derived: Class, base: Class, token: Token): Subobject {
  const [first, ...others] = derived.subobjects.filter(({ type }) => type === base);
  return others.every((other) => samePlace(first, other)) ? first : fail(token, "ambiguousBase", derived.tag, base.tag);
}

/** From a pointer to a `derived` that is not null, to a part of it. */
export function partAt(pointer: Expression, derived: Class, part: Subobject, to: Type = part.type): Expression {
  const link = part.root && derived.virtualBases.get(part.root)?.link;
  if (link === undefined) return atOffset(pointer, part.offset, to);
  return share(pointer, (shared) =>
    atOffset(atOffset(shared, link + part.offset, to), objectAt(atOffset(shared, link, INT)), to),
  );
}

function asConstAs(model: Type, type: Type): Type {
  return model.isConst ? withConst(type) : type;
}

export function baseObject(c: Context, object: Expression, base: Class): Expression {
  const derived = classOf(object.type);
  if (!derived || derived === base) return object;
  const part = subobjectOf(derived, base, object.token);
  const type = asConstAs(object.type, base);
  const address = addressOfObject(c, object);
  // A variable is a whole object, so the places of its virtual bases are known.
  const isWhole = object.kind === "variable";
  return objectAt(
    isWhole ? atOffset(address, offsetInWhole(derived, part), type) : partAt(address, derived, part, type),
  );
}

export function basePointer(pointer: Expression, base: Class): Expression {
  const derived = pointedClassOf(pointer.type) ?? base;
  const part = subobjectOf(derived, base, pointer.token);
  if (!part.root && part.offset === 0) return pointer;
  return unlessNull(pointer, (shared) => partAt(shared, derived, part));
}

export function derivedPointer(pointer: Expression, base: Class, derived: Class): Expression {
  const part = subobjectOf(derived, base, pointer.token);
  if (part.root) fail(pointer.token, "fromVirtualBase", base.tag, derived.tag);
  return part.offset === 0 ? pointer : unlessNull(pointer, (shared) => atOffset(shared, -part.offset, derived));
}

/** A reference member is not yet followed. */
export function fieldOf(c: Context, object: Expression, field: Field, token: Token): Expression {
  const type = asConstAs(object.type, field.type);
  const whole = c.isCpp ? objectAt(addressOfObject(c, object)) : object;
  const pointer = offset(locate(c, whole, type), number(field.offset, UINT, token), 1, token);
  return node({ kind: "deref", pointer, bits: field.bits }, type, token);
}
