/** Which operand of an operator Turbo C works out first. That is the left one, unless this pass says otherwise. */
import type { DialectRules } from "../../program/dialect.ts";
import type { FunctionCode, Value, ValueOf } from "../form/code.ts";
import { isComparison, operandsOf, replaceStatements, someValue, withOperands, withValues } from "../form/walk.ts";
import type { PassContext } from "./context.ts";

/** Whether `++`, `+=` or one of their kin is anywhere in it. */
export function hasUpdate(value: Value): boolean {
  return someValue(value, ({ kind }) => kind === "update");
}

/** 0 without a call; otherwise how many results of calls must be kept at once. */
function resultsKept(value: Value): number {
  if (value.kind === "call") return 1;
  let most = 0;
  for (const operand of operandsOf(value)) {
    const kept = resultsKept(operand);
    most = kept > 0 && kept === most ? most + 1 : Math.max(most, kept);
  }
  return most;
}

/** The side that keeps more results of calls goes first. So does a `long` divisor, and a real that is compared with. */
function rightGoesFirst(binary: ValueOf<"binary">, rules: DialectRules): boolean {
  const { operator, left, right } = binary;
  // A variable needs no working out, so it is read last.
  if (left.kind === "variable" && hasUpdate(right)) return true;
  const keptOnRight = resultsKept(right);
  if (keptOnRight === 0) return false;
  const keptOnLeft = resultsKept(left);
  if (keptOnRight !== keptOnLeft) return keptOnRight > keptOnLeft;
  if (left.type.kind === "real") return isComparison(binary) && rules.comparedRealFirst === "right";
  return left.type.size === 4 && (operator === "/" || operator === "%");
}

export function orderOperands(code: FunctionCode, { linked }: PassContext): FunctionCode {
  const order = (value: Value): Value => {
    const goesFirst = value.kind === "binary" && rightGoesFirst(value, linked.rules);
    return withOperands(goesFirst ? { ...value, rightFirst: true } : value, order);
  };
  return { ...code, body: replaceStatements(code.body, (statement) => withValues(statement, order)) };
}
