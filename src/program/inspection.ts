/** What a debugger may ask of a compiled program, and the answers, as plain data. */
import type { Pair } from "./language.ts";
import type { Site } from "./probe.ts";

/** What the user is looking at. */
export interface Query {
  /** The call whose variables are wanted: 0 for the innermost, 1 for its caller, and so on. */
  frame: number;
  /** Expressions, as seen from that call. */
  watches: readonly string[];
  /** The paths of the variables that are open. */
  open: readonly string[];
}

export const NO_QUERY: Query = { frame: 0, watches: [], open: [] };

/** A variable, a part of one, or a watch. */
export interface Variable {
  /** The same from one stop to the next. */
  path: string;
  name: string;
  type: string;
  value: string;
  /** Whether it had another value at the stop before. */
  changed: boolean;
  /** Whether it has parts, or points to something. */
  opens: boolean;
  /** Only while it is open. */
  members?: Variable[];
  /** Why it has no value. */
  problem?: Pair;
}

/** The variables of one pair of braces. */
export interface Block {
  /** The line of the opening brace. The function's own block, which has its parameters too, has none. */
  line: number | undefined;
  variables: Variable[];
}

/** A call in progress. */
export interface FrameView {
  /** Such as `add(n = 2)`. */
  text: string;
  name: string;
  site: Site;
}

export interface Inspection {
  /** The innermost first. Of a deep recursion only the innermost are listed, and `depth` counts all. */
  frames: FrameView[];
  depth: number;
  /** Of the call that was asked for, the innermost first. */
  blocks: Block[];
  globals: Variable[];
  watches: Variable[];
}

/** All of a program's values at one moment. */
export interface Values {
  memory: Uint8Array;
  /** Those of the variables that are not in memory, by the number of their call. */
  registers: ReadonlyMap<number, readonly number[]>;
}

/** The calls that were in progress at one moment. They can be inspected later, given the memory of that moment. */
export interface CallsCopy {
  inspect(memory: Uint8Array, query: Query, before?: Values): Inspection;
}

/** Looking changes nothing, and takes no machine time. */
export interface Watcher {
  /** The lines at which the program can stand. */
  readonly stops: readonly Site[];
  /** A copy, with which a later inspection can compare. */
  copyValues(): Values;
  copyCalls(): CallsCopy;
  inspect(query: Query, before?: Values): Inspection;
  /** Whether the expression is true where the program stands, or else why it has no value. */
  test(condition: string): boolean | Pair;
}
