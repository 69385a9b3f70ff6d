/**
 * `setjmp`. JavaScript cannot return twice from a call, so `longjmp` comes back to a label put before the statement
 * that called `setjmp`. That statement then runs again, and this time `setjmp` gives the value of the jump.
 */
import { childrenOf, type Expression, type Label, type Statement } from "../ast.ts";
import type { Linked } from "../linker.ts";
import { expressionsOf } from "./shapes.ts";

function callsSetjmp(linked: Linked, expression: Expression): boolean {
  if (expression.kind === "variable") return linked.library.get(expression.entity)?.name === "setjmp";
  return childrenOf(expression).some((child) => callsSetjmp(linked, child));
}

function withParts(statement: Statement, change: (part: Statement) => Statement): Statement {
  if (statement.kind === "block") return { ...statement, body: statement.body.map(change) };
  if (statement.kind === "if")
    return { ...statement, yes: change(statement.yes), no: statement.no && change(statement.no) };
  if (statement.kind === "loop" || statement.kind === "switch") return { ...statement, body: change(statement.body) };
  return statement;
}

/** Gives a function's body with those labels in it, and adds them to `landings`. */
export function withLandings(linked: Linked, body: Statement, landings: Set<Label>): Statement {
  const mark = (original: Statement): Statement => {
    const statement = withParts(original, mark);
    if (!expressionsOf(statement).some((each) => callsSetjmp(linked, each))) return statement;
    const { token } = statement;
    const label: Label = { token, placed: true };
    const landing: Statement = { kind: "label", token, label };
    landings.add(label);
    if (statement.kind !== "loop" || statement.testsFirst) return { kind: "block", token, body: [landing, statement] };
    return { ...statement, body: { kind: "block", token, body: [statement.body, landing] } };
  };
  const isUsed = [...linked.library.values()].some(({ name }) => name === "setjmp");
  return isUsed ? mark(body) : body;
}
