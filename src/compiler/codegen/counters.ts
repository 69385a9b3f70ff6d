/** Finds the loops whose counter cannot overflow, and so need not be brought into range at every turn. */
import { childrenOf, type Entity, type Expression, type StatementOf } from "../ast.ts";
import { contains, expressionsOf } from "./shapes.ts";

const LARGEST_INT = 0x7fff;

function changes(expression: Expression, entity: Entity): boolean {
  const target = expression.kind === "assign" || expression.kind === "update" ? expression.target : undefined;
  if (target?.kind === "variable" && target.entity === entity) return true;
  return childrenOf(expression).some((child) => changes(child, entity));
}

/** The `int` that passes the test only while it is below the largest there is. */
function variableBelowLimit(test: Expression): Entity | undefined {
  if (test.kind !== "binary" || test.left.kind !== "variable") return undefined;
  const { operator, left, right } = test;
  if (left.type.kind !== "integer" || left.type.size !== 2) return undefined;
  const isBelow = operator === "<" || (operator === "<=" && right.kind === "number" && right.value < LARGEST_INT);
  return isBelow && !changes(right, left.entity) ? left.entity : undefined;
}

/** The `i` of `for (…; i < n; i++)`, if nothing else in the loop assigns to it. */
export function safeCounter({ test, step, body, testsFirst }: StatementOf<"loop">): Entity | undefined {
  const counter = test && testsFirst ? variableBelowLimit(test) : undefined;
  if (!counter || step?.kind !== "update" || step.token.text !== "++") return undefined;
  if (step.target.kind !== "variable" || step.target.entity !== counter) return undefined;
  const mayGetRound = contains(body, (part) => {
    return part.kind === "label" || expressionsOf(part).some((each) => changes(each, counter));
  });
  return mayGetRound ? undefined : counter;
}
