/** The VGA's 8×16 letters as an OpenType font, for the editor. Each run of lit pixels in a row is one box. */
import opentype from "opentype.js";
import { toUnicode } from "../../../bios/codepage.ts";

const HEIGHT = 16;
const WIDTH = 8;
/** The rows above the line that letters stand on. */
const ASCENT = 12;
/** Font units to a pixel. */
const UNIT = 64;
const NO_BREAK_SPACE = 0xff;

function outlineOf(rows: Uint8Array): opentype.Path {
  const path = new opentype.Path();
  for (const [y, row] of rows.entries()) {
    const top = (ASCENT - y) * UNIT;
    for (const { 0: run, index: x } of row.toString(2).padStart(WIDTH, "0").matchAll(/1+/g)) {
      path.moveTo(x * UNIT, top);
      path.lineTo(x * UNIT, top - UNIT);
      path.lineTo((x + run.length) * UNIT, top - UNIT);
      path.lineTo((x + run.length) * UNIT, top);
      path.close();
    }
  }
  return path;
}

export function webFont(bitmaps: Uint8Array): Uint8Array {
  const advanceWidth = WIDTH * UNIT;
  const glyphs = [new opentype.Glyph({ name: ".notdef", advanceWidth, path: new opentype.Path() })];
  for (let code = 1; code <= NO_BREAK_SPACE; code++) {
    const unicode = toUnicode([code], { codePage: 437 }).charCodeAt(0);
    const path = outlineOf(bitmaps.subarray(code * HEIGHT, (code + 1) * HEIGHT));
    glyphs.push(new opentype.Glyph({ name: `code${code}`, unicode, advanceWidth, path }));
  }
  const font = new opentype.Font({
    familyName: "Turbo VGA",
    styleName: "Regular",
    unitsPerEm: HEIGHT * UNIT,
    ascender: ASCENT * UNIT,
    descender: (ASCENT - HEIGHT) * UNIT,
    glyphs,
  });
  return new Uint8Array(font.toArrayBuffer());
}
