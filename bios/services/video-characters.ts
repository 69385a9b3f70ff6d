/** INT 10h's functions for characters. Most act on the page whose number is in BH. */
import type { Machine } from "../machine.ts";
import { linear } from "../megabyte.ts";
import type { Pc } from "../pc.ts";
import { pair, type Registers } from "../registers.ts";
import { moveCursor, scroll, teletype, writeCharacter } from "../teletype.ts";
import type { Service, Services } from "./service.ts";

/** In AL, for function 13h. */
const MOVES_CURSOR = 1;
const HAS_ATTRIBUTES = 2;

function onItsPage(service: Service): Service {
  return (r, pc): void => pc.video.onPage(r.bh, () => service(r, pc));
}

function scrollWindow(r: Registers, { machine: { vga } }: Pc, direction: 1 | -1): void {
  const { columns, rows } = vga.mode;
  const box = { left: r.cl, top: r.ch, right: Math.min(r.dl, columns - 1), bottom: Math.min(r.dh, rows - 1) };
  if (box.left <= box.right && box.top <= box.bottom) scroll(vga, box, direction * r.al, r.bh);
}

/** A graphics mode keeps no characters, so the BIOS looks in its font for the pixels under the cursor. */
function recognise({ vga, rom }: Machine): number {
  const { width, cellHeight } = vga.mode;
  const pixels = vga.page(vga.visualPage);
  const lines = Array.from({ length: cellHeight }, (_, y) => {
    const start = (vga.row * cellHeight + y) * width + 8 * vga.column;
    return pixels.subarray(start, start + 8).reduce((bits, colour) => (bits << 1) | (colour === 0 ? 0 : 1), 0);
  });
  for (let code = 0; code < 256; code++) {
    if (rom.glyph(code, cellHeight).every((bits, y) => bits === lines[y])) return code;
  }
  return 0;
}

function readCell(r: Registers, { machine }: Pc): void {
  const { cells, mode, column, row } = machine.vga;
  const at = 2 * (row * mode.columns + column);
  r.ax = mode.graphics ? recognise(machine) : pair(cells[at + 1], cells[at]);
}

/** Writes CX copies from the cursor on, and leaves the cursor where it is. */
function repeat(r: Registers, { machine }: Pc, attribute: number | undefined): void {
  const { vga } = machine;
  const { column, row, mode } = vga;
  const first = row * mode.columns + column;
  for (let cell = first; cell < Math.min(first + r.cx, mode.columns * mode.rows); cell++) {
    moveCursor(vga, cell % mode.columns, Math.floor(cell / mode.columns));
    writeCharacter(machine, r.al, attribute);
  }
  moveCursor(vga, column, row);
}

/** For the functions that keep a text cell's attribute: in a graphics mode they take a colour from BL. */
function graphicsColour(r: Registers, { machine }: Pc): number | undefined {
  return machine.vga.mode.graphics ? r.bl : undefined;
}

function writeString(r: Registers, { machine, memory, video }: Pc): void {
  const before = video.cursor(r.bh);
  const stride = r.al & HAS_ATTRIBUTES ? 2 : 1;
  const bytes = memory.read(linear(r.es, r.bp), r.cx * stride);
  video.setCursor(r.bh, r.dx);
  for (let at = 0; at < bytes.length; at += stride) teletype(machine, bytes[at], stride === 2 ? bytes[at + 1] : r.bl);
  if (!(r.al & MOVES_CURSOR)) video.setCursor(r.bh, before);
}

export const CHARACTER_SERVICES: Services = {
  0x06: (r, pc) => scrollWindow(r, pc, 1),
  0x07: (r, pc) => scrollWindow(r, pc, -1),
  0x08: onItsPage(readCell),
  0x09: onItsPage((r, pc) => repeat(r, pc, r.bl)),
  0x0a: onItsPage((r, pc) => repeat(r, pc, graphicsColour(r, pc))),
  0x0e: (r, pc) => teletype(pc.machine, r.al, graphicsColour(r, pc)),
  0x13: onItsPage(writeString),
};
