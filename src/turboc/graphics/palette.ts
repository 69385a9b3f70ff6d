/** `graphics.h`: the palette registers and the DAC. */
import { defaultRegisters } from "../../../bios/vga.ts";
import { int, signedByte, unsigned } from "../integers.ts";
import { MAXCOLORS } from "./constants.ts";
import { type ColourUse, graphics, requireDriver, variables } from "./state.ts";
import type { palettetype } from "./structs.ts";

/** The "DAC entries" by which a driver of direct colour is told its three colours. */
const DIRECT_ENTRIES: Readonly<Record<number, ColourUse | undefined>> = { 1024: "pen", 1025: "brush", 1026: "pixel" };

/** A SuperVGA driver has no palette registers. */
function paletteSize(): number {
  return variables().device.depth === 4 ? MAXCOLORS + 1 : 0;
}

/** A palette entry is a signed byte. The card takes its low six bits. */
function setEntry(colornum: number, color: number): void {
  const { settings, vga } = graphics();
  settings.palette[colornum] = signedByte(color);
  if (paletteSize() > 0) vga.setRegister(colornum, color);
}

/** A negative colour leaves the entry as it is. */
export function setpalette(colornum: number, color: number): void {
  if (unsigned(colornum) > MAXCOLORS || variables().phase === "closed") return;
  if (unsigned(colornum) === 0) graphics().settings.bkcolor = 0;
  if (int(color) >= 0) setEntry(unsigned(colornum), color);
}

export function setallpalette(palette: palettetype): void {
  for (let n = 0; n < Math.min(palette.size, MAXCOLORS + 1); n++) setpalette(n, signedByte(palette.colors[n] ?? -1));
}

export function getpalette(palette: Partial<palettetype> = {}): palettetype {
  return Object.assign(palette, { size: paletteSize(), colors: [...variables().settings.palette] });
}

export function getdefaultpalette(): palettetype {
  return { size: getpalettesize(), colors: [...defaultRegisters(graphics().vga.mode)] };
}

export function getpalettesize(): number {
  requireDriver();
  return paletteSize();
}

export function getmaxcolor(): number {
  return int(2 ** graphics().device.depth - 1);
}

/** `colornum` is a DAC entry, not a colour number. Only the low six bits of each level count. */
export function setrgbpalette(colornum: number, red: number, green: number, blue: number): void {
  const open = graphics();
  const { depth } = open.device;
  // In a direct colour, too much green spills into red.
  const pixel = ((red << (depth - 5)) | (green << 5) | (blue & 31)) & 0xffff;
  if (depth > 8) open.setDirectColour(DIRECT_ENTRIES[int(colornum)] ?? "pixel", pixel);
  else open.vga.setDac(int(colornum), red, green, blue);
}

/** Changes no pixel: colour number 0 takes on the look of the colour given. */
export function setbkcolor(color: number): void {
  const { settings } = graphics();
  if (unsigned(color) > MAXCOLORS) return;
  settings.bkcolor = unsigned(color);
  setEntry(0, settings.bkcolor === 0 ? 0 : settings.palette[settings.bkcolor]);
}

export function getbkcolor(): number {
  return variables().settings.bkcolor;
}
