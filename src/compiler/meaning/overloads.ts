/** Picks, from several functions, the one that fits each argument at least as well as all the others do. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { withParameters } from "../prototype-texts.ts";
import type { Context } from "../symbols/context.ts";
import { canTake, fullName, type Routine, signatureOf } from "../symbols/routines.ts";
import type { Expression } from "../tree/ast.ts";
import { typeName } from "../types.ts";
import { checkCount } from "./calls.ts";
import { nominal } from "./conversions.ts";
import { deduceFromCall } from "./deduction.ts";
import type { Functions } from "./function-names.ts";
import { COST, match } from "./implicit.ts";

/** A function that can take the arguments, and what each would cost. */
export interface Candidate {
  readonly routine: Routine;
  readonly costs: readonly number[];
}

const MOST_LISTED = 6;

/** A call's arguments, and whether a class's own conversions may be used on them. */
export interface Trial {
  readonly args: readonly Expression[];
  readonly allowsUser: boolean;
}

/** Undefined if the function cannot take the arguments. */
export function candidate(c: Context, routine: Routine, { args, allowsUser }: Trial): Candidate | undefined {
  if (!canTake(routine, args.length)) return undefined;
  const { parameters = [] } = routine.type;
  if (args.length > parameters.length && !allowsUser) return undefined;
  const costs: number[] = [];
  for (let at = 0; at < args.length; at++) {
    const cost = at < parameters.length ? match(c, args[at], parameters[at], allowsUser)?.cost : COST.ellipsis;
    if (cost === undefined) return undefined;
    costs.push(cost);
  }
  return { routine, costs };
}

/** Those of the functions that can take the arguments. */
export function candidatesAmong(c: Context, routines: Iterable<Routine>, trial: Trial): Candidate[] {
  const found: Candidate[] = [];
  for (const routine of routines) {
    const fitting = candidate(c, routine, trial);
    if (fitting) found.push(fitting);
  }
  return found;
}

/** A function that needs a class's own conversion, or `...`, never beats one that does not, and is dear to try. */
export function cheapestFirst(args: readonly Expression[], gather: (trial: Trial) => Candidate[]): Candidate[] {
  const plain = gather({ args, allowsUser: false });
  return plain.length > 0 ? plain : gather({ args, allowsUser: true });
}

/** A template is tried unless an ordinary function fits exactly. */
export function freeCandidates(
  c: Context,
  { routines, templates }: Functions,
  trial: Trial,
  token: Token,
): Candidate[] {
  const written = routines.filter(({ isInstance }) => !isInstance);
  const ordinary = candidatesAmong(c, written, trial);
  if (ordinary.some(({ costs }) => costs.every((cost) => cost < COST.promotion))) return ordinary;
  const instances = templates.flatMap((template) => {
    const deduced = deduceFromCall(c, template, trial.args);
    return deduced ? template.instantiate(c, deduced, token) : [];
  });
  return [...ordinary, ...candidatesAmong(c, new Set(instances), trial)];
}

function beats(a: Candidate, b: Candidate): boolean {
  return a.costs.every((cost, at) => cost <= b.costs[at]) && a.costs.some((cost, at) => cost < b.costs[at]);
}

/** Undefined if there is no candidate. */
export function best(candidates: readonly Candidate[], token: Token): Routine | undefined {
  let winner = candidates[0];
  for (const each of candidates) {
    if (beats(each, winner)) winner = each;
  }
  const rival = candidates.find((each) => each.routine !== winner.routine && !beats(winner, each));
  if (rival) fail(token, "ambiguousCall", signatureOf(winner.routine), signatureOf(rival.routine));
  return winner?.routine;
}

function argumentType(c: Context, { type }: Expression): string {
  return typeName(type.kind === "array" ? c.pointerTo(type.of) : nominal(type));
}

/** Says why the only function of its name does not fit. */
function refuseArguments(c: Context, routine: Routine, args: readonly Expression[], token: Token): never {
  const { parameters = [] } = routine.type;
  if (!canTake(routine, args.length)) checkCount(fullName(routine), routine.type, args.length, token, routine.token);
  const at = parameters.findIndex((type, index) => index < args.length && !match(c, args[index], type));
  if (at < 0) fail(token, "needsObject", fullName(routine));
  return fail(
    args[at].token,
    "badArgument",
    at + 1,
    withParameters(fullName(routine), routine.token),
    typeName(parameters[at]),
    argumentType(c, args[at]),
  );
}

export function refuseCall(
  c: Context,
  name: string,
  routines: readonly Routine[],
  args: readonly Expression[],
  token: Token,
): never {
  const written = routines.filter(({ isImplicit, isInstance }) => !isImplicit && !isInstance);
  const call = `${name}(${args.map((argument) => argumentType(c, argument)).join(", ")})`;
  if (written.length === 0) fail(token, "noFit", call);
  if (written.length === 1 && !name.startsWith("operator")) refuseArguments(c, written[0], args, token);
  // The program's own functions are the likeliest to have been meant.
  const ranked = written.toSorted((a, b) => Number(a.token.source.system) - Number(b.token.source.system));
  const listed = ranked.slice(0, MOST_LISTED).map(signatureOf);
  if (written.length > MOST_LISTED) listed.push("…");
  return fail(token, "noOverload", call, listed.join("; "));
}
