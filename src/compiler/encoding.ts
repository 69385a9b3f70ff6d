/** From a file's bytes to Unicode, and from a string literal's characters back to the bytes that DOS would hold. */
import {
  type CodePage,
  decodeDos,
  decodeUnicode,
  encodeCharacter,
  fromBytes,
  isGbkPair,
  isGbPair,
} from "../../bios/codepage.ts";

const CTRL_Z = "\x1a";

/** Chinese comes in pairs of different high bytes; frames in code page 437 come singly, or as runs of one byte. */
function looksChinese(bytes: Uint8Array): boolean {
  let evidence = 0;
  for (let at = 0; at < bytes.length; at++) {
    const [byte, next] = [bytes[at], bytes[at + 1]];
    if (byte < 0x80) continue;
    if (!isGbPair(byte, next)) evidence -= 2;
    else if (byte !== next) evidence++;
    else if (byte !== 0xa1) evidence--;
    if (isGbkPair(byte, next)) at++;
  }
  return evidence > 0;
}

/** UTF-16 that has lost its byte order mark still has a zero in its first character. */
function withMark(bytes: Uint8Array): Uint8Array {
  if (bytes.length < 2 || (bytes[0] === 0) === (bytes[1] === 0)) return bytes;
  const marked = new Uint8Array(bytes.length + 2);
  marked.set(bytes[0] === 0 ? [0xfe, 0xff] : [0xff, 0xfe]);
  marked.set(bytes, 2);
  return marked;
}

/** A source file's text, with LF line ends and up to any Ctrl-Z, and whether the file was in GBK. */
export function readSource(bytes: Uint8Array): { text: string; chinese: boolean } {
  const unicode = decodeUnicode(withMark(bytes));
  const chinese = unicode === undefined && looksChinese(bytes);
  const [text] = (unicode ?? decodeDos(fromBytes(bytes), chinese ? 936 : 437)).split(CTRL_Z, 1);
  return { text: text.replace(/\r{1,2}\n|\r/g, "\n").replace(/\0$/, ""), chinese };
}

/** The text of a file in UTF-8, UTF-16, GBK or code page 437. */
export function decodeSource(bytes: Uint8Array): string {
  return readSource(bytes).text;
}

/** Whether a literal has a character that only code page 936 can show. */
export function needsChinese(literal: string): boolean {
  return [...literal].some((character) => !encodeCharacter(character, 437) && encodeCharacter(character, 936));
}

/** A no-break space is a web page's doing, and becomes a plain one. */
export function bytesOfCharacter(character: string, codePage: CodePage): number[] | undefined {
  if (character < "\x80") return [character.charCodeAt(0)];
  if (character === "\xa0") return [0x20];
  return encodeCharacter(character, codePage) ?? encodeCharacter(character, 437);
}
