/** Takes the bitmap fonts out of the files that Debian ships them in. */
import { addedIndex, decodeDos, GB_COLUMNS, GB_ROWS } from "../../../bios/codepage.ts";

/** Each table is found by its first two glyphs: a blank and the smiling face. */
const SMILEYS: Readonly<Record<number, string>> = {
  8: "7e81a581bd99817e",
  14: "00007e81a58181bd99817e000000",
  16: "00007e81a58181bd9981817e00000000",
};

export function vgaFont(videoBios: Buffer, height: number): Uint8Array {
  const start = videoBios.indexOf("00".repeat(height) + SMILEYS[height], 0, "hex");
  if (start < 0) throw new Error(`The video BIOS has no 8×${height} font.`);
  return videoBios.subarray(start, start + 256 * height);
}

const PCF_BITMAPS = 8;
const PCF_ENCODINGS = 32;
const PCF_BIG_ENDIAN = 0x0c;
const NO_GLYPH = 0xffff;

function pcfTable(pcf: Buffer, type: number): Buffer {
  for (let at = 8; at < 8 + 16 * pcf.readUInt32LE(4); at += 16) {
    if (pcf.readUInt32LE(at) !== type) continue;
    const table = pcf.subarray(pcf.readUInt32LE(at + 12));
    if ((table[0] & PCF_BIG_ENDIAN) !== PCF_BIG_ENDIAN) throw new Error("The PCF font is not big-endian.");
    return table;
  }
  throw new Error(`The PCF font has no table ${type}.`);
}

/** X11 numbers the rows and columns of GB2312 from 21h. */
const FIRST_CODE = 0x21;
const GLYPH_BYTES = 32;

/** The glyphs of a font in X11's PCF format, one after another. Each must fill its cell. A missing one is blank. */
export function pcfGlyphs(pcf: Buffer, codes: readonly number[], width: number, height: number): Uint8Array {
  const bitmaps = pcfTable(pcf, PCF_BITMAPS);
  const encodings = pcfTable(pcf, PCF_ENCODINGS);
  const firstColumn = encodings.readUInt16BE(4);
  const lastColumn = encodings.readUInt16BE(6);
  const firstRow = encodings.readUInt16BE(8);
  const lineBytes = Math.ceil(width / 8);
  const padding = 1 << (bitmaps[0] & 3);
  const stride = padding * Math.ceil(lineBytes / padding);
  const data = bitmaps.subarray(8 + 4 * bitmaps.readUInt32BE(4) + 16);
  const font = new Uint8Array(codes.length * height * lineBytes);
  for (const [index, code] of codes.entries()) {
    const row = (code >> 8) - firstRow;
    const column = (code & 0xff) - firstColumn;
    const glyph = encodings.readUInt16BE(14 + 2 * (row * (lastColumn - firstColumn + 1) + column));
    if (glyph === NO_GLYPH) continue;
    const start = bitmaps.readUInt32BE(8 + 4 * glyph);
    for (let y = 0; y < height; y++) {
      font.set(data.subarray(start + y * stride, start + y * stride + lineBytes), (index * height + y) * lineBytes);
    }
  }
  return font;
}

/** The codes of GB2312, row by row, with `first` for the number of the first row and column. */
export function gbCodes(first: number): number[] {
  return Array.from(
    { length: GB_ROWS * GB_COLUMNS },
    (_, index) => ((first + Math.floor(index / GB_COLUMNS)) << 8) | (first + (index % GB_COLUMNS)),
  );
}

/** A GB2312 font in X11's PCF format, as an HZK file, which is the table's glyphs row by row. */
export function hzkOfPcf(pcf: Buffer, size: number): Uint8Array {
  return pcfGlyphs(pcf, gbCodes(FIRST_CODE), size, size);
}

/** Unifont draws some symbols eight pixels wide, and those are stretched to fill both columns. */
function widened(glyph: Buffer): Uint8Array {
  if (glyph.length === GLYPH_BYTES) return glyph;
  const wide = Buffer.alloc(GLYPH_BYTES);
  for (const [y, bits] of glyph.entries()) {
    const doubled = bits.toString(2).replace(/./g, "$&$&");
    wide.writeUInt16BE(Number.parseInt(doubled, 2), 2 * y);
  }
  return wide;
}

/** The characters that GBK added to GB2312, from Unifont's lines of "code point:bits", both in hex. */
export function gbk16(unifont: string): Uint8Array {
  const glyphs = new Map<string, string>();
  for (const line of unifont.trim().split("\n")) {
    const [codePoint, bits] = line.split(":");
    glyphs.set(String.fromCodePoint(Number.parseInt(codePoint, 16)), bits);
  }
  const font: Uint8Array[] = [];
  for (let code = 0x8140; code <= 0xfefe; code++) {
    const index = addedIndex(code >> 8, code & 0xff);
    if (index === undefined) continue;
    const character = decodeDos(String.fromCharCode(code >> 8, code & 0xff), 936);
    font[index] = widened(Buffer.from(glyphs.get(character) ?? "", "hex"));
  }
  return Buffer.concat(font);
}
