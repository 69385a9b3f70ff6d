/** The mouse's pointer. Each shape is two masks: the screen is ANDed with the first, and XORed with the second. */
import type { Frame } from "./scan-out.ts";

/** Sixteen rows of sixteen pixels, a word a row, the leftmost pixel in the top bit. */
export interface GraphicsPointer {
  keep: readonly number[];
  invert: readonly number[];
  /** The pixel of the shape that is at the mouse's position. */
  hotX: number;
  hotY: number;
}

/** The masks of one cell: its attribute over its character. */
export interface TextPointer {
  keep: number;
  invert: number;
}

export const POINTER_SIZE = 16;

const WHITE = 15;
const LEFTMOST_BIT = 0x8000;

/** `#` is white, `.` is black, and the rest is clear. */
const ARROW_ROWS: readonly string[] = [
  "..",
  ".#.",
  ".##.",
  ".###.",
  ".####.",
  ".#####.",
  ".######.",
  ".#######.",
  ".########.",
  ".#####.....",
  ".##.##.",
  ".#. .##.",
  "..  .##.",
  "     .##.",
  "     .##.",
  "      ..",
];

function maskOf(row: string, mark: string): number {
  const bits = Array.from(row.padEnd(POINTER_SIZE), (pixel) => (pixel === mark ? "1" : "0"));
  return Number.parseInt(bits.join(""), 2);
}

export const ARROW: GraphicsPointer = {
  keep: ARROW_ROWS.map((row) => maskOf(row, " ")),
  invert: ARROW_ROWS.map((row) => maskOf(row, "#")),
  hotX: 0,
  hotY: 0,
};

export const INVERTED_CELL: TextPointer = { keep: 0x77ff, invert: 0x7700 };

export function drawPointer({ pixels, width, height }: Frame, shape: GraphicsPointer, x: number, y: number): void {
  const left = x - shape.hotX;
  const top = y - shape.hotY;
  for (let row = Math.max(0, -top); row < Math.min(POINTER_SIZE, height - top); row++) {
    for (let column = Math.max(0, -left); column < Math.min(POINTER_SIZE, width - left); column++) {
      const at = (top + row) * width + left + column;
      const bit = LEFTMOST_BIT >> column;
      if (!(shape.keep[row] & bit)) pixels[at] = 0;
      if (shape.invert[row] & bit) pixels[at] ^= WHITE;
    }
  }
}

/** Scans the text with the pointer in one of its cells, which is then put back as it was. */
export function withTextPointer(cells: Uint8Array, shape: TextPointer, cell: number, scan: () => Frame): Frame {
  const words = new Uint16Array(cells.buffer, cells.byteOffset, cells.length / 2);
  const under = words[cell];
  words[cell] = (under & shape.keep) ^ shape.invert;
  const frame = scan();
  words[cell] = under;
  return frame;
}
