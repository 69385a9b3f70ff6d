/** Gathers refusals and warnings, with their mends. */
import { type Pair, phrase } from "../../program/language.ts";
import { type Detail, type Diagnostic, type Edit, errorAt, type Mend, type Place } from "../diagnostics.ts";
import type { Token } from "../lexer.ts";
import { MENDS, REFUSALS, WARNINGS } from "./messages.ts";

type RefusalCode = keyof typeof REFUSALS;
type WarningKey = keyof typeof WARNINGS;

function inBothLanguages(pair: Pair, details: readonly Detail[]): Diagnostic["message"] {
  return { en: phrase("en", pair, ...details), zh: phrase("zh", pair, ...details) };
}

export function endOf({ offset, length }: Place): number {
  return offset + length;
}

export function insertion(at: number, insert: string): Edit {
  return { from: at, to: at, insert };
}

/** Of the text from the one place to the other, both included. */
export function replacement(first: Place, last: Place, insert: string): Edit {
  return { from: first.offset, to: endOf(last), insert };
}

export function mendOf({ source }: Place, edits: readonly Edit[], title: keyof typeof MENDS, detail = ""): Mend {
  return { title: inBothLanguages(MENDS[title], [detail]), source, edits };
}

/** A token that a macro has made stands in no text that could be changed. */
export function isWritten(token: Token): boolean {
  return token.ancestry === undefined;
}

export function respelling(token: Token, text: string): Mend | undefined {
  return isWritten(token) ? mendOf(token, [replacement(token, token, text)], "write", text) : undefined;
}

export class Findings {
  readonly all: Diagnostic[] = [];
  /** The real compiler's name. */
  readonly #title: string;

  constructor(title: string) {
    this.#title = title;
  }

  refuse(at: Place, code: RefusalCode, details: readonly Detail[] = [], mend?: Mend): void {
    if (at.source.system) return;
    const message = inBothLanguages(REFUSALS[code], [this.#title, ...details]);
    this.all.push({ ...errorAt(at, message, code), severity: "refusal", mend });
  }

  warn(at: Place, key: WarningKey, ...details: Detail[]): void {
    if (at.source.system) return;
    const [code] = key.split("/");
    this.all.push({ ...errorAt(at, inBothLanguages(WARNINGS[key], details), code), severity: "warning" });
  }
}
