/**
 * The form in which `fonts/*.HZK` hold a face:
 *
 *   a notice in ASCII │ 1Ah │ the size in dots │ the glyphs, deflated
 *
 * A glyph is stored in upright strips of eight dots, which deflate a quarter smaller than its lines.
 */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { type Face, glyphBytesOf } from "./face.ts";

const END_OF_TEXT = 0x1a;

/** Takes each glyph's bytes as a table, and swaps its rows and columns. */
function transposed(glyphs: Uint8Array, rows: number, columns: number): Uint8Array {
  const swapped = new Uint8Array(glyphs.length);
  for (let start = 0; start < glyphs.length; start += rows * columns) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        swapped[start + column * rows + row] = glyphs[start + row * columns + column];
      }
    }
  }
  return swapped;
}

export function packHanzi({ size, glyphs }: Face, notice: string): Uint8Array {
  const strips = transposed(glyphs, size, glyphBytesOf(size) / size);
  return Uint8Array.from([...strToU8(notice), END_OF_TEXT, size, ...deflateSync(strips, { level: 9, mem: 12 })]);
}

export function noticeIn(file: Uint8Array): string {
  return strFromU8(file.subarray(0, file.indexOf(END_OF_TEXT)));
}

export function unpackHanzi(file: Uint8Array): Face {
  const sizeAt = file.indexOf(END_OF_TEXT) + 1;
  const size = file[sizeAt];
  return { size, glyphs: transposed(inflateSync(file.subarray(sizeAt + 1)), glyphBytesOf(size) / size, size) };
}
