/** INT 10h, the video BIOS: modes, the cursor and pixels. Characters, fonts and colours have files of their own. */
import type { Pc } from "../pc.ts";
import { pair, type Registers } from "../registers.ts";
import { biosDrawsIn, XOR_COLOUR } from "../teletype.ts";
import { KEEP_MEMORY } from "../video-bios.ts";
import { chosenBy, type Services } from "./service.ts";
import { VESA_SERVICES } from "./vesa.ts";
import { CHARACTER_SERVICES } from "./video-characters.ts";
import { COLOUR_SERVICES } from "./video-colours.ts";
import { FONT_SERVICES } from "./video-fonts.ts";

/** A colour card with 256 KB, and how its switches are set. */
const EGA_CARD = 0x0003;
const EGA_SWITCHES = 0x0009;
const COLOUR_VGA = 0x0008;
const TEXT_SCAN_LINES = [200, 350, 400] as const;

function readCursor(r: Registers, { video }: Pc): void {
  r.cx = video.cursorShape;
  r.dx = video.cursor(r.bh);
}

function readMode(r: Registers, { machine, video }: Pc): void {
  const { mode, visualPage } = machine.vga;
  r.ax = pair(mode.columns, video.keptMemory ? video.modeNumber | KEEP_MEMORY : video.modeNumber);
  r.bh = visualPage;
}

/** The BIOS checks no coordinate: past the right edge lies the next row. */
function writePixel(r: Registers, { machine, video }: Pc): void {
  const { vga } = machine;
  const { graphics, width, depth } = vga.mode;
  if (!graphics || !biosDrawsIn(vga.mode)) return;
  const page = video.pageNumber(r.bh);
  const pixels = vga.page(page);
  const at = r.dx * width + r.cx;
  if (depth === 8) pixels[at] = r.al;
  else pixels[at] = (r.al & 15) ^ (r.al & XOR_COLOUR ? pixels[at] : 0);
  vga.paintedRun(page, at, 1);
  machine.pulse();
}

function readPixel(r: Registers, { machine: { vga }, video }: Pc): void {
  if (biosDrawsIn(vga.mode)) r.al = vga.page(video.pageNumber(r.bh))[r.dx * vga.mode.width + r.cx] ?? 0;
}

function describeEga(r: Registers): void {
  r.bx = EGA_CARD;
  r.cx = EGA_SWITCHES;
}

/** The functions that came with the VGA show that they exist by giving their own number back in AL. */
function setScanLines(r: Registers, { video }: Pc): void {
  video.textScanLines = TEXT_SCAN_LINES[r.al] ?? video.textScanLines;
  r.al = r.ah;
}

function describeVga(r: Registers): void {
  r.ax = r.ah;
  r.bx = COLOUR_VGA;
}

export const VIDEO_SERVICES: Services = {
  0x00: (r, pc) => pc.video.setMode(r.al),
  0x01: (r, pc) => (pc.video.cursorShape = r.cx),
  0x02: (r, pc) => pc.video.setCursor(r.bh, r.dx),
  0x03: readCursor,
  0x05: (r, pc) => pc.video.showPage(r.al),
  0x0c: writePixel,
  0x0d: readPixel,
  0x0f: readMode,
  0x11: chosenBy("al", FONT_SERVICES),
  0x12: chosenBy("bl", { 0x10: describeEga, 0x30: setScanLines }),
  0x1a: chosenBy("al", { 0x00: describeVga }),
  0x4f: chosenBy("al", VESA_SERVICES),
  ...CHARACTER_SERVICES,
  ...COLOUR_SERVICES,
};
