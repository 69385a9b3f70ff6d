/** `math.h`, in the host's doubles. */

import { memory } from "../runtime.ts";
import { DOUBLE, INT, scaleReal, splitReal } from "../scalars.ts";
import type { Group } from "./binding.ts";
import { setErrno } from "./errors.ts";

export const REAL_PREFIX = /^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?/;

/** A result that is undefined is 0, and one out of range is the largest double. Either sets `errno`. */
function guarded(compute: (x: number, y: number) => number): (x: number, y: number) => number {
  return (x, y) => {
    const result = compute(x, y);
    if (Number.isFinite(result)) return result;
    setErrno(Number.isNaN(result) ? "EDOM" : "ERANGE");
    return Math.sign(result) * Number.MAX_VALUE || 0;
  };
}

/** The host's `**` may miss by one bit, which would make `(int)pow(10, 2)` 99. */
function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent) || Math.abs(exponent) > 64) return base ** exponent;
  let result = 1;
  for (let count = 0; count < Math.abs(exponent); count++) result *= base;
  return exponent < 0 ? 1 / result : result;
}

const UNARY = [
  "sin",
  "cos",
  "tan",
  "asin",
  "acos",
  "atan",
  "sinh",
  "cosh",
  "tanh",
  "exp",
  "log",
  "log10",
  "sqrt",
  "floor",
  "ceil",
] as const;

const magnitudes: Group = {
  cost: 10,
  functions: {
    abs: Math.abs,
    labs: Math.abs,
    atof: (text: string) => Number(REAL_PREFIX.exec(text)?.[0] ?? 0),
  },
};

const reals: Group = {
  cost: 150,
  functions: {
    ...Object.fromEntries(UNARY.map((name) => [name, guarded(Math[name])])),
    fabs: Math.abs,
    atan2: Math.atan2,
    hypot: Math.hypot,
    pow: guarded(power),
    pow10: guarded((exponent) => Number(`1e${exponent}`)),
    fmod: (x: number, y: number) => x % y || 0,
    ldexp: guarded(scaleReal),
    frexp: (x: number, address: number) => {
      const [fraction, exponent] = splitReal(x);
      memory().store(address, INT, exponent);
      return fraction;
    },
    modf: (x: number, address: number) => {
      memory().store(address, DOUBLE, Math.trunc(x));
      return x - Math.trunc(x);
    },
    poly: (x: number, degree: number, address: number) => {
      let sum = 0;
      for (let at = degree; at >= 0; at--) sum = sum * x + memory().load(address + DOUBLE.size * at, DOUBLE);
      return sum;
    },
  },
};

export const MATH: readonly Group[] = [magnitudes, reals];
