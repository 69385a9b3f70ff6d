/**
 * How a frame's pixels lie in memory. An indexed pixel is the number of a palette entry; a direct one holds its levels.
 *
 *   15 bits  -RRRRRGG GGGBBBBB      16 bits  RRRRRGGG GGGBBBBB      32 bits  -------- RRRRRRRR GGGGGGGG BBBBBBBB
 */
import type { DirectFrame } from "./scan-out.ts";
import type { DirectDepth } from "./video-modes.ts";

/** Room for the pixels of any frame, of which the largest is 800×600 at four bytes a pixel. */
export const FRAME_BYTES = 800 * 600 * 4;

/** The colour of a direct pixel, as 0xRRGGBB. A level is widened to eight bits by repeating its top bits. */
export function directColour(pixel: number, depth: DirectDepth): number {
  if (depth === 32) return pixel;
  const red = pixel >> (depth - 5);
  const green = depth === 16 ? (((pixel >> 5) & 63) * 65) >> 4 : (((pixel >> 5) & 31) * 33) >> 2;
  return (((red * 33) >> 2) << 16) | (green << 8) | (((pixel & 31) * 33) >> 2);
}

/** The first `count` direct pixels in these bytes, as a view of them. */
export function directPixels(bytes: Uint8Array, depth: DirectDepth, count: number): DirectFrame["pixels"] {
  const buffer = bytes.buffer as ArrayBuffer;
  return new (depth === 32 ? Uint32Array : Uint16Array)(buffer, bytes.byteOffset, count);
}
