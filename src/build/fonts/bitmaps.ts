/** Takes the bitmap fonts out of the files that Debian ships them in. */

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
