/** What a data file is, told by its bytes: programs keep structs in files called .TXT, and text in files called .DAT. */
import { fromBytes } from "../../../../bios/codepage-437.ts";
import { sameBytes } from "../../../../bios/file-bytes.ts";
import { decode, encodingOf } from "../../../compiler/encoding.ts";
import { GBK, UTF_8 } from "../../../program/encodings.ts";
import { encodeExactly, Unencodable } from "../../projects/source-bytes.ts";

export const MAX_TEXT_BYTES = 1024 * 1024;

/** Anything below a space but a tab, a line's or a page's end, an escape, and DOS's Ctrl+Z. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for.
const CONTROL = /[\0-\x08\x0b\x0e-\x19\x1c-\x1f]/;
/** A line this long is a picture's pixels. */
const MAX_LINE = 10_000;
const BYTE_ORDER_MARK = "\ufeff";

/** How a text is written in its file. */
export interface Spelling {
  encoding: string;
  /** The commonest line end. Any other is a character of its line, and so is kept as it is. */
  lineEnd: string;
  mark: string;
}

export interface DataText extends Spelling {
  text: string;
}

/** Throws `Unencodable`. */
export function bytesOfText(text: string, { encoding, mark }: Spelling): Uint8Array {
  return encodeExactly(mark + text, encoding);
}

function commonestLineEnd(text: string): string {
  const all = text.split("\n").length - 1;
  const afterReturn = text.split("\r\n").length - 1;
  return 2 * afterReturn >= all ? "\r\n" : "\n";
}

/**
 * The text of a file, if it is text and would be saved as the very same bytes. A program under DOS reads Chinese as GBK
 * even if its source is in UTF-8, so that is what a file that could be either is taken for. No program reads Markdown.
 */
export function textOf(name: string, bytes: Uint8Array, ofProject: string = UTF_8): DataText | undefined {
  if (bytes.length > MAX_TEXT_BYTES) return undefined;
  const isForDos = ofProject.startsWith("utf") && !/\.md$/i.test(name);
  const encoding = encodingOf(bytes, isForDos ? GBK : ofProject);
  const text = decode(bytes, encoding);
  const raw = fromBytes(bytes);
  if (CONTROL.test(raw) || raw.split("\n").some(({ length }) => length > MAX_LINE)) return undefined;
  const mark = raw.startsWith("\xef\xbb\xbf") ? BYTE_ORDER_MARK : "";
  const found = { text, encoding, mark, lineEnd: commonestLineEnd(text) };
  try {
    return sameBytes(bytesOfText(text, found), bytes) ? found : undefined;
  } catch (error) {
    if (error instanceof Unencodable) return undefined;
    throw error;
  }
}

const PICTURE_SIGNATURES: Readonly<Record<string, string>> = {
  BM: "BMP",
  "\x89PNG": "PNG",
  "\xff\xd8\xff": "JPEG",
  GIF8: "GIF",
};
const BMP_BITS_AT = 28;

/** The format of a picture that a browser can show and, for a BMP, the bits of a pixel. */
export function pictureOf(bytes: Uint8Array): { format: string; bits?: number } | undefined {
  const start = fromBytes(bytes.subarray(0, 4));
  const [, format] = Object.entries(PICTURE_SIGNATURES).find(([signature]) => start.startsWith(signature)) ?? [];
  return format ? { format, bits: format === "BMP" ? bytes[BMP_BITS_AT] : undefined } : undefined;
}

/** A line for each `width` bytes: their offset, their values in hex, and those that are ASCII. */
export function hexDump(bytes: Uint8Array, from: number, to: number, width: number): string {
  const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, "0");
  const lines: string[] = [];
  for (let at = from; at < Math.min(to, bytes.length); at += width) {
    const row = bytes.subarray(at, at + width);
    const values = Array.from(row, (byte) => hex(byte, 2)).join(" ");
    lines.push(`${hex(at, 6)}  ${values.padEnd(3 * width)} ${fromBytes(row).replace(/[^ -~]/g, ".")}`);
  }
  return lines.join("\n");
}
