/** What `math.h` does with an argument out of range: it says so on standard error, sets `errno`, and carries on. */
import { fputs } from "../../turboc/stdio.ts";
import { setErrno } from "./errors.ts";
import { byHandle } from "./handles.ts";

/** SING is a singularity, such as `log(0)`. */
export type MathError = "DOMAIN" | "SING" | "OVERFLOW";

const STANDARD_ERROR = 2;

/** Gives the value that the program gets in place of `result`: the largest double for an infinite one. */
export function mathError(name: string, error: MathError, result: number): number {
  fputs(`${name}: ${error} error\n`, byHandle(STANDARD_ERROR));
  setErrno(error === "OVERFLOW" ? "ERANGE" : "EDOM");
  return Math.max(-Number.MAX_VALUE, Math.min(result, Number.MAX_VALUE));
}

/** The function, reporting each result that is not a finite number. `infinite` is what an infinite one is called. */
export function guarded(
  name: string,
  compute: (x: number, y: number) => number,
  infinite: MathError = "OVERFLOW",
): (x: number, y: number) => number {
  return (x, y) => {
    const result = compute(x, y);
    if (Number.isFinite(result)) return result;
    return mathError(name, Number.isNaN(result) ? "DOMAIN" : infinite, result);
  };
}
