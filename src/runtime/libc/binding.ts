/**
 * How the library is written down. Each function stands under its C prototype, which goes into its headers and also
 * says how it is called: a `const char *` arrives as a string of bytes, any other pointer as a linear address, and
 * `...` as the address of the further arguments. A pointer is returned as a linear address, and so is a struct.
 */
import { DATA, STATIC_TEXT } from "../layout.ts";
import { memory } from "../runtime.ts";

export type Implementation = (...args: never[]) => unknown;

/** Functions that are declared together, and the steps that a call of one takes. */
export interface Group {
  cost: number;
  functions: Readonly<Record<string, Implementation>>;
}

export interface Header {
  /** Its types and macros. */
  text?: string;
  groups?: readonly Group[];
}

export function defines(values: Readonly<Record<string, number | string>>): string {
  return Object.entries(values)
    .map(([name, value]) => `#define ${name} ${value}\n`)
    .join("");
}

/** The numbers among a module's exports, as enum constants, which a program may declare for itself. */
export function enumOf(exports: object): string {
  const numbers = Object.entries(exports).filter(([, value]) => typeof value === "number");
  return `enum { ${numbers.map(([name, value]) => `${name} = ${value}`).join(", ")} };\n`;
}

/** Leaves a string in the library's own buffer, until the next function that does so. */
export function staticText(text: string, offset: number = STATIC_TEXT): number {
  return memory().setString(DATA + offset, text.slice(0, 255));
}
