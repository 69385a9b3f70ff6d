/** INT 10h, function 11h: the character generator. A font of another height gives the screen another number of rows. */
import { linear, ROM_FONTS } from "../megabyte.ts";
import type { Pc } from "../pc.ts";
import type { Registers } from "../registers.ts";
import type { CellHeight } from "../video-modes.ts";
import { chosenBy, NoSuchService, needsNothing, type Service, type Services } from "./service.ts";

/** The fonts that function 1130h can point to, by BH. Each of 0 and 4 is the upper half of the smallest. */
const FONTS_BY_NUMBER: readonly (CellHeight | undefined)[] = [8, undefined, 14, 8, 8, 14, 16, 16];
const UPPER_HALF = 128 * 8;

function useRomFont(height: CellHeight): Service {
  return (_, { machine: { vga } }): void => {
    vga.glyphs.clear();
    vga.setCellHeight(height);
  };
}

/** CX glyphs of BH lines each, for the characters from DX on. */
function loadGlyphs(r: Registers, { machine: { vga }, memory }: Pc): void {
  const { cellHeight } = vga.mode;
  for (let at = 0; at < Math.min(r.cx, 256); at++) {
    const glyph = new Uint8Array(cellHeight);
    glyph.set(memory.read(linear(r.es, r.bp + at * r.bh), Math.min(r.bh, cellHeight)));
    vga.glyphs.set((r.dx + at) & 0xff, glyph);
  }
  vga.dirty = true;
}

function loadGlyphsAndResize(r: Registers, pc: Pc): void {
  const height = r.bh;
  if (height !== 8 && height !== 14 && height !== 16) throw new NoSuchService(`AL=10h BH=${height}`);
  pc.machine.vga.setCellHeight(height);
  loadGlyphs(r, pc);
}

function restoreGlyphs(_: Registers, { machine: { vga } }: Pc): void {
  vga.glyphs.clear();
  vga.dirty = true;
}

function describeFont(r: Registers, { machine }: Pc): void {
  const { cellHeight, rows } = machine.vga.mode;
  const isUpperHalf = r.bh === 0 || r.bh === 4;
  const address = ROM_FONTS[FONTS_BY_NUMBER[r.bh] ?? cellHeight] + (isUpperHalf ? UPPER_HALF : 0);
  r.es = (address >> 4) & 0xf000;
  r.bp = address & 0xffff;
  r.cx = cellHeight;
  r.dl = rows - 1;
}

export const FONT_SERVICES: Services = {
  0x00: loadGlyphs,
  0x01: restoreGlyphs,
  0x02: restoreGlyphs,
  0x03: chosenBy("bl", { 0x00: needsNothing }),
  0x04: restoreGlyphs,
  0x10: loadGlyphsAndResize,
  0x11: useRomFont(14),
  0x12: useRomFont(8),
  0x14: useRomFont(16),
  0x22: useRomFont(14),
  0x23: useRomFont(8),
  0x24: useRomFont(16),
  0x30: describeFont,
};
