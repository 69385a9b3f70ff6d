/**
 * Objects without names. Turbo C++ destroys them at the end of their statement, the youngest first; but those of a
 * declaration last as long as what is declared.
 */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import type { Context } from "../symbols/context.ts";
import { type Entity, type Expression, newEntity, node } from "../tree/ast.ts";
import { objectAt, perform, sequence, share, store } from "../tree/build.ts";
import { sizeOf, type Type, typeName, withoutConst } from "../types.ts";
import { checkConcrete } from "./construction.ts";
import { convert, locate } from "./conversions.ts";
import { destroy } from "./destruction.ts";
import { addressOfLvalue, isAddressable } from "./objects.ts";

/** Gives the code that makes an object at an address. */
export type Builder = (address: Expression) => Expression;

interface Temporary {
  readonly entity: Entity;
  readonly build: Builder;
  readonly destroyed: Expression | undefined;
}

const temporaries = new WeakMap<Expression, Temporary>();

export function hiddenStatic(c: Context, type: Type, token: Token): Entity {
  const entity = c.addStatic("", type, token);
  entity.defined = true;
  entity.hidden = true;
  return entity;
}

function newRoom(c: Context, given: Type, token: Token): Entity {
  const type = withoutConst(given);
  if (sizeOf(type) === 0) fail(token, "unknownSize", typeName(type));
  if (!c.enclosing || c.initialisesStatic) return hiddenStatic(c, type, token);
  const entity = newEntity("", type, token, true);
  entity.defined = true;
  entity.hidden = true;
  c.enclosing.temporaries.add(entity);
  return entity;
}

export function addressOfEntity(c: Context, entity: Entity, token: Token): Expression {
  return locate(c, node({ kind: "variable", entity }, entity.type, token));
}

export function temporary(c: Context, type: Type, token: Token, build: Builder): Expression {
  const entity = newRoom(c, type, token);
  const address = addressOfEntity(c, entity, token);
  const object = objectAt(sequence([build(address)], address));
  const destroyed = destroy(c, entity.type, address, token);
  if (destroyed) c.pending.push(destroyed);
  temporaries.set(object, { entity, build, destroyed });
  return object;
}

/** If the value is a temporary, gives it up, so that the caller can build it where it is wanted. */
export function takeOverTemporary(c: Context, value: Expression): Builder | undefined {
  const found = temporaries.get(value);
  if (!found) return undefined;
  const { entity, build, destroyed } = found;
  temporaries.delete(value);
  if (entity.automatic) c.enclosing?.temporaries.delete(entity);
  else c.globals.remove(entity);
  if (destroyed && c.pending.includes(destroyed)) c.pending.splice(c.pending.lastIndexOf(destroyed), 1);
  return build;
}

/** The address of an object that is passed by value. The function that is called destroys it. */
export function argumentObject(c: Context, type: Type, token: Token, build: Builder): Expression {
  checkConcrete(type, token);
  const address = addressOfEntity(c, newRoom(c, type, token), token);
  return sequence([build(address)], address);
}

/** For a value that is only bytes. */
export function temporaryCopy(c: Context, value: Expression, type: Type = value.type): Expression {
  const address = addressOfEntity(c, newRoom(c, type, value.token), value.token);
  return objectAt(sequence([store(objectAt(address), convert(c, value, type))], address));
}

/** A struct that a function has returned as C does has no address until it is copied. */
export function addressOfObject(c: Context, object: Expression): Expression {
  return addressOfLvalue(c, isAddressable(c, object) ? object : temporaryCopy(c, object));
}

/** The calls that end the temporaries made so far, in their order. They are then the caller's concern. */
export function takeTemporaries(c: Context): Expression[] {
  return c.pending.splice(0).reverse();
}

/** Ends a full expression. Its value is kept while its temporaries are destroyed. */
export function endFullExpression(c: Context, value: Expression): Expression {
  const ends = takeTemporaries(c);
  if (ends.length === 0) return value;
  if (value.type.kind === "void") return perform([value, ...ends], value.token);
  const kept = value.type.kind === "struct" ? temporaryCopy(c, value) : value;
  return share(kept, (shared) => sequence(ends, shared));
}
