/**
 * On a PC faster than it expected, Turbo C 2.0's `delay` ran hundreds of times too fast, and authors made up for it
 * with huge arguments. Such a program needs a divisor to run as its author saw it.
 */
import { childrenOf, type Expression } from "./ast.ts";

/** `delay` takes an `unsigned`. */
const MOST_MS = 0xffff;
const HUGE_MS = 5000;
/** What the program's typical pause is taken to have been. */
const TYPICAL_MS = 120;
const DIVISORS = [50, 100, 250, 500];

/** The largest number in an argument, or among the initial values of its variables. */
function magnitude(expression: Expression): number {
  if (expression.kind === "number")
    return expression.value < 0 ? expression.value & MOST_MS : Math.min(expression.value, MOST_MS);
  if (expression.kind !== "variable") return Math.max(0, ...childrenOf(expression).map(magnitude));
  const first = expression.entity.initial?.at(0);
  return first ? magnitude(first.value) : 0;
}

export function suggestDivisor(delays: readonly Expression[]): number | undefined {
  const sizes = delays.map(magnitude).filter((size) => size > 0);
  const median = sizes.sort((a, b) => a - b)[sizes.length >> 1];
  if (sizes.length === 0 || median < HUGE_MS) return undefined;
  return DIVISORS.findLast((divisor) => divisor * TYPICAL_MS <= median) ?? DIVISORS[0];
}
