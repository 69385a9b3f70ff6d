/** Takes the bitmap fonts out of the files that Debian ships them in. */
import { addedIndex, decodeDos } from "../../../bios/codepage.ts";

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

/** GB2312 is a table of 87 rows and 94 columns. X11 numbers both from 21h. */
const ROWS = 87;
const COLUMNS = 94;
const FIRST_CODE = 0x21;
const GLYPH_BYTES = 32;

/** A 16×16 GB2312 font in X11's PCF format, as an HZK16 file, which is the table's glyphs row by row. */
export function hzk16(pcf: Buffer): Uint8Array {
  const bitmaps = pcfTable(pcf, PCF_BITMAPS);
  const encodings = pcfTable(pcf, PCF_ENCODINGS);
  const firstColumn = encodings.readUInt16BE(4);
  const lastColumn = encodings.readUInt16BE(6);
  const firstRow = encodings.readUInt16BE(8);
  const stride = 1 << (bitmaps[0] & 3);
  const data = bitmaps.subarray(8 + 4 * bitmaps.readUInt32BE(4) + 16);
  const font = new Uint8Array(ROWS * COLUMNS * GLYPH_BYTES);
  for (let index = 0; index < ROWS * COLUMNS; index++) {
    const row = FIRST_CODE + Math.floor(index / COLUMNS) - firstRow;
    const column = FIRST_CODE + (index % COLUMNS) - firstColumn;
    const glyph = encodings.readUInt16BE(14 + 2 * (row * (lastColumn - firstColumn + 1) + column));
    if (glyph === NO_GLYPH) continue;
    const start = bitmaps.readUInt32BE(8 + 4 * glyph);
    for (let y = 0; y < 16; y++)
      font.set(data.subarray(start + y * stride, start + y * stride + 2), index * GLYPH_BYTES + y * 2);
  }
  return font;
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
