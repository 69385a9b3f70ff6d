/** What the rasteriser draws on and with. All coordinates under this folder are the screen's, not the viewport's. */
import type { Vga } from "../../../bios/vga.ts";

/** A rectangle with all four edges inside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where the drivers draw differently. */
export interface Habits {
  /** A line is drawn from its upper end, whichever is given first. */
  drawsDownwards: boolean;
  /** In the 8×8 font. */
  drawsZeroAsO: boolean;
  /** A flood tells where it has been by looking at the pixels; see `flood`. */
  floodsByLooking: boolean;
}

export interface Canvas {
  vga: Pick<Vga, "onPaint">;
  /** One page of video memory: its number, its pixels, and the same for writing eight pixels at a time. */
  page: number;
  pixels: Uint8Array | Uint16Array;
  wide: DataView;
  width: number;
  height: number;
  /** Nothing is drawn outside this box, which lies within the page. */
  clip: Box;
  habits: Habits;
}

export interface Pen {
  colour: number;
  /** Sixteen pixels of a line, the first in the lowest bit. */
  pattern: number;
  thick: boolean;
  xor: boolean;
  /** A line from the current position is drawn from its new end, back to that position. */
  backwards?: boolean;
}

export interface Brush {
  colour: number;
  /** Eight rows of eight pixels, tied to the screen's corner; a clear bit paints colour 0. Undefined is solid. */
  pattern: ArrayLike<number> | undefined;
  /** EMPTY_FILL clears bars and ellipses to colour 0, but leaves the inside of polygons and slices as it is. */
  empty: boolean;
}

export type Point = readonly [x: number, y: number];

export const SOLID = 0xffff;

/** The card is seen through a window of 64K bytes, eight pixels to a byte, and addresses wrap round within it. */
export const ADDRESS_MASK = 0x7ffff;

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** The box with these two corners, in either order. */
export function boxOf(x1: number, y1: number, x2: number, y2: number): Box {
  return { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
}

export function pageOf(vga: Vga, page: number): Pick<Canvas, "page" | "pixels" | "wide"> {
  const bytes = vga.page(page);
  const { buffer, byteOffset, length } = bytes;
  const pixels = vga.mode.depth > 8 ? new Uint16Array(buffer, byteOffset, length / 2) : bytes;
  return { page, pixels, wide: new DataView(buffer, byteOffset, length) };
}

/** Tells a debugger, if one listens, of pixels that follow one another in memory, as far as their row goes. */
export function reportRun({ vga, page, width }: Canvas, start: number, length: number): void {
  const x = start % width;
  const y = Math.floor(start / width);
  vga.onPaint?.(x, y, Math.min(x + length, width) - 1, y, page);
}
