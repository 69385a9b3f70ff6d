/** Turns video memory into the picture that the card sends to the monitor. */
import { isWide, toUnicode } from "./codepage.ts";
import { directPixels } from "./frame-pixels.ts";
import type { Machine } from "./machine.ts";
import type { Vga } from "./vga.ts";
import { bytesAPixel, type DirectDepth } from "./video-modes.ts";

interface Picture {
  width: number;
  height: number;
  /** Whether the program has taken the mouse, so that any pointer is in the picture. */
  hasMouse?: boolean;
}

export interface IndexedFrame extends Picture {
  /** A colour number for each pixel, row by row. */
  pixels: Uint8Array;
  /** [red, green, blue] for each of 16 or 256 colour numbers. */
  palette: Uint8Array;
  /** If anything blinks, the pixels during the other half of a blink: a still frame blinks without the machine's help. */
  blinked?: Uint8Array;
  depth?: undefined;
}

export interface DirectFrame extends Picture {
  /** Each pixel's red, green and blue as video memory holds them, row by row. The bits that do not show are 0. */
  pixels: Uint16Array | Uint32Array;
  depth: DirectDepth;
  palette?: undefined;
  blinked?: undefined;
}

/** One picture. It fills a monitor of 4:3, whatever its size in pixels. `frame-colours.ts` says what it looks like. */
export type Frame = IndexedFrame | DirectFrame;

const SPACE = 0x20;
const BLINK = 0x80;
const GLYPH_WIDTH = 8;
const LEFTMOST_BIT = 0x80;

/** Draws one text cell from every `stride`th byte of `glyph`, which is stretched or squeezed to fit. */
function drawCell(vga: Vga, frame: IndexedFrame, cell: number, glyph: Uint8Array, stride: 1 | 2): void {
  const { columns, cellHeight } = vga.mode;
  const attribute = vga.cells[cell * 2 + 1];
  const ink = attribute & 15;
  const paper = (attribute >> 4) & (vga.blinking ? 7 : 15);
  const cellWidth = frame.width / columns;
  const glyphHeight = Math.ceil(glyph.length / stride);
  const corner = Math.floor(cell / columns) * cellHeight * frame.width + (cell % columns) * cellWidth;
  for (let y = 0; y < cellHeight; y++) {
    const bits = glyph[Math.floor((y * glyphHeight) / cellHeight) * stride];
    const start = corner + y * frame.width;
    for (let x = 0; x < cellWidth; x++) {
      const isLit = (bits << ((x * GLYPH_WIDTH) / cellWidth)) & LEFTMOST_BIT;
      frame.pixels[start + x] = isLit ? ink : paper;
    }
  }
}

function drawText(machine: Machine, frame: IndexedFrame): void {
  const { vga, rom } = machine;
  const { columns, rows, cellHeight } = vga.mode;
  // Most cells are a space on black, and need no more than this. It also covers the six lines that 43 rows leave over.
  frame.pixels.fill(0);
  const isSpaceBlank = !vga.glyphs.has(SPACE);
  for (let cell = 0; cell < columns * rows; cell++) {
    const byte = vga.cells[cell * 2];
    const isOnBlack = vga.cells[cell * 2 + 1] >> 4 === 0;
    if (byte === SPACE && isOnBlack && isSpaceBlank) continue;
    const next = vga.cells[cell * 2 + 2];
    const endsRow = (cell + 1) % columns === 0;
    if (!endsRow && isWide(machine, byte, next)) {
      const glyph = rom.hanzi(byte, next);
      drawCell(vga, frame, cell, glyph, 2);
      cell++;
      drawCell(vga, frame, cell, glyph.subarray(1), 2);
    } else {
      drawCell(vga, frame, cell, vga.glyphs.get(byte) ?? rom.glyph(byte, cellHeight), 1);
    }
  }
}

/** Fills a cell's scan lines from `first` to `last`. */
function fillCell({ mode }: Vga, pixels: Uint8Array, cell: number, colour: number, first: number, last: number): void {
  const cellWidth = mode.width / mode.columns;
  const top = Math.floor(cell / mode.columns) * mode.cellHeight;
  for (let y = top + first; y <= top + last; y++) {
    const start = y * mode.width + (cell % mode.columns) * cellWidth;
    pixels.fill(colour, start, start + cellWidth);
  }
}

/** The BIOS stretches a shape that was meant for the CGA's cells of eight lines. */
export function cursorLines({ cursorShape, mode }: Vga): { first: number; last: number } {
  const first = cursorShape >> 8;
  const last = cursorShape & 0xff;
  if (last >= 8 || mode.cellHeight === 8) return { first, last: Math.min(last, mode.cellHeight - 1) };
  const stretched = (line: number): number => Math.ceil((line * (mode.cellHeight - 2)) / 7);
  return { first: first === 0 ? 0 : Math.min(stretched(first) + 1, stretched(last)), last: stretched(last) };
}

/** Makes the other half of a blink in `memory`, without the blinking characters, and adds the cursor to the first. */
function addBlinking(vga: Vga, frame: IndexedFrame, memory: Uint8Array): void {
  const { columns, rows, cellHeight } = vga.mode;
  const blinkingCells: number[] = [];
  for (let cell = 0; vga.blinking && cell < columns * rows; cell++) {
    if (vga.cells[cell * 2 + 1] & BLINK) blinkingCells.push(cell);
  }
  const hasCursor = vga.cursorVisible && vga.column < columns && vga.row < rows;
  if (blinkingCells.length === 0 && !hasCursor) return;
  const blinked = memory.subarray(0, frame.pixels.length);
  blinked.set(frame.pixels);
  for (const cell of blinkingCells) fillCell(vga, blinked, cell, (vga.cells[cell * 2 + 1] >> 4) & 7, 0, cellHeight - 1);
  frame.blinked = blinked;
  if (!hasCursor) return;
  const cell = vga.row * columns + vga.column;
  const { first, last } = cursorLines(vga);
  fillCell(vga, frame.pixels, cell, vga.cells[cell * 2 + 1] & 15, first, last);
}

/** Copies the rows that are on the screen. What lies past the end of video memory is blank. */
function copyShownRows(vga: Vga, to: Uint8Array): void {
  const { width, height } = vga.mode;
  const size = bytesAPixel(vga.mode);
  const shown = vga.page(vga.visualPage).subarray(vga.displayStart * size);
  // Rows that follow one another in memory are copied as one.
  const [rows, rowBytes] = vga.lineLength === width ? [1, height * width * size] : [height, width * size];
  for (let y = 0; y < rows; y++) {
    const row = shown.subarray(y * vga.lineLength * size).subarray(0, rowBytes);
    to.set(row, y * rowBytes);
    to.fill(0, y * rowBytes + row.length, (y + 1) * rowBytes);
  }
}

/** The picture in video memory, without the mouse's pointer. It is drawn into `memory`, of `FRAME_BYTES`, if given. */
export function scanMemory(machine: Machine, memory?: Uint8Array): Frame {
  const { vga } = machine;
  const { width, height, graphics, depth } = vga.mode;
  const size = width * height;
  const room = memory ?? new Uint8Array(size * (graphics ? bytesAPixel(vga.mode) : 2));
  if (graphics) copyShownRows(vga, room);
  if (depth !== 4 && depth !== 8) {
    const pixels = directPixels(room, depth, size);
    const shownBits = depth === 15 ? 0x7fff : 0xffffff;
    if (depth !== 16) for (let at = 0; at < size; at++) pixels[at] &= shownBits;
    return { width, height, pixels, depth };
  }
  const frame: IndexedFrame = { width, height, pixels: room.subarray(0, size), palette: vga.palette() };
  if (!graphics) {
    drawText(machine, frame);
    addBlinking(vga, frame, room.subarray(size));
  }
  return frame;
}

/** The picture on the monitor. */
export function scanOut(machine: Machine, memory?: Uint8Array): Frame {
  const { driver } = machine.mouse;
  return driver ? driver.withPointer(() => scanMemory(machine, memory)) : scanMemory(machine, memory);
}

/** Each row of the text buffer: its characters (`plane` 0) or its attributes (`plane` 1). */
export function textRows({ mode, cells }: Vga, plane: 0 | 1): Uint8Array[] {
  return Array.from({ length: mode.rows }, (_, row) =>
    Uint8Array.from({ length: mode.columns }, (_, column) => cells[(row * mode.columns + column) * 2 + plane]),
  );
}

/** The text screen in Unicode, a string a row. A graphics mode has none. */
export function screenText(machine: Machine): string[] {
  const { vga } = machine;
  return vga.mode.graphics ? [] : textRows(vga, 0).map((row) => toUnicode(row, machine).trimEnd());
}
