/** Finds the loops whose counter cannot overflow, and so need not be brought into range at every turn. */
import type { FunctionCode, Statement, StatementOf, Value, ValueOf, Variable } from "../form/code.ts";
import { binary, store } from "../form/make.ts";
import { INT32 } from "../form/value-types.ts";
import { hasValue, replaceStatements, someStatement } from "../form/walk.ts";

const LARGEST_INT = 0x7fff;

function isVariable(value: Value, variable: Variable): boolean {
  return value.kind === "variable" && value.variable === variable;
}

/** The `int` in a register that passes the loop's opening test only while it is below the largest there is. */
function variableBelowLimit({ body }: StatementOf<"loop">): ValueOf<"variable"> | undefined {
  const exit = body.at(1);
  if (body.at(0)?.kind !== "line" || exit?.kind !== "if" || exit.no.at(0)?.kind !== "break") return undefined;
  if (exit.test.kind !== "binary") return undefined;
  const { operator, left, right } = exit.test;
  if (left.kind !== "variable" || left.variable.kind !== "local" || left.variable.register === undefined)
    return undefined;
  const isBelow = operator === "<" || (operator === "<=" && right.kind === "number" && right.value < LARGEST_INT);
  return isBelow && left.type.kind === "integer" && left.type.size === 2 ? left : undefined;
}

/** For `for (…; i < n; i++)`, if nothing else in the loop assigns to `i` and nothing jumps into it. */
function withoutWrapping(loop: StatementOf<"loop">): Statement {
  const counter = variableBelowLimit(loop);
  const [line, step] = loop.next;
  if (!counter || loop.next.length !== 2 || step.kind !== "evaluate") return loop;
  const { variable } = counter;
  const { value } = step;
  if (value.kind !== "update" || value.operator !== "++" || !isVariable(value.target, variable)) return loop;
  const changes = (part: Value): boolean =>
    (part.kind === "assign" || part.kind === "update") && isVariable(part.target, variable);
  if (someStatement(loop.body, (each) => each.kind === "label" || hasValue(each, changes))) return loop;
  return { ...loop, next: [line, store(counter, binary("+", counter, 1, INT32))] };
}

export function spareCounters(code: FunctionCode): FunctionCode {
  return {
    ...code,
    body: replaceStatements(code.body, (each) => (each.kind === "loop" ? withoutWrapping(each) : each)),
  };
}
