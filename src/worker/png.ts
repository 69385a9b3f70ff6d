import { encode } from "fast-png";
import type { Frame } from "../../bios/scan-out.ts";
import { SCREEN_WIDTH } from "../../bios/vga.ts";

/** An indexed PNG whose pixels are the colour numbers in video memory. What blinks is shown lit. */
export function encodePng({ height, pixels, palette }: Frame): Uint8Array {
  return encode({
    width: SCREEN_WIDTH,
    height,
    depth: 8,
    channels: 1,
    data: pixels.map((pixel) => pixel & 15),
    palette: Array.from({ length: 16 }, (_, colour) => [...palette.subarray(3 * colour, 3 * colour + 3)]),
  });
}
