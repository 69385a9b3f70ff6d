/** Questions about a statement's shape, which decide how it is written. */
import type { Expression, Statement, StatementOf } from "../ast.ts";

/** Whether all its labels are its own cases, directly in its block. */
function isPlainSwitch({ body, cases }: StatementOf<"switch">): boolean {
  if (body.kind !== "block") return false;
  const own = new Set(cases);
  const direct = body.body.filter((each) => each.kind === "label" && own.has(each.label));
  return direct.length === own.size && body.body.filter(isJumpedInto).length === own.size;
}

export function isJumpedInto(statement: Statement | undefined): boolean {
  switch (statement?.kind) {
    case "label":
      return true;
    case "block":
      return statement.body.some(isJumpedInto);
    case "if":
      return isJumpedInto(statement.yes) || isJumpedInto(statement.no);
    case "loop":
      return isJumpedInto(statement.body);
    case "switch":
      return !isPlainSwitch(statement);
    default:
      return false;
  }
}

export function isEmpty(statement: Statement): boolean {
  return statement.kind === "block" && statement.body.every(isEmpty);
}

/** The statement's own expressions, without those of the statements in it. */
export function expressionsOf(statement: Statement): Expression[] {
  switch (statement.kind) {
    case "expression":
      return [statement.expression];
    case "initialise":
      return statement.initial.map(({ value }) => value);
    case "if":
      return [statement.test];
    case "loop":
      return [statement.test, statement.step].filter((each) => each !== undefined);
    case "switch":
    case "return":
      return statement.value ? [statement.value] : [];
    default:
      return [];
  }
}

/** Whether it is, or has within it, a statement that passes the test. */
export function contains(statement: Statement | undefined, test: (part: Statement) => boolean): boolean {
  if (!statement) return false;
  if (test(statement)) return true;
  if (statement.kind === "block") return statement.body.some((part) => contains(part, test));
  if (statement.kind === "if") return contains(statement.yes, test) || contains(statement.no, test);
  return (statement.kind === "loop" || statement.kind === "switch") && contains(statement.body, test);
}

/** The statement itself, and all those within it. */
export function* statementsIn(statement: Statement | undefined): Generator<Statement> {
  if (!statement) return;
  yield statement;
  if (statement.kind === "block") for (const part of statement.body) yield* statementsIn(part);
  if (statement.kind === "if") for (const part of [statement.yes, statement.no]) yield* statementsIn(part);
  if (statement.kind === "loop" || statement.kind === "switch") yield* statementsIn(statement.body);
}

export function isAssembly({ kind }: Statement): boolean {
  return kind === "asm";
}

/** A call in a `return` does not count, since the loop around it is left first. Assembly may call the BIOS. */
export function hasCalls(statement: Statement): boolean {
  const calls = (part: Statement): boolean => expressionsOf(part).some((each) => each.calls > 0);
  return contains(statement, (part) => isAssembly(part) || (part.kind !== "return" && calls(part)));
}
