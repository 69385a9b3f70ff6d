/**
 * All that differs between the two compilers. Code asks this table for a rule, and never which dialect it is in,
 * so that every difference can be read here. Each row was found by running a probe under both.
 */

/** Turbo C 2.0 and Turbo C++ 3.0. */
export const DIALECT_NAMES = ["tc2", "tc3"] as const;

export type Dialect = (typeof DIALECT_NAMES)[number];

export const DEFAULT_DIALECT: Dialect = "tc2";

export interface DialectRules {
  readonly title: string;

  // graphics.h
  /** Where in `fonts/` its stroke fonts are: four for 2.0, and ten, with other heights and advances, for 3.0. */
  readonly fontFolder: string;

  // stdlib.h
  /** `random(n)` is the remainder of `rand()` by n, or `rand()` scaled down to the range 0 to n - 1. */
  readonly random: "remainder" | "scaled";
}

export const DIALECTS: Readonly<Record<Dialect, DialectRules>> = {
  tc2: {
    title: "Turbo C 2.0",
    fontFolder: "",
    random: "remainder",
  },
  tc3: {
    title: "Turbo C++ 3.0",
    fontFolder: "tc3/",
    random: "scaled",
  },
};
