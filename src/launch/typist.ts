/** Types a text for a program, a key each time that it waits for one, so that no key is lost or comes too soon. */
import { toBytes } from "../../bios/codepage.ts";
import type { Machine } from "../../bios/machine.ts";
import { keyCode, keyOfCharacter } from "../../bios/scancodes.ts";

const KEY_NAMES: Readonly<Record<string, string>> = { "\n": "Enter", "\t": "Tab", "\b": "Backspace", "\x1b": "Escape" };

/** The words that a character puts into the ring. One that has no key comes as bytes, as from an input method. */
function codesOf(character: string, { codePage }: Machine): number[] {
  if (character in KEY_NAMES) return [keyCode(KEY_NAMES[character])];
  const key = keyOfCharacter(character);
  return key ? [key.code] : toBytes(character, codePage);
}

export class Typist {
  /** The next one last. */
  readonly #characters: string[];

  constructor(text: string) {
    this.#characters = [...text.replace(/\r\n?/g, "\n")].reverse();
  }

  /** Whether there is a key to type, and the program is waiting for it. */
  isAwaited(_machine: Machine, forKey: boolean): boolean {
    return this.#characters.length > 0 && forKey;
  }

  type(machine: Machine): void {
    for (const code of codesOf(this.#characters.pop() ?? "", machine)) {
      machine.keyboard.push(code);
      machine.keyboard.release(code >> 8);
    }
  }
}
