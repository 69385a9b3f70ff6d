/** How the prompt speaks to its user: in the user's language, as far as the code page can show it. */

import { encodeDos, fromBytes } from "../../bios/codepage.ts";
import { type Language, type Pair, phrase } from "../program/language.ts";
import { bioskey } from "../turboc/bios.ts";
import { machine } from "../turboc/process.ts";
import { printf } from "../turboc/stdio.ts";

const CTRL_C = "\x03";
const ESCAPE = "\x1b";

/** The user has pressed Ctrl+C or Esc at a question. The command stops there. */
export class Cancelled extends Error {}

/** Unicode as the bytes that show it. Each byte fills a column, so such a text can be padded by its length. */
export function dosText(text: string): string {
  return fromBytes(encodeDos(text, machine().codePage));
}

export class Terminal {
  readonly #language: () => Language;

  /** The language may change while the prompt runs. */
  constructor(language: () => Language) {
    this.#language = language;
  }

  /** Code page 437 has no Chinese characters, so under it the prompt speaks English. */
  words(text: Pair, ...values: readonly (string | number)[]): string {
    const language = machine().codePage === 936 ? this.#language() : "en";
    return dosText(phrase(language, text, ...values));
  }

  /** Prints one line. */
  say(text: Pair, ...values: readonly (string | number)[]): void {
    printf("%s\n", this.words(text, ...values));
  }

  /** Asks a question. Any key but Y means no. */
  confirm(question: Pair, ...values: readonly (string | number)[]): boolean {
    printf("%s (Y/N)? ", this.words(question, ...values));
    const answer = readCharacter();
    const isYes = answer.toUpperCase() === "Y";
    printf(isYes ? "Y\n" : "N\n");
    if (answer === CTRL_C || answer === ESCAPE) throw new Cancelled();
    return isYes;
  }

  pause(): void {
    this.say(["Press any key to continue . . .", "请按任意键继续 . . ."]);
    const answer = readCharacter();
    if (answer === CTRL_C || answer === ESCAPE) throw new Cancelled();
  }
}

function readCharacter(): string {
  return String.fromCharCode(bioskey(0) & 0xff);
}
