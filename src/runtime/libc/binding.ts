/**
 * How the library is written down. Each function stands under its name. Its prototype, in `src/compiler/include/`,
 * says how it is called:
 *
 *   a number                 arrives as a number
 *   `const char *`           as a string of bytes, unless its group `keepsAddresses`
 *   a pointer to a function  as its bits, for `callBack`
 *   any other pointer        as a linear address; a null one as `NULL`
 *   `...`                    as the linear address of the further arguments, for `ArgumentList`
 *
 * A pointer is returned as a linear address, and so is a struct.
 */
import { STATIC_TEXT } from "../layout.ts";
import { memory } from "../runtime.ts";

export type Implementation = (...args: never[]) => unknown;

export interface Group {
  /** The steps that a call of any of its functions takes. */
  cost: number;
  /** For functions that need to know where a string is, and not only what it says. */
  keepsAddresses?: boolean;
  functions: Readonly<Record<string, Implementation>>;
}

const MAX_STATIC_TEXT = 255;

/** Leaves a string in the library's own buffer, until the next function that does so. */
export function staticText(text: string, address: number = STATIC_TEXT): number {
  return memory().setString(address, text.slice(0, MAX_STATIC_TEXT));
}
