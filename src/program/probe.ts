/** How a debugger watches a program. Only the traced edition of a program calls a probe; the plain one pays nothing. */

/** A place in a program's source. Lines count from 1. */
export interface Site {
  readonly file: string;
  readonly line: number;
}

/** Any of these may block for as long as the user likes, or throw to end the run. */
export interface Probe {
  /** One of the program's own functions has been entered. `site` is its definition. */
  enter(name: string, args: readonly unknown[], site: Site): void;
  /** The function entered last has returned, or been unwound. */
  leave(): void;
  /** The program is about to call the library. */
  call(name: string, args: readonly unknown[], site: Site): void;
  /** That call has returned. */
  result(value: unknown): void;
  /** A statement is about to run. The games say so only where they call a function of their own. */
  line(site: Site): void;
}

/** A variable as a debugger shows it: an array or a struct has members, anything else a value. */
export interface Variable {
  name: string;
  type: string;
  value: string;
  members?: Variable[];
}

export interface Variables {
  globals: Variable[];
  /** Those of the function that is running. */
  locals: Variable[];
}
