/** Characters that have no key, as a DOS input method delivers them: a byte at a time, with no scan code. */
import { type CodePage, encodeCharacter } from "./codepage.ts";

/** The same bytes that the character has in a string of the program's. Undefined if the PC cannot type it. */
export function typedBytes(character: string, codePage: CodePage): number[] | undefined {
  const bytes = encodeCharacter(character, codePage) ?? encodeCharacter(character, 437);
  // The byte of ♥ would be taken for Ctrl+C.
  return bytes && (bytes[0] >= 0x80 || character < "\x80") ? bytes : undefined;
}
