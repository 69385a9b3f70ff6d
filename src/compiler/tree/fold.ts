/** Arithmetic on constants, with the results that the generated code would give. */
import { bitsOf, type ScalarType } from "../types.ts";

/** The value that a variable of the type holds once `value` is stored in it. */
export function wrap(value: number, scalar: ScalarType): number {
  const type = bitsOf(scalar);
  if (type.kind === "real") return type.size === 4 ? Math.fround(value) : value;
  const spare = 32 - 8 * type.size;
  return type.unsigned ? (value << spare) >>> spare : (value << spare) >> spare;
}

const OPERATIONS: Readonly<Record<string, (a: number, b: number, type: ScalarType) => number | boolean>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b, type) => (type.kind === "real" ? a * b : Math.imul(a, b)),
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => (a < 0 ? a >> b : a >>> b),
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

/** Undefined for a division by zero, which is left to fail when it runs. */
export function fold(operator: string, a: number, b: number, type: ScalarType): number | undefined {
  if (b === 0 && (operator === "/" || operator === "%")) return undefined;
  return wrap(Number(OPERATIONS[operator](a, b, type)), type);
}
