/**
 * Programs that draw Chinese themselves read it from font files with well-known names, which are often not handed on
 * with the source. A free font stands in for each. The names of 24 dots and more are in use for two layouts:
 *
 *   whole   HZK24S   all 87 rows of GB2312, each glyph a line at a time
 *   UCDOS   HZK24S   only the hanzi, from row 16     at 24 dots, each glyph a column at a time
 *           HZK24T   only the symbols, rows 1 to 15
 */
import type { CharacterRom } from "../../../bios/character-rom.ts";
import { GB_COLUMNS } from "../../../bios/codepage.ts";
import { type Face, glyphBytesOf, inColumns, resized } from "./face.ts";
import { unpackHanzi } from "./packing.ts";

/** The letter is the style: Song, Hei, Kai or Fangsong. T marks the symbols. */
const HANZI_NAME = /^HZK?(12|14|16|24|32|40|48)[SHKFT]?$/;
const ASCII_FILES: ReadonlyMap<string, string> = new Map([
  ["ASC12", "ASC12.BIN"],
  ["ASC16", "VGA8X16.BIN"],
]);

/** Below this size there is one style, and one layout. */
const PRINTER_SIZE = 24;
const SYMBOL_ROWS = 15;

/** A program may open its font for every character, and a replay opens it again. */
const made = new Map<string, Uint8Array>();

function sizeAndStyleOf(name: string): { size: number; letter: string } {
  const [, digits, letter] = /(\d+)([A-Z]?)/.exec(name) ?? [];
  return { size: Number(digits), letter };
}

/** The file in `fonts/` that a stand-in is made from. Song stands in for Fangsong, of which there is no free face. */
export function sourceOfStandIn(name: string): string {
  const asciiFile = ASCII_FILES.get(name);
  if (asciiFile) return asciiFile;
  const { size, letter } = sizeAndStyleOf(name);
  if (size === 16) return "HZK16.BIN";
  if (size < PRINTER_SIZE) return "SONG12.HZK";
  if (letter === "K") return "KAI48.HZK";
  if (letter === "H") return "HEI48.HZK";
  return size === 40 ? "SONG48.HZK" : `SONG${size}.HZK`;
}

function inUcdosLayout(face: Face, letter: string): Uint8Array {
  const { glyphs } = face.size === PRINTER_SIZE ? inColumns(face) : face;
  const symbolBytes = SYMBOL_ROWS * GB_COLUMNS * glyphBytesOf(face.size);
  return letter === "T" ? glyphs.slice(0, symbolBytes) : glyphs.slice(symbolBytes);
}

/** `name` is a file's own, in capitals. */
export function isStandardFont(name: string): boolean {
  // HZK16.DAT is a font too, but HZ16.BMP or ASC16.DZK is something else.
  return ASCII_FILES.has(name) || HANZI_NAME.test(name.startsWith("HZK") ? name.split(".")[0] : name);
}

/** The free font that stands in for a standard one. Throws if it cannot be fetched. */
export function standInFor(name: string, rom: CharacterRom, expectsUcdosFonts: boolean): Uint8Array {
  const source = sourceOfStandIn(name);
  if (source.endsWith(".BIN")) return rom.required(source);
  const { size, letter } = sizeAndStyleOf(name);
  const isUcdos = size >= PRINTER_SIZE && (expectsUcdosFonts || letter === "T");
  const key = `${size} ${letter} ${isUcdos}`;
  let font = made.get(key);
  if (!font) {
    const face = resized(unpackHanzi(rom.required(source)), size);
    font = isUcdos ? inUcdosLayout(face, letter) : face.glyphs;
    made.set(key, font);
  }
  return font;
}
