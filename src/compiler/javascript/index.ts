/** The back end: prints a function that has been through the passes, and hands the text to the host. */
import type { FunctionCode } from "../form/code.ts";
import { printFunction } from "./functions.ts";
import type { Surroundings } from "./names.ts";

/** All that generated code knows of the world outside it; see `names.ts`. */
const OUTER_NAMES = [
  "run",
  "memory",
  "near",
  "far",
  "theMemory",
  "theNearView",
  "theFarView",
  "pointers",
  "bounds",
  "hooks",
  "link",
  "cpu",
  "flags",
  "alu",
  "decimals",
  "bus",
  "strings",
] as const;

export type Environment = Partial<Record<(typeof OUTER_NAMES)[number], unknown>>;

/** Its first argument is its `frame`. */
export type Generated = (frame: number, ...args: unknown[]) => number;

/** Gives the function for one run. */
export type Instantiate = (environment: Environment) => Generated;

export function generate(name: string, code: FunctionCode, surroundings: Surroundings): Instantiate {
  const make = new Function(...OUTER_NAMES, printFunction(name, code, surroundings));
  return (environment) => make(...OUTER_NAMES.map((each) => environment[each]));
}
