/** Operators whose operands are objects, and which are calls of functions such as `operator+`. */

import { fail } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MAX_NESTING } from "../limits.ts";
import { classOf } from "../symbols/classes.ts";
import type { Context } from "../symbols/context.ts";
import type { Found } from "../symbols/scope.ts";
import type { Expression } from "../tree/ast.ts";
import { number } from "../tree/build.ts";
import { INT, typeName } from "../types.ts";
import { callChosen, memberCandidates } from "./calls.ts";
import { type Functions, functionsOf } from "./function-names.ts";
import { COST } from "./implicit.ts";
import { deref } from "./objects.ts";
import { best, type Candidate, cheapestFirst, freeCandidates, refuseCall } from "./overloads.ts";
import { hasConversions } from "./user-conversions.ts";

const MEMBERS_ONLY: ReadonlySet<string> = new Set(["=", "[]", "()", "->"]);

function functionsIn(c: Context, found: Found | undefined, object?: Expression): Functions | undefined {
  return found?.meaning.kind === "functions" ? functionsOf(c, found, found.meaning, object) : undefined;
}

function operatorFunctions(
  c: Context,
  operator: string,
  [first]: readonly Expression[],
): { members?: Functions; free?: Functions } {
  const name = `operator${operator}`;
  const members = functionsIn(c, classOf(first.type)?.find(name), first);
  return { members, free: MEMBERS_ONLY.has(operator) ? undefined : functionsIn(c, c.scope.global.find(name, false)) };
}

/** Where each object must be converted anyway, and can be to a number or a pointer, the built-in operator is nearer. */
function losesToBuiltIn({ costs }: Candidate, operands: readonly Expression[]): boolean {
  return operands.every(({ type }, at) => {
    const named = classOf(type);
    return !named || (costs[at] >= COST.user && hasConversions(named));
  });
}

/** Undefined if no function fits. */
export function tryOperator(
  c: Context,
  operator: string,
  operands: readonly Expression[],
  token: Token,
): Expression | undefined {
  if (!c.isCpp || !operands.some(({ type }) => classOf(type))) return undefined;
  const { members, free } = operatorFunctions(c, operator, operands);
  const rest = operands.slice(1);
  const candidates = cheapestFirst(operands, (trial) => [
    ...(members ? memberCandidates(c, members, { ...trial, args: rest }) : []),
    ...(free ? freeCandidates(c, free, trial, token) : []),
  ]);
  const routine = best(
    candidates.filter((each) => !losesToBuiltIn(each, operands)),
    token,
  );
  const functions = routine?.owner ? members : free;
  return routine && functions && callChosen(c, functions, routine, routine.owner ? rest : operands, token);
}

/** Undefined if the built-in operator is to be tried, on what the objects convert to. */
export function overloaded(
  c: Context,
  operator: string,
  operands: readonly Expression[],
  token: Token,
): Expression | undefined {
  const result = tryOperator(c, operator, operands, token);
  if (result || !c.isCpp) return result;
  const classes = operands.flatMap(({ type }) => classOf(type) ?? []);
  const assignsToObject = operator === "=" && classOf(operands[0].type) !== undefined;
  if (classes.every(hasConversions) && !assignsToObject) return undefined;
  const { members, free } = operatorFunctions(c, operator, operands);
  const routines = [...(members?.routines ?? []), ...(free?.routines ?? [])];
  if (routines.every(({ isImplicit }) => isImplicit)) return undefined;
  return refuseCall(c, `operator${operator}`, routines, operands, token);
}

/** `a++` is `operator++(0)`. Before that was so, one function served both ways, and Turbo C++ still lets it. */
export function overloadedPostfix(c: Context, operand: Expression, token: Token): Expression | undefined {
  const postfix = tryOperator(c, token.text, [operand, number(0, INT, token)], token);
  const prefix = postfix ? undefined : overloaded(c, token.text, [operand], token);
  if (prefix) c.reporter.warn(token, "prefixAsPostfix", token.text);
  return postfix ?? prefix;
}

/** The object that `->` leads to. An `operator->` may give another object that has one. */
export function arrow(c: Context, operand: Expression, token: Token): Expression {
  let pointer = operand;
  for (let steps = 0; classOf(pointer.type); steps++) {
    if (steps === MAX_NESTING) fail(token, "nesting", MAX_NESTING);
    pointer = tryOperator(c, "->", [pointer], token) ?? fail(token, "needsDot", typeName(pointer.type));
  }
  return deref(c, pointer, token);
}
