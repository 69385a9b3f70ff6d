/** The page needs these for its first screen, and not the table of rules in `dialect.ts`. */

/** Turbo C 2.0, Turbo C++ 3.0 and Borland C++ 3.1. */
export const DIALECT_NAMES = ["tc2", "tc3", "bc31"] as const;

export type Dialect = (typeof DIALECT_NAMES)[number];

export const DEFAULT_DIALECT: Dialect = "tc2";
