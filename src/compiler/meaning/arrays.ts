/** Arrays of objects. A loop cannot stand in an expression, so each job on an array is a small function. */

import type { Token } from "../lexer.ts";
import { type Class, elementClassOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import type { Expression, Statement } from "../tree/ast.ts";
import { block, nothing, number, objectAt, offset, statementsOf } from "../tree/build.ts";
import { functionOf, INT, sizeOf, type Type, UINT, VOID } from "../types.ts";
import { construct } from "./construction.ts";
import { convert } from "./conversions.ts";
import { generated } from "./definitions.ts";
import { destroy } from "./destruction.ts";
import { callEntity } from "./lowered-calls.ts";
import { update } from "./objects.ts";
import { overloaded } from "./operator-functions.ts";
import { endFullExpression } from "./temporaries.ts";

export type Job = "construct" | "copy" | "assign" | "destroy";

export interface Elements {
  readonly address: Expression;
  /** Of the array that is copied or assigned. */
  readonly source?: Expression;
  /** Of objects, where the type does not say. */
  readonly count?: Expression;
  readonly token: Token;
}

function doJob(c: Context, job: Job, type: Class, target: Expression, source: Expression, token: Token): Expression {
  if (job === "destroy") return destroy(c, type, target, token) ?? nothing(token);
  if (job === "assign") return overloaded(c, "=", [objectAt(target), objectAt(source)], token) ?? nothing(token);
  return construct(c, type, job === "copy" ? [objectAt(source)] : [], token)(target);
}

/** Elements are built from the first on, and destroyed from the last. */
function loop(c: Context, job: Job, type: Class, [target, source, count]: Expression[], token: Token): Statement {
  const one = number(1, INT, token);
  const test = update(c, "-", count, one, token, true);
  const element = job === "destroy" ? offset(target, count, type.size, token) : target;
  const advances = job === "destroy" ? [] : [update(c, "+", target, one, token), update(c, "+", source, one, token)];
  const steps = [endFullExpression(c, doJob(c, job, type, element, source, token)), ...advances];
  return { kind: "loop", token, test, body: block(token, statementsOf(steps, token)), testsFirst: true };
}

export function forEachElement(
  c: Context,
  job: Job,
  array: Type,
  { address, source, count, token }: Elements,
): Expression {
  const type = elementClassOf(array);
  if (!type) return nothing(token);
  const pointer = c.pointerTo(type);
  const signature = functionOf(VOID, [pointer, pointer, UINT]);
  const entity = generated(c, `${type.tag}[]`, signature, token, (inside, given) => [
    loop(inside, job, type, given, token),
  ]);
  const from = source ? convert(c, source, pointer) : number(0, pointer, token);
  const length = count ?? number(sizeOf(array) / type.size, UINT, token);
  return callEntity(c, entity, [convert(c, address, pointer), from, length], token);
}
