/**
 * What a frame's pixels look like. An indexed pixel is the number of a palette entry; a direct one holds its levels.
 *
 *   15 bits  -RRRRRGG GGGBBBBB      16 bits  RRRRRGGG GGGBBBBB      32 bits  -------- RRRRRRRR GGGGGGGG BBBBBBBB
 */
import type { DirectFrame, Frame } from "./scan-out.ts";
import type { DirectDepth } from "./video-modes.ts";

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

/** The entries of a palette, as 0xRRGGBB. */
export function paletteColours(palette: Uint8Array): number[] {
  return Array.from(
    { length: palette.length / 3 },
    (_, entry) => (palette[3 * entry] << 16) | (palette[3 * entry + 1] << 8) | palette[3 * entry + 2],
  );
}

/** What the monitor shows at each pixel, as 0xRRGGBB. Give `frame.blinked` for the other half of a blink. */
export function coloursOf({ depth, palette, pixels: lit }: Frame, pixels: Frame["pixels"] = lit): Uint32Array {
  const colours = new Uint32Array(pixels.length);
  if (depth) {
    for (let at = 0; at < pixels.length; at++) colours[at] = directColour(pixels[at], depth);
  } else {
    const entries = paletteColours(palette);
    for (let at = 0; at < pixels.length; at++) colours[at] = entries[pixels[at]];
  }
  return colours;
}

/** How many colours a pixel of this frame can have. */
export function colourCount({ depth, palette }: Frame): number {
  return depth ? 2 ** Math.min(depth, 24) : palette.length / 3;
}

/** A colour as a style sheet writes it. */
export function colourCode(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** A pixel as its program would write it: a colour number, or for a direct one `0xF800 (#ff0000)`. */
export function pixelText({ width, pixels, depth }: Frame, x: number, y: number): string {
  const pixel = pixels[y * width + x];
  if (!depth) return String(pixel);
  const digits = pixel.toString(16).toUpperCase();
  if (depth === 32) return `0x${digits.padStart(6, "0")}`;
  return `0x${digits.padStart(4, "0")} (${colourCode(directColour(pixel, depth))})`;
}
