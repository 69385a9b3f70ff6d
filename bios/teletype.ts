/** The video BIOS's character services (INT 10h). They work in text and in graphics modes alike. */
import { isGbLead, isGbPair } from "./codepage.ts";
import type { Machine } from "./machine.ts";
import { SCREEN_WIDTH, type Vga } from "./vga.ts";

/** A rectangle of character cells, counted from 0, with all four edges inside it. */
export interface CellBox {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const BELL = 7;
export const BACKSPACE = 8;
export const TAB = 9;
export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
export const LIGHT_GRAY_ON_BLACK = 7;

const WHITE = 15;
const XOR_ATTRIBUTE = 0x80;
const BELL_HERTZ = 896;
const BELL_MS = 250;

function reportPaint({ onPaint, mode }: Vga, left: number, top: number, right: number, bottom: number): void {
  const [width, height] = [SCREEN_WIDTH / mode.columns, mode.cellHeight];
  onPaint?.(left * width, top * height, (right + 1) * width - 1, (bottom + 1) * height - 1);
}

/** Paints a glyph that is `width` cells wide, scaled to the height of the mode's cells. */
function paint(vga: Vga, column: number, row: number, glyph: Uint8Array, width: number, attribute: number): void {
  const { cellHeight } = vga.mode;
  const page = vga.page(vga.visualPage);
  for (let y = 0; y < cellHeight; y++) {
    const line = Math.floor((y * glyph.length) / width / cellHeight) * width;
    const start = (row * cellHeight + y) * SCREEN_WIDTH + column * 8;
    for (let x = 0; x < width * 8; x++) {
      const colour = (glyph[line + (x >> 3)] << (x & 7)) & 0x80 ? attribute & 15 : 0;
      page[start + x] = attribute & XOR_ATTRIBUTE ? page[start + x] ^ colour : colour;
    }
  }
}

/** Pixels cannot be read back as characters, so the first half of a GB2312 pair is remembered until the second. */
const pendingLeads = new WeakMap<Vga, { byte: number; cell: number }>();

function paintCharacter({ vga, rom, codePage }: Machine, byte: number, attribute: number): void {
  const { column, row, mode } = vga;
  const cell = row * mode.columns + column;
  const lead = pendingLeads.get(vga);
  pendingLeads.delete(vga);
  if (lead && column > 0 && lead.cell === cell - 1 && isGbPair(lead.byte, byte)) {
    paint(vga, column - 1, row, rom.hanzi(lead.byte, byte), 2, attribute);
  } else if (codePage === 936 && isGbLead(byte)) {
    pendingLeads.set(vga, { byte, cell });
  } else {
    paint(vga, column, row, rom.glyph(byte, mode.cellHeight), 1, attribute);
  }
}

/** Puts a character at the cursor, which stays where it is. Without an attribute, a text cell keeps its own. */
export function writeCharacter(machine: Machine, byte: number, attribute?: number): void {
  const { vga } = machine;
  vga.dirty = true;
  if (vga.onPaint) reportPaint(vga, vga.column, vga.row, vga.column, vga.row);
  if (vga.mode.graphics) {
    paintCharacter(machine, byte, attribute ?? WHITE);
    return;
  }
  const at = (vga.row * vga.mode.columns + vga.column) * 2;
  vga.cells[at] = byte;
  if (attribute !== undefined) vga.cells[at + 1] = attribute;
}

export function moveCursor(vga: Vga, column: number, row: number): void {
  vga.column = column;
  vga.row = row;
  vga.dirty ||= !vga.mode.graphics;
}

/** Moves a box's rows up (`lines` > 0) or down (< 0), or with 0 clears it. New rows are blank in `attribute`. */
export function scroll(vga: Vga, box: CellBox, lines: number, attribute: number): void {
  const { graphics, cellHeight, columns } = vga.mode;
  const memory = graphics ? vga.page(vga.visualPage) : new Uint16Array(vga.cells.buffer);
  const [cellWidth, rowHeight, stride] = graphics ? [8, cellHeight, SCREEN_WIDTH] : [1, 1, columns];
  const blank = graphics ? attribute & 15 : (attribute << 8) | 0x20;
  const [first, last] = [box.top * rowHeight, (box.bottom + 1) * rowHeight - 1];
  const [left, right] = [box.left * cellWidth, (box.right + 1) * cellWidth];
  for (let step = 0; step <= last - first; step++) {
    const to = lines < 0 ? last - step : first + step;
    const from = to + lines * rowHeight;
    if (lines === 0 || from < first || from > last) memory.fill(blank, to * stride + left, to * stride + right);
    else memory.copyWithin(to * stride + left, from * stride + left, from * stride + right);
  }
  vga.dirty = true;
  reportPaint(vga, box.left, box.top, box.right, box.bottom);
}

export function ringBell(machine: Machine): void {
  machine.host.beep?.(BELL_HERTZ, BELL_MS);
}

/** Prints one byte as DOS does on the console: it obeys control codes, and wraps and scrolls the whole screen. */
export function teletype(machine: Machine, byte: number): void {
  const { vga } = machine;
  const { columns, rows, graphics } = vga.mode;
  let { column, row } = vga;
  if (byte === TAB) {
    do teletype(machine, 0x20);
    while (vga.column % 8 !== 0);
    return;
  }
  if (byte === BELL) ringBell(machine);
  else if (byte === BACKSPACE) column = Math.max(0, column - 1);
  else if (byte === CARRIAGE_RETURN) column = 0;
  else if (byte === LINE_FEED) row++;
  else {
    writeCharacter(machine, byte);
    if (++column === columns) [column, row] = [0, row + 1];
  }
  if (row === rows) {
    scroll(vga, { left: 0, top: 0, right: columns - 1, bottom: --row }, 1, graphics ? 0 : LIGHT_GRAY_ON_BLACK);
  }
  moveCursor(vga, column, row);
}
