/** Which constructor makes an object, and whether it may. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { type Class, classOf, elementClassOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import { canTake, type Routine, signatureOf } from "../symbols/routines.ts";
import type { Expression } from "../tree/ast.ts";
import { nothing, objectAt, store } from "../tree/build.ts";
import { type Type, typeName } from "../types.ts";
import { checkAccess } from "./access.ts";
import { forEachElement } from "./arrays.ts";
import { argumentsFor } from "./calls.ts";
import { convert, decay } from "./conversions.ts";
import { assignable, match } from "./implicit.ts";
import { invoke } from "./lowered-calls.ts";
import { best, candidate, candidatesAmong, cheapestFirst, refuseCall } from "./overloads.ts";
import { type Builder, takeOverTemporary } from "./temporaries.ts";

export function checkConcrete(type: Type, token: Token): void {
  const named = elementClassOf(type);
  if (named?.pure) fail(token, "abstractClass", named.tag, signatureOf(named.pure));
}

/** Of a constructor or a destructor. `heir` is the class that is being built or destroyed, if this is its base. */
export function checkSpecialAccess(c: Context, routine: Routine, owner: Class, token: Token, heir?: Class): void {
  if (routine.access === "public") return;
  const use = { name: signatureOf(routine), access: routine.access, namedIn: owner, holder: owner };
  checkAccess(c, { ...use, through: heir ?? owner }, token);
}

export function constructWith(
  c: Context,
  type: Class,
  constructors: readonly Routine[],
  given: readonly Expression[],
  token: Token,
  heir?: Class,
): Builder {
  if (!type.members) fail(token, "unknownSize", type.tag);
  if (!heir) checkConcrete(type, token);
  const candidates = cheapestFirst(given, (trial) => candidatesAmong(c, constructors, trial));
  const routine = best(candidates, token);
  if (!routine && given.length === 0) fail(token, "noDefaultConstructor", type.tag);
  if (!routine) return refuseCall(c, type.tag, constructors, given, token);
  checkSpecialAccess(c, routine, type, token, heir);
  if (routine.isTrivial) {
    const source = given.length > 0 ? assignable(c, given[0], type) : undefined;
    return (address) => (source ? store(objectAt(address, type), source) : nothing(token));
  }
  const args = argumentsFor(c, routine, given);
  return (address) => invoke(c, routine, { self: convert(c, address, c.pointerTo(type)), isWhole: !heir, args, token });
}

/** As in `Shape s(1, 2)`. */
export function construct(c: Context, type: Class, given: readonly Expression[], token: Token, heir?: Class): Builder {
  return constructWith(c, type, type.constructors, given, token, heir);
}

/** As in `Shape s = value`. A temporary is not copied, but built in the new object's place. */
export function copyFrom(c: Context, type: Class, value: Expression): Builder {
  const { token } = value;
  const converted = match(c, value, type)?.apply();
  if (converted) return takeOverTemporary(c, converted) ?? construct(c, type, [converted], token);
  // Turbo C++ allows a second conversion here, on the way to a constructor's parameter.
  const fits = type.constructors.some(
    (routine) => candidate(c, routine, { args: [value], allowsUser: true }) !== undefined,
  );
  if (!fits) fail(token, "badConversion", typeName(decay(c, value).type), type.tag);
  return construct(c, type, [value], token);
}

/** Whether an object of the type needs more than room, when it is given no value. */
export function needsConstructor(type: Type): boolean {
  const constructors = elementClassOf(type)?.constructors ?? [];
  return constructors.length > 0 && !constructors.some((routine) => routine.isTrivial && canTake(routine, 0));
}

/** For an object, or each element of an array, that `needsConstructor`. */
export function constructByDefault(c: Context, type: Type, token: Token): Builder {
  const named = classOf(type);
  if (named) return construct(c, named, [], token);
  return (address) => forEachElement(c, "construct", type, { address, token });
}
