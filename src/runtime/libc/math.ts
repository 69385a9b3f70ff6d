/** `math.h`, in the host's doubles. */

import { DOUBLE, INT } from "../../compiler/types.ts";
import { memory } from "../runtime.ts";
import { scaleReal, splitReal } from "../scalars.ts";
import { defines, type Group, type Header } from "./binding.ts";
import { setErrno } from "./handles.ts";
import { ERRORS } from "./small-headers.ts";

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

/** `stdlib.h` has these too. */
export const magnitudes: Group = {
  cost: 10,
  functions: {
    "int abs(int)": Math.abs,
    "long labs(long)": Math.abs,
    "double atof(const char *)": (text: string) => Number(REAL_PREFIX.exec(text)?.[0] ?? 0),
  },
};

const reals: Group = {
  cost: 150,
  functions: {
    ...Object.fromEntries(UNARY.map((name) => [`double ${name}(double)`, guarded(Math[name])])),
    "double fabs(double)": Math.abs,
    "double atan2(double, double)": Math.atan2,
    "double hypot(double, double)": Math.hypot,
    "double pow(double, double)": guarded(power),
    "double pow10(int)": guarded((exponent) => Number(`1e${exponent}`)),
    "double fmod(double, double)": (x: number, y: number) => x % y || 0,
    "double ldexp(double, int)": guarded(scaleReal),
    "double frexp(double, int *)": (x: number, address: number) => {
      const [fraction, exponent] = splitReal(x);
      memory().store(address, INT, exponent);
      return fraction;
    },
    "double modf(double, double *)": (x: number, address: number) => {
      memory().store(address, DOUBLE, Math.trunc(x));
      return x - Math.trunc(x);
    },
    "double poly(double, int, double *)": (x: number, degree: number, address: number) => {
      let sum = 0;
      for (let at = degree; at >= 0; at--) sum = sum * x + memory().load(address + DOUBLE.size * at, DOUBLE);
      return sum;
    },
  },
};

const { E, PI, LN2, LN10, LOG2E, LOG10E, SQRT2, SQRT1_2 } = Math;

export const math: Header = {
  text: defines({
    ...{ M_E: E, M_LOG2E: LOG2E, M_LOG10E: LOG10E, M_LN2: LN2, M_LN10: LN10, M_SQRT2: SQRT2, M_SQRT_2: SQRT1_2 },
    ...{
      M_PI: PI,
      M_PI_2: PI / 2,
      M_PI_4: PI / 4,
      M_1_PI: 1 / PI,
      M_2_PI: 2 / PI,
      M_1_SQRTPI: PI ** -0.5,
      M_2_SQRTPI: 2 * PI ** -0.5,
    },
    ...{ HUGE_VAL: Number.MAX_VALUE, EDOM: ERRORS.EDOM, ERANGE: ERRORS.ERANGE },
  }),
  groups: [magnitudes, reals],
};
