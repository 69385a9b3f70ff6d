/** `math.h`, in the host's doubles. */

import { rules } from "../../turboc/process.ts";
import { memory, perRun, runtime } from "../runtime.ts";
import { DOUBLE, INT, LONG_DOUBLE, type Scalar, scaleReal, splitReal } from "../scalars.ts";
import type { Group } from "./binding.ts";
import { guarded, mathError } from "./math-errors.ts";

export const REAL_PREFIX = /^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?/;

/** The host's `**` may miss by one bit, which would make `(int)pow(10, 2)` 99. */
function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent) || Math.abs(exponent) > 64) return base ** exponent;
  let result = 1;
  for (let count = 0; count < Math.abs(exponent); count++) result *= base;
  return exponent < 0 ? 1 / result : result;
}

function pow(base: number, exponent: number): number {
  const result = power(base, exponent);
  if (base === 0 && exponent <= 0) return mathError("pow", "DOMAIN", result);
  if (Number.isFinite(result)) return result;
  const { powErrorsNameLogAndExp } = rules();
  if (Number.isNaN(result)) return mathError(powErrorsNameLogAndExp ? "log" : "pow", "DOMAIN", result);
  return mathError(powErrorsNameLogAndExp ? "exp" : "pow", "OVERFLOW", result);
}

function atan2(y: number, x: number): number {
  return x === 0 && y === 0 ? mathError("atan2", "DOMAIN", Number.NaN) : Math.atan2(y, x);
}

/** Stores the whole part at `address`. */
function fractionOf(x: number, address: number, type: Scalar): number {
  memory().store(address, type, Math.trunc(x));
  return x - Math.trunc(x);
}

const UNARY = ["sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "sqrt"] as const;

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
    ...Object.fromEntries(UNARY.map((name) => [name, guarded(name, Math[name])])),
    log: guarded("log", Math.log, "SING"),
    log10: guarded("log10", Math.log10, "SING"),
    floor: Math.floor,
    ceil: Math.ceil,
    fabs: Math.abs,
    atan2,
    hypot: Math.hypot,
    pow,
    pow10: (exponent: number) => Math.min(Number(`1e${exponent}`), Number.MAX_VALUE),
    fmod: (x: number, y: number) => x % y || 0,
    ldexp: guarded("ldexp", scaleReal),
    frexp: (x: number, address: number) => {
      const [fraction, exponent] = splitReal(x);
      memory().store(address, INT, exponent);
      return fraction;
    },
    modf: (x: number, address: number) => fractionOf(x, address, DOUBLE),
    modfl: (x: number, address: number) => fractionOf(x, address, LONG_DOUBLE),
    poly: (x: number, degree: number, address: number) => {
      let sum = 0;
      for (let at = degree; at >= 0; at--) sum = sum * x + memory().load(address + DOUBLE.size * at, DOUBLE);
      return sum;
    },
  },
};

export const MATH: readonly Group[] = [magnitudes, reals];

/** The control word that a program starts with. */
const CONTROL_WORD = 0x1332;
/** Its bits that choose how results are rounded. The others say what raises an exception, and here nothing does. */
const ROUNDING = 0x0f00;

const coprocessor = perRun(() => ({ controlWord: CONTROL_WORD }));

function _control87(bits: number, mask: number): number {
  const state = coprocessor();
  state.controlWord = (state.controlWord & ~mask) | (bits & mask);
  if ((state.controlWord ^ CONTROL_WORD) & ROUNDING) runtime().pc.lacks("_control87 (another rounding)");
  return state.controlWord;
}

function _fpreset(): void {
  coprocessor().controlWord = CONTROL_WORD;
}

/** `float.h` */
export const COPROCESSOR: Group = { cost: 10, functions: { _control87, _fpreset } };
