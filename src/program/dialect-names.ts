/** The page needs these for its first screen, and not the table of rules in `dialect.ts`. */

/** Turbo C 2.0 and Turbo C++ 3.0. */
export const DIALECT_NAMES = ["tc2", "tc3"] as const;

export type Dialect = (typeof DIALECT_NAMES)[number];

export const DEFAULT_DIALECT: Dialect = "tc2";
