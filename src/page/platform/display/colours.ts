/** From a frame's colour numbers to what a given monitor shows. */
import type { Frame } from "../../../../bios/scan-out.ts";
import { SCREEN_WIDTH } from "../../../../bios/vga.ts";

export const PHOSPHORS = ["colour", "green", "amber"] as const;
export type Phosphor = (typeof PHOSPHORS)[number];

const GLOWS: Readonly<Record<Phosphor, readonly number[] | undefined>> = {
  colour: undefined,
  green: [0.3, 1, 0.42],
  amber: [1, 0.7, 0.12],
};

/**
 * How bright each primary is on a monochrome tube. Plain luminance would make the 2013 game's red titles and its grey
 * windows the same shade, so red counts for less.
 */
const WEIGHTS: readonly number[] = [0.14, 0.72, 0.14];

function shade(rgb: Uint8Array, phosphor: Phosphor): number[] {
  const brightness = WEIGHTS.reduce((sum, weight, at) => sum + weight * rgb[at], 0);
  return GLOWS[phosphor]?.map((share) => share * brightness) ?? [...rgb];
}

/** Paints a frame into `image`, or into a new image if that is the wrong size. `dark` is the off half of a blink. */
export function toImage(frame: Frame, phosphor: Phosphor, dark: boolean, image: ImageData | undefined): ImageData {
  const table = new Uint8ClampedArray(256 * 4);
  for (let pixel = 0; pixel < 256; pixel++) {
    const colour = (dark ? pixel ^ (pixel >> 4) : pixel) & 15;
    table.set([...shade(frame.palette.subarray(3 * colour, 3 * colour + 3), phosphor), 255], 4 * pixel);
  }
  const target = image?.height === frame.height ? image : new ImageData(SCREEN_WIDTH, frame.height);
  const [from, lookup, to] = [frame.pixels, new Uint32Array(table.buffer), new Uint32Array(target.data.buffer)];
  for (let at = 0; at < from.length; at++) to[at] = lookup[from[at]];
  return target;
}
