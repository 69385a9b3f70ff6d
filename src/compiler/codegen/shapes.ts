/** Questions about a statement's shape, which decide how it is written. */
import type { Statement, StatementOf } from "../ast.ts";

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

export function hasCalls(statement: Statement | undefined): boolean {
  switch (statement?.kind) {
    case "expression":
      return statement.expression.calls > 0;
    case "initialise":
      return statement.initial.some(({ value }) => value.calls > 0);
    case "block":
      return statement.body.some(hasCalls);
    case "if":
      return statement.test.calls > 0 || hasCalls(statement.yes) || hasCalls(statement.no);
    case "loop":
      return Boolean(statement.test?.calls || statement.step?.calls) || hasCalls(statement.body);
    case "switch":
      return statement.value.calls > 0 || hasCalls(statement.body);
    default:
      return false;
  }
}
