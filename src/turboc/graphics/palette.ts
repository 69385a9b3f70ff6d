/** `graphics.h`: the palette registers and the DAC. */
import { defaultRegisters } from "../../../bios/vga.ts";
import { int, unsigned } from "../integers.ts";
import { MAXCOLORS } from "./constants.ts";
import { graphics } from "./state.ts";
import type { palettetype } from "./structs.ts";

/** A palette entry is a signed byte; a negative one leaves the register as it is. */
function setEntry(colornum: number, color: number): void {
  const { settings, vga } = graphics();
  const entry = (color << 24) >> 24;
  if (entry < 0) return;
  settings.palette[colornum] = entry;
  vga.setRegister(colornum, entry);
}

export function setpalette(colornum: number, color: number): void {
  if (unsigned(colornum) > MAXCOLORS) return;
  if (unsigned(colornum) === 0) graphics().settings.bkcolor = 0;
  setEntry(unsigned(colornum), color);
}

export function setallpalette(palette: palettetype): void {
  for (let n = 0; n < Math.min(palette.size, MAXCOLORS + 1); n++) setpalette(n, palette.colors[n] ?? -1);
}

export function getpalette(palette: Partial<palettetype> = {}): palettetype {
  return Object.assign(palette, { size: getpalettesize(), colors: [...graphics().settings.palette] });
}

export function getdefaultpalette(): palettetype {
  return { size: getpalettesize(), colors: [...defaultRegisters(graphics().vga.mode)] };
}

export function getpalettesize(): number {
  return MAXCOLORS + 1;
}

export function getmaxcolor(): number {
  return MAXCOLORS;
}

/** `colornum` is a DAC entry, not a colour number. Only the low six bits of each level count. */
export function setrgbpalette(colornum: number, red: number, green: number, blue: number): void {
  graphics().vga.setDac(int(colornum), red, green, blue);
}

/** Changes no pixel: colour number 0 takes on the look of the colour given. */
export function setbkcolor(color: number): void {
  const { settings } = graphics();
  if (unsigned(color) > MAXCOLORS) return;
  settings.bkcolor = unsigned(color);
  setEntry(0, settings.bkcolor === 0 ? 0 : settings.palette[settings.bkcolor]);
}

export function getbkcolor(): number {
  return graphics().settings.bkcolor;
}
