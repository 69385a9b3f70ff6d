/** A picture as `turbo-vga/node` gives it. */
import type { Frame } from "../../bios/scan-out.ts";

export interface ExportedFrame {
  width: number;
  height: number;
  /**
   * With 16 colours, a pixel's low four bits are its colour number; the high four, set only in text modes, are XORed
   * onto that during the other half of a blink. With 256 colours, a pixel is its colour number.
   */
  pixels: Uint8Array;
  /** [red, green, blue] for each colour number. */
  palette: Uint8Array;
  /** Whether anything blinks. */
  blinks: boolean;
}

export function exportFrame({ width, height, pixels, palette, blinked }: Frame): ExportedFrame {
  if (!blinked) return { width, height, pixels, palette, blinks: false };
  const withBlinks = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) withBlinks[at] = pixels[at] | ((pixels[at] ^ blinked[at]) << 4);
  return { width, height, pixels: withBlinks, palette, blinks: true };
}
