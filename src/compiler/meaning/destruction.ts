/** Calls of destructors, and the places that need them: the end of a block, and every jump out of one. */

import type { Token } from "../lexer.ts";
import { type Class, classOf, elementClassOf } from "../symbols/classes.ts";
import type { Context, Enclosing, Live } from "../symbols/context.ts";
import type { Expression, Statement } from "../tree/ast.ts";
import { atOffset, perform, share, statementsOf } from "../tree/build.ts";
import type { Type } from "../types.ts";
import { forEachElement } from "./arrays.ts";
import { checkSpecialAccess } from "./construction.ts";
import { convert } from "./conversions.ts";
import { invoke } from "./lowered-calls.ts";

export function needsDestructor(type: Type): boolean {
  return elementClassOf(type)?.destructor?.isTrivial === false;
}

/** A destructor leaves the virtual bases alone: they are the concern of whoever destroys the whole object. */
export function destroyPart(c: Context, type: Class, address: Expression, token: Token): Expression[] {
  const { destructor } = type;
  if (!destructor || destructor.isTrivial) return [];
  return [invoke(c, destructor, { self: convert(c, address, c.pointerTo(type)), args: [], token })];
}

/** For a whole object or an array. Undefined if there is nothing to do. */
export function destroy(c: Context, type: Type, address: Expression, token: Token): Expression | undefined {
  if (!needsDestructor(type)) return undefined;
  const named = classOf(type);
  if (!named?.destructor) return forEachElement(c, "destroy", type, { address, token });
  checkSpecialAccess(c, named.destructor, named, token);
  return share(address, (shared) => {
    const bases = [...named.virtualBases].reverse();
    const later = bases.flatMap(([base, { offset }]) => destroyPart(c, base, atOffset(shared, offset, base), token));
    return perform([...destroyPart(c, named, shared, token), ...later], token);
  });
}

/** From here on, each way out of the block makes these calls, the last first. */
export function keepAlive(enclosing: Enclosing, calls: readonly Expression[]): void {
  for (const call of calls) enclosing.live = { destroy: call, older: enclosing.live };
}

/** The calls that destroy all that is younger than `kept`. */
export function destructorCalls(live: Live | undefined, kept: Live | undefined): Expression[] {
  const calls: Expression[] = [];
  for (let each = live; each && each !== kept; each = each.older) calls.push(each.destroy);
  return calls;
}

export function unwind(live: Live | undefined, kept: Live | undefined, token: Token): Statement[] {
  return statementsOf(destructorCalls(live, kept), token);
}

/** Whether all that is alive at a jump's target is alive at the jump too, so that no constructor is skipped. */
export function staysAlive(from: Live | undefined, target: Live | undefined): boolean {
  let each = from;
  while (each && each !== target) each = each.older;
  return each === target;
}

export function finishJumps(c: Context, { jumps, liveAtLabels }: Enclosing): void {
  for (const { token, label, live, statements } of jumps) {
    const target = liveAtLabels.get(label);
    if (!label.placed) c.reporter.error(label.token, "noLabel", label.token.text);
    else if (!staysAlive(live, target)) c.reporter.error(token, "skipsObject", "goto");
    statements.push(...unwind(live, target, token), { kind: "goto", token, label });
  }
}
