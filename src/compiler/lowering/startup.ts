/**
 * Static objects. As in Cfront, `main` begins by calling a function that builds them, in the order of their
 * definitions, and that leaves their destruction to `atexit`. The library's come first and go last.
 */
import type { Entity, Expression, Statement } from "../ast.ts";
import { decay, number, variable } from "../checker/conversions.ts";
import { not } from "../checker/operators.ts";
import { retext, type Token } from "../lexer.ts";
import type { Context } from "../symbols/context.ts";
import type { StaticWork } from "../symbols/globals.ts";
import { CHAR, functionOf, INT, VOID } from "../types.ts";
import { callEntity, usedFunction } from "./calls.ts";
import { generated } from "./functions.ts";
import { hiddenStatic } from "./temporaries.ts";
import { block, statementsOf, store, when } from "./tree.ts";

const PROCEDURE = functionOf(VOID, []);

/** Statements that run only the first time that they are reached, and a test of whether they have. */
export function once(c: Context, statements: Statement[], token: Token): { statement: Statement; isDone: Expression } {
  const isDone = variable(hiddenStatic(c, CHAR, token), token);
  const marks = statementsOf([store(isDone, number(1, CHAR, token))], token);
  return { statement: when(not(c, isDone, token), [...marks, ...statements]), isDone };
}

/** Notes what builds and what destroys a static object, for the case that it is part of the program. */
export function schedule(c: Context, token: Token, before: Statement[], after: Statement[]): void {
  const place = { order: c.globals.definitions++, isLibrarys: token.source.system };
  c.ifLinked(() => {
    if (before.length > 0) c.globals.startup.push({ ...place, statements: before });
    if (after.length > 0) c.globals.shutdown.push({ ...place, statements: after });
  });
}

function inOrder(work: readonly StaticWork[]): StaticWork[] {
  return work.toSorted((a, b) => Number(b.isLibrarys) - Number(a.isLibrarys) || a.order - b.order);
}

function registerShutdown(c: Context, token: Token): Statement[] {
  const statements = inOrder(c.globals.shutdown)
    .toReversed()
    .flatMap((work) => work.statements);
  if (statements.length === 0) return [];
  const shutdown = decay(
    c,
    usedFunction(
      c,
      generated(c, "exit", PROCEDURE, token, () => statements),
      token,
    ),
  );
  const atexit = c.globals.external(retext(token, "name", "atexit"), functionOf(INT, [shutdown.type]));
  return statementsOf([callEntity(c, atexit, [shutdown], token)], token);
}

export function addStartup(c: Context, main: Entity): void {
  const { definition, token } = main;
  const { startup, shutdown } = c.globals;
  if (!definition || startup.length + shutdown.length === 0) return;
  const entity = generated(c, "startup", PROCEDURE, token, (inside) => {
    const statements = [...registerShutdown(inside, token), ...inOrder(startup).flatMap((work) => work.statements)];
    // A program may call its own `main`.
    return [once(inside, statements, token).statement];
  });
  const call = statementsOf([callEntity(c, entity, [], token)], token);
  main.definition = { ...definition, body: block(token, [...call, definition.body]) };
}
