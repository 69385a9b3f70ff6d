/** How the manual is written down. A function's prototype is not here: it stands in its header. */
import type { Pair } from "../../program/language.ts";

/** The constants that one parameter takes, and what kind of picture shows each. */
export interface Constants {
  names: readonly string[];
  swatch?: "colour" | "fill" | "line" | "font";
}

/** Functions that are used together, and so share an example. */
export interface Topic {
  /** What each does. Words in `backquotes` are code. */
  functions: Readonly<Record<string, Pair>>;
  /** By the name of a parameter, in whichever of the functions has it. */
  fits?: Readonly<Record<string, Constants>>;
  /** The statements of `main`, after any declarations and a blank line. */
  example?: string;
  /** Set for an example that starts graphics itself. */
  startsGraphics?: boolean;
}

export function constants(names: string, swatch?: Constants["swatch"]): Constants {
  return { names: names.trim().split(/\s+/), swatch };
}

const DARK = "BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHTGRAY";
const BRIGHT = "DARKGRAY LIGHTBLUE LIGHTGREEN LIGHTCYAN LIGHTRED LIGHTMAGENTA YELLOW WHITE";

export const COLOURS: Constants = constants(`${DARK} ${BRIGHT}`, "colour");
export const DARK_COLOURS: Constants = constants(DARK, "colour");
