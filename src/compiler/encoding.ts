/** From a file's bytes to Unicode, and from a string literal's characters back to the bytes that DOS would hold. */
import { ibm866, type NamedCodec, windows1252 } from "iconv-lite/codecs";
import { type CodePage, decodeDos, encodeCharacter, fromBytes } from "../../bios/codepage.ts";
import { CP437, GBK } from "../program/encodings.ts";
import { encodingOf, encodingOfTyped } from "./encoding-guess.ts";

export { encodingOf };

/** Node reads these two otherwise than browsers do, and differently from one version to the next. */
const LIBRARY_CODECS: Readonly<Record<string, NamedCodec | undefined>> = { "windows-1252": windows1252, ibm866 };

/** The two DOS code pages are read by the machine's own tables, so that a literal gets its very bytes back. */
export function decode(bytes: Uint8Array, encoding: string): string {
  if (encoding === CP437) return decodeDos(fromBytes(bytes), 437);
  if (encoding === GBK) return decodeDos(fromBytes(bytes), 936);
  return (LIBRARY_CODECS[encoding] ?? new TextDecoder(encoding)).decode(bytes);
}

/** The text of a file of typed input, or of a task, that goes with a project. */
export function decodeTyped(bytes: Uint8Array, ofProject?: string): string {
  return decode(bytes, encodingOfTyped(bytes, ofProject));
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r{1,2}\n|\r/g, "\n");
}

/** A source file's text, with LF line ends, up to any Ctrl-Z or padding of zeros; and whether it has anything in GBK. */
export function readSource(bytes: Uint8Array, ofProject?: string): { text: string; chinese: boolean } {
  const encoding = encodingOf(bytes, ofProject);
  const [whole] = decode(bytes, encoding).split("\x1a", 1);
  let end = whole.length;
  while (whole[end - 1] === "\0") end--;
  return { text: withLineFeeds(whole.slice(0, end)), chinese: encoding === GBK && bytes.some((byte) => byte >= 0x80) };
}

export function decodeSource(bytes: Uint8Array, ofProject?: string): string {
  return readSource(bytes, ofProject).text;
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
