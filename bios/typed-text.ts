/** Text as the keyboard delivers it. */
import { type CodePage, encodeCharacter } from "./codepage.ts";
import { keyCode, keyOfCharacter } from "./scancodes.ts";

const KEY_NAMES: Readonly<Record<string, string | undefined>> = {
  "\n": "Enter",
  "\t": "Tab",
  "\b": "Backspace",
  "\x1b": "Escape",
};

/**
 * The words that a character puts into the ring, if the PC has the character. One that has no key comes as its bytes
 * with no scan code, as from a DOS input method: the same bytes that it has in a string of the program's.
 */
export function keysOfCharacter(character: string, codePage: CodePage): number[] | undefined {
  const name = KEY_NAMES[character];
  if (name) return [keyCode(name)];
  const key = keyOfCharacter(character);
  return key ? [key.code] : (encodeCharacter(character, codePage) ?? encodeCharacter(character, 437));
}
