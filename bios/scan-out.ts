/** Turns video memory into the picture that the card sends to the monitor. */
import { isGbPair, toUnicode } from "./codepage.ts";
import type { Machine } from "./machine.ts";
import { MAX_SCREEN_HEIGHT, SCREEN_WIDTH, type Vga } from "./vga.ts";

/**
 * One picture, 640 pixels wide. The low four bits of a pixel are its colour number. The high four, set only in text
 * modes, are XORed onto that during the other half of a blink, so a still frame can blink without the machine's help.
 */
export interface Frame {
  height: number;
  pixels: Uint8Array;
  /** 16 × [red, green, blue]. */
  palette: Uint8Array;
  /** Whether any pixel has its high bits set. */
  blinks: boolean;
}

export const MAX_FRAME_PIXELS = SCREEN_WIDTH * MAX_SCREEN_HEIGHT;

const CELL_HEIGHT = 16;
const CURSOR_LINES: readonly number[] = [13, 14];
const BLINK = 0x80;

/** Draws one text cell from every `stride`th byte of `glyph`. */
function drawCell(vga: Vga, pixels: Uint8Array, cell: number, glyph: Uint8Array, stride: number): boolean {
  const { columns } = vga.mode;
  const [column, row, width] = [cell % columns, Math.floor(cell / columns), SCREEN_WIDTH / columns];
  const attribute = vga.cells[cell * 2 + 1];
  const [ink, paper] = [attribute & 15, (attribute >> 4) & 7];
  const blinkingInk = ink | ((ink ^ paper) << 4);
  const hasCursor = vga.cursorVisible && column === vga.column && row === vga.row;
  for (let y = 0; y < CELL_HEIGHT; y++) {
    const start = (row * CELL_HEIGHT + y) * SCREEN_WIDTH + column * width;
    const lit = attribute & BLINK ? blinkingInk : ink;
    const unlit = hasCursor && CURSOR_LINES.includes(y) ? blinkingInk : paper;
    for (let x = 0; x < width; x++) pixels[start + x] = (glyph[y * stride] << ((x * 8) / width)) & 0x80 ? lit : unlit;
  }
  return hasCursor || attribute >= BLINK;
}

function drawText({ vga, rom, codePage }: Machine, pixels: Uint8Array): boolean {
  const { columns, rows } = vga.mode;
  let blinks = false;
  for (let cell = 0; cell < columns * rows; cell++) {
    const [byte, next] = [vga.cells[cell * 2], vga.cells[cell * 2 + 2]];
    if (codePage === 936 && (cell + 1) % columns !== 0 && isGbPair(byte, next)) {
      const glyph = rom.hanzi(byte, next);
      blinks = drawCell(vga, pixels, cell, glyph, 2) || blinks;
      blinks = drawCell(vga, pixels, ++cell, glyph.subarray(1), 2) || blinks;
    } else {
      blinks = drawCell(vga, pixels, cell, rom.glyph(byte, CELL_HEIGHT), 1) || blinks;
    }
  }
  return blinks;
}

/** The present picture, drawn into `memory` if that is given. */
export function scanOut(machine: Machine, memory: Uint8Array = new Uint8Array(MAX_FRAME_PIXELS)): Frame {
  const { vga } = machine;
  const { height, graphics } = vga.mode;
  const pixels = memory.subarray(0, SCREEN_WIDTH * height);
  if (graphics) pixels.set(vga.page(vga.visualPage).subarray(0, pixels.length));
  return { height, pixels, palette: vga.palette(), blinks: !graphics && drawText(machine, pixels) };
}

/** Each row of the text buffer: its characters (`plane` 0) or its attributes (`plane` 1). */
export function textRows({ mode, cells }: Vga, plane: 0 | 1): Uint8Array[] {
  return Array.from({ length: mode.rows }, (_, row) =>
    Uint8Array.from({ length: mode.columns }, (_, column) => cells[(row * mode.columns + column) * 2 + plane]),
  );
}

/** The text screen in Unicode, a string a row. A graphics mode has none. */
export function screenText({ vga, codePage }: Machine): string[] {
  return vga.mode.graphics ? [] : textRows(vga, 0).map((row) => toUnicode(row, codePage).trimEnd());
}
