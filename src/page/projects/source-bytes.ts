/** Turns edited text back into a file's bytes. A line that was not edited keeps the bytes that it had. */
import { encodeCharacter } from "../../../bios/codepage.ts";
import { fromBytes, toByteArray } from "../../../bios/codepage-437.ts";
import { decode, withLineFeeds } from "../../compiler/encoding.ts";
import { CP437, GBK, UTF_8 } from "../../program/encodings.ts";

/** Bytes are handled here as strings, one to a character. */
type ByteString = string;

const UTF_8_MARK: ByteString = "\xef\xbb\xbf";

export const LINES = /[^\r\n]*(?:\r{1,2}\n|[\r\n])|[^\r\n]+/g;

const tables = new Map<string, Map<string, ByteString>>();

/** Browsers decode many encodings and encode only UTF-8, so each code of one or two bytes is decoded once. */
function tableFor(encoding: string): Map<string, ByteString> {
  const known = tables.get(encoding);
  if (known) return known;
  const table = new Map<string, ByteString>();
  for (let code = 0xffff; code >= 0x80; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    const character = decode(Uint8Array.from(bytes), encoding);
    if (character.length === 1 && character !== "\ufffd") table.set(character, fromBytes(bytes));
  }
  tables.set(encoding, table);
  return table;
}

function encodeOne(character: string, encoding: string): ByteString | undefined {
  if (character < "\x80") return character;
  if (encoding === UTF_8) return fromBytes(new TextEncoder().encode(character));
  if (encoding !== CP437 && encoding !== GBK) return tableFor(encoding).get(character);
  const bytes = encodeCharacter(character, encoding === GBK ? 936 : 437);
  return bytes && fromBytes(bytes);
}

/** The encoding has no code for a character of the text. */
export class Unencodable extends Error {
  /** With its number, since it may be one that cannot be seen, such as a no-break space. */
  readonly named: string;
  readonly line: number;

  constructor(character: string, line: number) {
    const named = `${character} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")})`;
    super(`no code for ${named}`);
    this.named = named;
    this.line = line;
  }
}

/** `index` is the line's place in its file. */
function encodeLine(line: string, index: number, encoding: string): ByteString {
  let bytes = "";
  for (const character of line) {
    const code = encodeOne(character, encoding);
    if (code === undefined) throw new Unencodable(character, index + 1);
    bytes += code;
  }
  return bytes;
}

/** Every character of the text, line ends included, and nothing else. Throws `Unencodable`. */
export function encodeExactly(text: string, encoding: string): Uint8Array {
  return toByteArray((text.match(LINES) ?? []).map((line, index) => encodeLine(line, index, encoding)).join(""));
}

function encodeUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const view = new DataView(new ArrayBuffer(2 * marked.length));
  for (let at = 0; at < marked.length; at++) view.setUint16(2 * at, marked.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** A file's byte order mark, its text, and what follows that: a Ctrl-Z and anything after it, or zeros. */
export function partsOf(file: ByteString): { mark: ByteString; body: ByteString; trailer: ByteString } {
  const mark = file.startsWith(UTF_8_MARK) ? UTF_8_MARK : "";
  let end = file.includes("\x1a") ? file.indexOf("\x1a") : file.length;
  while (file[end - 1] === "\0") end--;
  return { mark, body: file.slice(mark.length, end), trailer: file.slice(end) };
}

/**
 * The file that holds `text` in the place of `original`. New lines end as the first old one does, or else with the
 * CR LF without which real Turbo C compiles nothing. Throws `Unencodable`.
 */
export function rewrite(original: Uint8Array, encoding: string, text: string): Uint8Array {
  if (encoding.startsWith("utf-16")) return encodeUtf16(text, encoding === "utf-16le");
  const { mark, body, trailer } = partsOf(fromBytes(original));
  const oldLines = new Map<string, ByteString[]>();
  for (const [bytes] of body.matchAll(LINES)) {
    const line = withLineFeeds(/[\x80-\xff]/.test(bytes) ? decode(toByteArray(bytes), encoding) : bytes);
    const alike = oldLines.get(line) ?? [];
    alike.push(bytes);
    oldLines.set(line, alike);
  }
  const [lineEnd] = /\r?\n|\r/.exec(body) ?? ["\r\n"];
  let file = mark;
  for (const [index, line] of (text.match(LINES) ?? []).entries()) {
    file += oldLines.get(line)?.shift() ?? encodeLine(line.replace("\n", lineEnd), index, encoding);
  }
  return toByteArray(file + trailer);
}

/** The same text in another encoding, with the same line ends; or `file` itself if no byte changes. Throws `Unencodable`. */
export function convert(file: Uint8Array, from: string, to: string): Uint8Array {
  if (from === to) return file;
  const whole = fromBytes(file);
  const { body, trailer } = from.startsWith("utf-16") ? { body: whole, trailer: "" } : partsOf(whole);
  const lines = decode(toByteArray(body), from).match(LINES) ?? [];
  const converted = lines.map((line, index) => encodeLine(line, index, to)).join("") + trailer;
  return converted === whole ? file : toByteArray(converted);
}

/** A text in UTF-8, with the line ends of another file. */
export function encodeUtf8(text: string, like: Uint8Array): Uint8Array {
  const [lineEnd] = /\r?\n/.exec(fromBytes(like)) ?? ["\r\n"];
  return new TextEncoder().encode(text.replaceAll("\n", lineEnd));
}

export function withUtf8Mark(file: Uint8Array): Uint8Array {
  return toByteArray(UTF_8_MARK + fromBytes(file));
}
