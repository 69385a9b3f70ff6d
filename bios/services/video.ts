/** INT 10h, the video BIOS. Text has one page. */

import { memory, runtime } from "../../src/runtime/runtime.ts";
import { cursorShape, HIDDEN_CURSOR, ROM_FONTS } from "../memory-map.ts";
import { moveCursor, scroll, teletype, writeCharacter } from "../teletype.ts";
import type { Vga } from "../vga.ts";
import { high, low, pair, type Registers, type Service, type Services } from "./registers.ts";

const XOR_BIT = 0x80;
const COLOUR_VGA = 8;

function vga(): Vga {
  return runtime().machine.vga;
}

function setMode(r: Registers): void {
  const mode = r.ax & 0x7f;
  vga().setMode(mode);
  if (vga().mode.number !== mode)
    runtime().fault(
      [
        "video mode {0}h is not supported: this VGA has text and 16 colours",
        "不支持显示模式 {0}h：本机只有文本模式和 16 色模式",
      ],
      mode.toString(16).toUpperCase(),
    );
}

/** A cursor put off the screen is a way to hide it. */
function setCursor(position: number): void {
  const { columns, rows } = vga().mode;
  moveCursor(vga(), Math.min(low(position), columns - 1), Math.min(high(position), rows - 1));
}

function setCursorShape(r: Registers): void {
  const cursorVisible = !(r.cx & HIDDEN_CURSOR) && high(r.cx) <= low(r.cx);
  Object.assign(vga(), { cursorVisible, dirty: true });
}

function scrollWindow(r: Registers, direction: 1 | -1): void {
  const { columns, rows } = vga().mode;
  const box = {
    left: low(r.cx),
    top: high(r.cx),
    right: Math.min(low(r.dx), columns - 1),
    bottom: Math.min(high(r.dx), rows - 1),
  };
  scroll(vga(), box, direction * low(r.ax), high(r.bx));
}

function readCell(r: Registers): void {
  const { cells, mode, column, row } = vga();
  const at = 2 * (row * mode.columns + column);
  r.ax = mode.graphics ? 0 : pair(cells[at + 1], cells[at]);
}

/** Writes CX copies from the cursor on, and leaves the cursor where it is. */
function repeat(r: Registers, attribute: number | undefined): void {
  const { column, row, mode } = vga();
  const first = row * mode.columns + column;
  for (let cell = first; cell < Math.min(first + r.cx, mode.columns * mode.rows); cell++) {
    moveCursor(vga(), cell % mode.columns, Math.floor(cell / mode.columns));
    writeCharacter(runtime().machine, low(r.ax), attribute);
  }
  moveCursor(vga(), column, row);
}

function writeString(r: Registers): void {
  const { machine } = runtime();
  const [before, stride] = [pair(vga().row, vga().column), r.ax & 2 ? 2 : 1];
  const bytes = memory().read(16 * r.es + r.bp, r.cx * stride);
  setCursor(r.dx);
  for (let at = 0; at < bytes.length; at += stride) {
    if (bytes[at] >= 0x20) writeCharacter(machine, bytes[at], stride === 2 ? bytes[at + 1] : low(r.bx));
    teletype(machine, bytes[at]);
  }
  if (!(r.ax & 1)) setCursor(before);
}

function pixel(r: Registers): Uint8Array {
  const at = r.dx * vga().mode.width + r.cx;
  return vga()
    .page(high(r.bx) < 4 && vga().mode.height < 480 ? high(r.bx) : 0)
    .subarray(at, at + 1);
}

function writePixel(r: Registers): void {
  const target = pixel(r);
  target[0] = (r.ax & 15) ^ (r.ax & XOR_BIT ? target[0] : 0);
  vga().dirty = true;
}

function palette(r: Registers): void {
  const [card, table] = [vga(), 16 * r.es + r.dx];
  const [red, green, blue] = card.dac.subarray(3 * low(r.bx));
  const block = card.dac.subarray(3 * r.bx, 3 * (r.bx + r.cx));
  const action = low(r.ax);
  if (action === 0x00) card.setRegister(low(r.bx), high(r.bx));
  else if (action === 0x02)
    card.registers.set(
      memory()
        .read(table, 16)
        .map((entry) => entry & 63),
    );
  else if (action === 0x07) r.bx = pair(card.registers[r.bx & 15], r.bx);
  else if (action === 0x10) card.setDac(r.bx, high(r.dx), high(r.cx), low(r.cx));
  else if (action === 0x12)
    block.set(
      memory()
        .read(table, block.length)
        .map((level) => level & 63),
    );
  else if (action === 0x15) Object.assign(r, { dx: pair(red, r.dx), cx: pair(green, blue) });
  else if (action === 0x17) memory().write(table, block);
  card.dirty = true;
}

function fontInformation(r: Registers): void {
  if (low(r.ax) !== 0x30) return;
  const address = ROM_FONTS[high(r.bx) === 6 ? 16 : high(r.bx) === 2 ? 14 : 8];
  Object.assign(r, {
    es: (address >> 4) & 0xf000,
    bp: address & 0xffff,
    cx: vga().mode.cellHeight,
    dx: vga().mode.rows - 1,
  });
}

export const VIDEO_SERVICES: Services = new Map<number, Service>([
  [0x00, setMode],
  [0x01, setCursorShape],
  [0x02, (r) => setCursor(r.dx)],
  [0x03, (r) => Object.assign(r, { cx: cursorShape(vga()), dx: pair(vga().row, vga().column) })],
  [0x05, (r) => Object.assign(vga(), { visualPage: vga().mode.graphics ? low(r.ax) : 0, dirty: true })],
  [0x06, (r) => scrollWindow(r, 1)],
  [0x07, (r) => scrollWindow(r, -1)],
  [0x08, readCell],
  [0x09, (r) => repeat(r, low(r.bx))],
  [0x0a, (r) => repeat(r, vga().mode.graphics ? low(r.bx) : undefined)],
  [0x0c, writePixel],
  [0x0d, (r) => r.setAl(pixel(r)[0] ?? 0)],
  [0x0e, (r) => teletype(runtime().machine, low(r.ax))],
  [0x0f, (r) => Object.assign(r, { ax: pair(vga().mode.columns, vga().mode.number), bx: low(r.bx) })],
  [0x10, palette],
  [0x11, fontInformation],
  [0x13, writeString],
  [0x1a, (r) => Object.assign(r, { ax: 0x1a, bx: COLOUR_VGA })],
]);
