/** The colours of a whole frame, indexed or direct, and how to write one. */
import { directColour } from "./frame-pixels.ts";
import type { Frame } from "./scan-out.ts";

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
