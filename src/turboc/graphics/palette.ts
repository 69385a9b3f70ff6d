/** `graphics.h`: the palette registers and the DAC. */
import { defaultRegisters } from "../../../bios/vga.ts";
import { int, signedByte, unsigned } from "../integers.ts";
import { MAXCOLORS } from "./constants.ts";
import { graphics, requireDriver, variables } from "./state.ts";
import type { palettetype } from "./structs.ts";

/** A palette entry is a signed byte. The card takes its low six bits. */
function setEntry(colornum: number, color: number): void {
  const { settings, vga } = graphics();
  settings.palette[colornum] = signedByte(color);
  vga.setRegister(colornum, color);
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
  return Object.assign(palette, { size: MAXCOLORS + 1, colors: [...variables().settings.palette] });
}

export function getdefaultpalette(): palettetype {
  return { size: getpalettesize(), colors: [...defaultRegisters(graphics().vga.mode)] };
}

export function getpalettesize(): number {
  return getmaxcolor() + 1;
}

export function getmaxcolor(): number {
  requireDriver();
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
  return variables().settings.bkcolor;
}
