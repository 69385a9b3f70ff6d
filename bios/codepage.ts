/**
 * Bytes and characters. A DOS string is a string of bytes, held here one to a character. Code page 437 gives every
 * byte a glyph; code page 936 pairs bytes from A1h up into one GB2312 character, two columns wide.
 */
export type CodePage = 437 | 936;

/** Every host has it, but the language's own types do not. */
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const CP437_CONTROLS = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const CP437_HIGH =
  "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
const QUESTION_MARK = 0x3f;
const GB_FIRST = 0xa1;
const GB_ROWS = 87;
const GB_COLUMNS = 94;

export function isGbLead(byte: number): boolean {
  return byte >= GB_FIRST && byte < GB_FIRST + GB_ROWS;
}

export function isGbPair(lead: number, trail: number): boolean {
  return isGbLead(lead) && trail >= GB_FIRST && trail < GB_FIRST + GB_COLUMNS;
}

/** The pair's place in the GB2312 table, which is its place in an HZK16 font. */
export function gbIndex(lead: number, trail: number): number {
  return (lead - GB_FIRST) * GB_COLUMNS + trail - GB_FIRST;
}

function gbPair(index: number): number[] {
  return [GB_FIRST + Math.floor(index / GB_COLUMNS), GB_FIRST + (index % GB_COLUMNS)];
}

let gbCharacters: string | undefined;

function gbTable(): string {
  gbCharacters ??= new TextDecoder("gbk").decode(
    Uint8Array.from(Array.from({ length: GB_ROWS * GB_COLUMNS }, (_, index) => gbPair(index)).flat()),
  );
  return gbCharacters;
}

/** The bytes that show a Unicode character in a code page, if it has the character. */
export function encodeCharacter(character: string, codePage: CodePage): number[] | undefined {
  if (character < "\x7f") return [character.charCodeAt(0)];
  if (codePage === 936) {
    const index = gbTable().indexOf(character);
    return index < 0 ? undefined : gbPair(index);
  }
  const [high, control] = [CP437_HIGH.indexOf(character), CP437_CONTROLS.indexOf(character)];
  if (high >= 0) return [0x7f + high];
  return control > 0 ? [control] : undefined;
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
    else bytes.push(...(encodeCharacter(character, codePage) ?? [QUESTION_MARK]));
  }
  return bytes;
}

/** Bytes as a DOS string: one to a character. */
export function fromBytes(bytes: Iterable<number>): string {
  let text = "";
  for (const byte of bytes) text += String.fromCharCode(byte);
  return text;
}

/** What a row of screen bytes looks like, in Unicode. */
export function toUnicode(bytes: ArrayLike<number>, codePage: CodePage): string {
  let text = "";
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (codePage === 936 && isGbPair(byte, bytes[at + 1])) text += gbTable()[gbIndex(byte, bytes[++at])];
    else if (byte < 0x20) text += CP437_CONTROLS[byte];
    else text += byte < 0x7f ? String.fromCharCode(byte) : CP437_HIGH[byte - 0x7f];
  }
  return text;
}

/** The text of a file that is Unicode: UTF-8, or UTF-16 with its byte order mark. Undefined for any other. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The text of a file as people save it: Unicode, or else GBK. */
export function decodeText(bytes: Uint8Array): string {
  return decodeUnicode(bytes) ?? new TextDecoder("gbk").decode(bytes);
}
