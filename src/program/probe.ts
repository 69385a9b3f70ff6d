/** How a debugger watches a program. Only the traced edition of a program calls a probe; the plain one pays nothing. */
import type { Pair } from "./language.ts";

/** A place in a program's source. Lines count from 1. */
export interface Site {
  readonly file: string;
  readonly line: number;
}

/** A fault of a running program, such as a division by zero. */
export interface Mishap {
  readonly site: Site;
  readonly text: Pair;
}

/** The compiler calls a source file by its path, and a header by the name that it was included with. */
export function isNameOf(name: string, path: string): boolean {
  const spelled = name.includes("/") ? path : path.slice(path.lastIndexOf("/") + 1);
  return name.toUpperCase() === spelled.toUpperCase();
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
  /** A fault has ended the run. The functions that were running are not left, so they can still be looked at. */
  fault?(mishap: Mishap): void;
}
