/**
 * Bytes and characters. A DOS string is a string of bytes, held here one to a character. Code page 437 gives every
 * byte a glyph; code page 936 pairs bytes from A1h up into one GB2312 character, two columns wide.
 */
import { byteIn437, CP437_CONTROLS, CP437_HIGH } from "./codepage-437.ts";

export { fromBytes } from "./codepage-437.ts";

export type CodePage = 437 | 936;

const LINE_FEED = 10;
const QUESTION_MARK = 0x3f;
const GB_FIRST = 0xa1;
export const GB_ROWS = 87;
export const GB_COLUMNS = 94;

function isGbLead(byte: number): boolean {
  return byte >= GB_FIRST && byte < GB_FIRST + GB_ROWS;
}

function isGbPair(lead: number, trail: number): boolean {
  return isGbLead(lead) && trail >= GB_FIRST && trail < GB_FIRST + GB_COLUMNS;
}

/** The pair's place in the GB2312 table, which is its place in an HZK16 font. */
export function gbIndex(lead: number, trail: number): number {
  return (lead - GB_FIRST) * GB_COLUMNS + trail - GB_FIRST;
}

/** GBK is GB2312 and more: a lead byte from 81h, and a trail byte from 40h. */
function isGbkPair(lead: number, trail: number): boolean {
  return lead > 0x80 && lead < 0xff && trail >= 0x40 && trail < 0xff && trail !== 0x7f;
}

/**
 * The place of a pair among those that GBK added to GB2312, or undefined if it is not one of them.
 *
 *   leads 81h–A0h, each with the 190 trails from 40h      leads A8h–FEh, each with the 96 trails from 40h to A0h
 */
export function addedIndex(lead: number, trail: number): number | undefined {
  if (!isGbkPair(lead, trail)) return undefined;
  const column = trail - (trail < 0x7f ? 0x40 : 0x41);
  if (lead < GB_FIRST) return (lead - 0x81) * 190 + column;
  return lead >= 0xa8 && trail < GB_FIRST ? 32 * 190 + (lead - 0xa8) * 96 + column : undefined;
}

/** How a screen reads its bytes. */
export interface Charset {
  codePage: CodePage;
  /**
   * Whether code page 936 also pairs the bytes that GBK added. Those include one of 437's frames followed by a letter,
   * so only a program that has such characters asks for it.
   */
  usesAllGbk?: boolean;
}

/** Whether two bytes are one character, two columns wide. */
export function isWide({ codePage, usesAllGbk }: Charset, lead: number, trail: number): boolean {
  return codePage === 936 && (isGbPair(lead, trail) || (usesAllGbk === true && addedIndex(lead, trail) !== undefined));
}

/** Whether a text has a character that GBK added to GB2312, such as a traditional one. */
export function needsAllGbk(text: string): boolean {
  return [...text].some((character) => {
    const [lead, trail] = encodeCharacter(character, 936) ?? [];
    return addedIndex(lead, trail) !== undefined;
  });
}

interface GbkTable {
  characters: Map<number, string>;
  codes: Map<string, number>;
}

let gbkTable: GbkTable | undefined;

/** Hosts can decode GBK but not encode it, so every pair is decoded once. A code is its lead byte over its trail byte. */
function gbk(): GbkTable {
  if (gbkTable) return gbkTable;
  const pairs: number[] = [];
  for (let code = 0x8140; code <= 0xfefe; code++) if (isGbkPair(code >> 8, code & 0xff)) pairs.push(code);
  const lines = Uint8Array.from(pairs.flatMap((code) => [code >> 8, code & 0xff, LINE_FEED]));
  // Under the name "gbk", Node 20 has an older table than browsers, without the euro.
  const characters = new TextDecoder("gb18030").decode(lines).split("\n");
  gbkTable = { characters: new Map(), codes: new Map() };
  for (const [at, code] of pairs.entries()) {
    gbkTable.characters.set(code, characters[at]);
    // Of two codes for one character, the first is GB2312's.
    if (!gbkTable.codes.has(characters[at])) gbkTable.codes.set(characters[at], code);
  }
  return gbkTable;
}

/** The bytes that stand for a Unicode character in a code page, if it has the character. */
export function encodeCharacter(character: string, codePage: CodePage): number[] | undefined {
  if (character < "\x7f") return [character.charCodeAt(0)];
  if (codePage === 936) {
    const code = gbk().codes.get(character);
    return code === undefined ? undefined : [code >> 8, code & 0xff];
  }
  const byte = byteIn437(character);
  return byte === undefined ? undefined : [byte];
}

/** Unicode text as bytes. What the code page lacks is sought in the other, since a file's name may be in either. */
export function encodeDos(text: string, codePage: CodePage): number[] {
  const other = codePage === 437 ? 936 : 437;
  return [...text].flatMap((each) => encodeCharacter(each, codePage) ?? encodeCharacter(each, other) ?? QUESTION_MARK);
}

/** What a DOS string says, in Unicode. Control codes stay as they are, and so does what is Unicode already. */
export function decodeDos(text: string, codePage: CodePage): string {
  let decoded = "";
  // Most of a text is ASCII, which is copied a stretch at a time.
  let copied = 0;
  for (let at = 0; at < text.length; at++) {
    const byte = text.charCodeAt(at);
    if (byte < 0x80 || byte > 0xff) continue;
    const next = text.charCodeAt(at + 1);
    const isPair = codePage === 936 && isGbkPair(byte, next);
    decoded += text.slice(copied, at) + (isPair ? gbk().characters.get((byte << 8) | next) : CP437_HIGH[byte - 0x7f]);
    if (isPair) at++;
    copied = at + 1;
  }
  return decoded + text.slice(copied);
}

/** A program in TypeScript has the characters of GB2312, and not the rest of GBK. */
function shownBytes(character: string, codePage: CodePage): number[] {
  const bytes = encodeCharacter(character, codePage);
  return bytes && (bytes.length === 1 || isGbPair(bytes[0], bytes[1])) ? bytes : [QUESTION_MARK];
}

/**
 * A C string's bytes, up to its first NUL. Characters below 100h are bytes already; any other is looked up in the
 * code page, so that a program can write `cputs("分数")` or `cputs("╔═╗")`.
 */
export function toBytes(text: string, codePage: CodePage): number[] {
  const bytes: number[] = [];
  for (const character of text) {
    const code = character.charCodeAt(0);
    if (code === 0) break;
    if (code < 0x100) bytes.push(code);
    else bytes.push(...shownBytes(character, codePage));
  }
  return bytes;
}

/** What a row of screen bytes looks like, in Unicode. */
export function toUnicode(bytes: ArrayLike<number>, charset: Charset): string {
  let text = "";
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (isWide(charset, byte, bytes[at + 1])) {
      text += gbk().characters.get((byte << 8) | bytes[at + 1]);
      at++;
    } else if (byte < 0x20) {
      text += CP437_CONTROLS[byte];
    } else {
      text += byte < 0x7f ? String.fromCharCode(byte) : CP437_HIGH[byte - 0x7f];
    }
  }
  return text;
}

const UTF_16_MARKS: Readonly<Record<number, string | undefined>> = { 65534: "utf-16le", 65279: "utf-16be" };

/** The text of a file that is Unicode: UTF-8, or UTF-16 with its byte order mark. Undefined for any other. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = UTF_16_MARKS[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The text of a file as people save it: Unicode, or else GBK. */
export function decodeText(bytes: Uint8Array): string {
  return decodeUnicode(bytes) ?? new TextDecoder("gb18030").decode(bytes);
}
