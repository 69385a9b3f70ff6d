/** From a file's bytes to Unicode, and from a string literal's characters back to the bytes that DOS would hold. */
import { analyse } from "chardet";
import { type CodePage, decodeDos, encodeCharacter, fromBytes } from "../../bios/codepage.ts";
import { CP437, encodingNamed, GBK, UTF_8 } from "../program/encodings.ts";

/** The library's confidence in a file that is well formed, but has too little text to judge by. */
const UNSURE = 10;
/** Below this, its UTF-8 has bytes that are not UTF-8. */
const WELL_FORMED_UTF_8 = 80;

/** Two Chinese characters give three such bytes. A frame repeats one byte, or stands alone. */
const VARIED_HIGH_BYTES = /([\xa1-\xfe])(?!\1)([\xa1-\xfe])(?!\2)[\xa1-\xfe]/;

/** A file's bytes never change, and the editor asks about each at every key. */
const guesses = new WeakMap<Uint8Array, string>();

/** The library knows nothing of code page 437, which is what any other file from a DOS PC is taken to be. */
function guess(bytes: Uint8Array): string {
  if (bytes[0] > 0 && bytes[1] === 0) return "utf-16le";
  if (bytes.every((byte) => byte < 0x80)) return UTF_8;
  for (const { name, confidence } of analyse(bytes)) {
    if (name.startsWith("UTF-16")) return name.toLowerCase();
    if (name === "UTF-8" && confidence >= WELL_FORMED_UTF_8) return UTF_8;
    if (name === "GB18030" && (confidence > UNSURE || VARIED_HIGH_BYTES.test(fromBytes(bytes)))) return GBK;
  }
  return CP437;
}

/** The encoding that a file is read in: that of its byte order mark, or else the one named, or else a guess. */
export function encodingOf(bytes: Uint8Array, named?: string): string {
  const hasMark = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(fromBytes(bytes.subarray(0, 3)));
  const chosen = named && !hasMark ? encodingNamed(named) : undefined;
  if (chosen) return chosen;
  const guessed = guesses.get(bytes) ?? guess(bytes);
  guesses.set(bytes, guessed);
  return guessed;
}

/** The two DOS code pages are read by the machine's own tables, so that a literal gets its very bytes back. */
export function decode(bytes: Uint8Array, encoding: string): string {
  if (encoding === CP437) return decodeDos(fromBytes(bytes), 437);
  if (encoding === GBK) return decodeDos(fromBytes(bytes), 936);
  return new TextDecoder(encoding).decode(bytes);
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r{1,2}\n|\r/g, "\n");
}

/** A source file's text, with LF line ends, up to any Ctrl-Z or padding of zeros; and whether the file is in GBK. */
export function readSource(bytes: Uint8Array, named?: string): { text: string; chinese: boolean } {
  const encoding = encodingOf(bytes, named);
  const [whole] = decode(bytes, encoding).split("\x1a", 1);
  let end = whole.length;
  while (whole[end - 1] === "\0") end--;
  return { text: withLineFeeds(whole.slice(0, end)), chinese: encoding === GBK };
}

export function decodeSource(bytes: Uint8Array, named?: string): string {
  return readSource(bytes, named).text;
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
