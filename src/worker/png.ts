import { encode } from "fast-png";
import type { Frame } from "../../bios/scan-out.ts";

/** An indexed PNG whose pixels are the colour numbers in video memory. What blinks is shown lit. */
export function encodePng({ height, pixels, palette }: Pick<Frame, "height" | "pixels" | "palette">): Uint8Array {
  const colours = palette.length / 3;
  return encode({
    width: pixels.length / height,
    height,
    depth: 8,
    channels: 1,
    // In the frames that the package gives out, the bits above the colour number say how a pixel blinks.
    data: pixels.map((pixel) => pixel % colours),
    palette: Array.from({ length: colours }, (_, colour) => [...palette.subarray(3 * colour, 3 * colour + 3)]),
  });
}
