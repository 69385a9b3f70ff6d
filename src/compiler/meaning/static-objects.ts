/** Static objects. `linker/static-objects.ts` sees to it that they are built and destroyed. */

import type { Token } from "../lexer.ts";
import type { Context } from "../symbols/context.ts";
import type { Expression, Statement } from "../tree/ast.ts";
import { number, statementsOf, store, when } from "../tree/build.ts";
import { CHAR } from "../types.ts";
import { variable } from "./conversions.ts";
import { not } from "./operators.ts";
import { hiddenStatic } from "./temporaries.ts";

/** Statements that run only the first time that they are reached, and a test of whether they have. */
export function runOnce(
  c: Context,
  statements: Statement[],
  token: Token,
): { statement: Statement; isDone: Expression } {
  const isDone = variable(hiddenStatic(c, CHAR, token), token);
  const marks = statementsOf([store(isDone, number(1, CHAR, token))], token);
  return { statement: when(not(c, isDone, token), [...marks, ...statements]), isDone };
}

/** Notes what builds and what destroys a static object, for the case that it is part of the program. */
export function schedule(c: Context, token: Token, before: Statement[], after: Statement[]): void {
  const work = { owner: c.user, order: c.globals.definitions++, isFromLibrary: token.source.system, before, after };
  if (before.length + after.length > 0) c.ifLinked(() => c.globals.scheduled.push(work));
}
