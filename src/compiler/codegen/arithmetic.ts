/** JavaScript for the operators that compute with two numbers. */
import { type Expression, type ExpressionOf, hasUpdate } from "../ast.ts";
import { sizeOf, type Type } from "../types.ts";
import { partsOf } from "./addresses.ts";
import { value } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { bare, wrapped } from "./values.ts";

type Binary = ExpressionOf<"binary">;

/** Each with its spelling in JavaScript. */
const COMPARISONS: ReadonlyMap<string, string> = new Map([
  ["<", "<"],
  [">", ">"],
  ["<=", "<="],
  [">=", ">="],
  ["==", "==="],
  ["!=", "!=="],
]);

/** The low bits of what these give depend only on the low bits of their operands. */
const MODULAR: ReadonlySet<string> = new Set(["+", "-", "*", "&", "|", "^"]);

export function isComparison(expression: Expression): expression is Binary {
  return expression.kind === "binary" && COMPARISONS.has(expression.operator);
}

function hasLowBits(type: Type, bytes: number): boolean {
  return (type.kind === "integer" || type.kind === "pointer") && type.size >= bytes;
}

/** The side that keeps more results of calls goes first. So does a `long` divisor, and a real that is compared with. */
function rightGoesFirst(frame: Frame, { operator, left, right }: Binary): boolean {
  // A variable needs no working out, so it is read last. So is an `i++` that has been put off.
  const isPlain = left.kind === "variable" || (left.kind === "update" && frame.known.has(left));
  if (isPlain && hasUpdate(right)) return true;
  if (right.calls === 0 || right.calls !== left.calls) return right.calls > left.calls;
  if (left.type.kind === "real") return COMPARISONS.has(operator) && frame.module.rules.comparedRealFirst === "right";
  return sizeOf(left.type) === 4 && (operator === "/" || operator === "%");
}

/** Writes both operands in Turbo C's order. */
function operands(frame: Frame, binary: Binary, write: (side: Expression) => string): { a: string; b: string } {
  const { left, right } = binary;
  if (rightGoesFirst(frame, binary)) {
    const { first, rest } = frame.before(write(right), () => write(left));
    return { a: rest, b: first };
  }
  const { first, rest } = frame.before(write(left), () => write(right));
  return { a: first, b: rest };
}

/** A product of two `long`s has more bits than a JavaScript number keeps, so it takes `Math.imul`. */
function modular(frame: Frame, binary: Binary, bytes: number): string {
  const { a, b } = operands(frame, binary, (side) => lowBits(frame, side, bytes));
  return binary.operator === "*" ? `Math.imul(${bare(a)}, ${bare(b)})` : `(${a} ${binary.operator} ${b})`;
}

/**
 * Code that is right in its lowest `bytes` bytes, for a user who throws the rest away. So `a + b + c` is brought into
 * range once, and not at all if it is stored in memory.
 */
export function lowBits(frame: Frame, expression: Expression, bytes: number): string {
  if (frame.known.has(expression) || !hasLowBits(expression.type, bytes)) return value(frame, expression);
  if (expression.kind === "binary" && MODULAR.has(expression.operator)) return modular(frame, expression, bytes);
  if (expression.kind === "cast" && hasLowBits(expression.operand.type, bytes)) {
    return lowBits(frame, expression.operand, bytes);
  }
  const isNearSum = expression.kind === "offset" && sizeOf(expression.type) === 2;
  return isNearSum ? partsOf(frame, expression).offset : value(frame, expression);
}

/** Code for a boolean. */
export function comparison(frame: Frame, binary: Binary): string {
  const { a, b } = operands(frame, binary, (side) => value(frame, side));
  return `(${a} ${COMPARISONS.get(binary.operator)} ${b})`;
}

function shift({ operator, right, type }: Binary, a: string, b: string): string {
  // A `long` is shifted a bit at a time, so a count of 32 or more is not cut to five bits as the processor's is.
  const isSmall = right.kind === "number" && right.value >= 0 && right.value < 32;
  if (sizeOf(type) === 4 && !isSmall) return `run.shiftLong(${bare(a)}, ${bare(b)}, ${operator === "<<"})`;
  const fillsWithZeros = operator === ">>" && type.kind === "integer" && type.unsigned;
  return `(${a} ${fillsWithZeros ? ">>>" : operator} ${b})`;
}

export function arithmetic(frame: Frame, binary: Binary): string {
  const { operator, right, type, token } = binary;
  if (type.kind !== "real" && MODULAR.has(operator)) return wrapped(modular(frame, binary, sizeOf(type)), type);
  const { a, b } = operands(frame, binary, (side) => value(frame, side));
  if (operator === "<<" || operator === ">>") return wrapped(shift(binary, a, b), type);
  const isDivision = operator === "/" || operator === "%";
  const mayBeZero = right.kind !== "number" || right.value === 0;
  // Under DOSBox a real goes on as an infinity, and programs that work out the slope of an upright line rely on it.
  const faults = type.kind !== "real" || frame.module.checked;
  const operand = isDivision && mayBeZero && faults ? `(${b} || run.divisionByZero(${frame.site(token)}))` : b;
  return wrapped(`(${a} ${operator} ${operand})`, type);
}
