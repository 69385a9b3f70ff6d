import { encode } from "fast-png";
import { coloursOf } from "../../bios/frame-colours.ts";
import type { DirectFrame, Frame, IndexedFrame } from "../../bios/scan-out.ts";

function encodeDirect(frame: DirectFrame): Uint8Array {
  const colours = coloursOf(frame);
  const data = new Uint8Array(3 * colours.length);
  for (let at = 0; at < data.length; at += 3) {
    const colour = colours[at / 3];
    data[at] = colour >> 16;
    data[at + 1] = colour >> 8;
    data[at + 2] = colour;
  }
  return encode({ width: frame.width, height: frame.height, depth: 8, channels: 3, data });
}

/**
 * An indexed PNG whose pixels are the colour numbers in video memory, or for a direct frame a PNG of 24 bits. What
 * blinks is shown lit.
 */
export function encodePng(frame: Frame | Pick<IndexedFrame, "height" | "pixels" | "palette" | "depth">): Uint8Array {
  if (frame.depth) return encodeDirect(frame);
  const { height, pixels, palette } = frame;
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
