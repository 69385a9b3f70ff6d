/** A picture as `turbo-vga/node` gives it. */
import type { DirectFrame, Frame } from "../../bios/scan-out.ts";

interface ExportedIndexedFrame {
  width: number;
  height: number;
  /**
   * With 16 colours, a pixel's low four bits are its colour number; the high four, set only in text modes, are XORed
   * onto that during the other half of a blink. With 256 colours, a pixel is its colour number.
   */
  pixels: Uint8Array;
  /** [red, green, blue] for each colour number. */
  palette: Uint8Array;
  depth?: undefined;
}

/** A picture with a `depth` is in direct colour, and has no palette. */
export type ExportedFrame = (ExportedIndexedFrame | DirectFrame) & {
  /** Whether anything blinks. */
  blinks: boolean;
};

export function exportFrame(frame: Frame): ExportedFrame {
  const { width, height, pixels, depth, palette, blinked } = frame;
  if (depth) return { width, height, pixels, depth, blinks: false };
  if (!blinked) return { width, height, pixels, palette, blinks: false };
  const withBlinks = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) withBlinks[at] = pixels[at] | ((pixels[at] ^ blinked[at]) << 4);
  return { width, height, pixels: withBlinks, palette, blinks: true };
}
