/** From a frame's colour numbers to what a given monitor shows. */
import type { Frame } from "../../../../bios/scan-out.ts";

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

/**
 * The tube's contrast: from that brightness to the one shown, with straight lines between these points. It spreads
 * the PC's dark grey (85), green (122), cyan (146) and light grey (170), which programs set upon one another.
 */
const CONTRAST: readonly { given: number; shown: number }[] = [
  { given: 0, shown: 0 },
  { given: 85, shown: 68 },
  { given: 122, shown: 148 },
  { given: 146, shown: 160 },
  { given: 170, shown: 195 },
  { given: 256, shown: 256 },
];

const OPAQUE = 255;

function withContrast(brightness: number): number {
  const next = CONTRAST.findIndex(({ given }) => given > brightness);
  const below = CONTRAST[next - 1];
  const above = CONTRAST[next];
  return below.shown + ((brightness - below.given) * (above.shown - below.shown)) / (above.given - below.given);
}

/** The red, green and blue that a monitor shows for a colour. */
export function shade(rgb: Uint8Array, phosphor: Phosphor): number[] {
  const brightness = WEIGHTS.reduce((sum, weight, at) => sum + weight * rgb[at], 0);
  return GLOWS[phosphor]?.map((share) => share * withContrast(brightness)) ?? [...rgb];
}

/** Paints a frame into `image`, or into a new image if that is the wrong size. `dark` is the off half of a blink. */
export function toImage(frame: Frame, phosphor: Phosphor, dark: boolean, image: ImageData | undefined): ImageData {
  const { width, height, palette, pixels, blinked = pixels } = frame;
  const table = new Uint8ClampedArray(256 * 4);
  for (let colour = 0; colour < palette.length / 3; colour++) {
    table.set([...shade(palette.subarray(3 * colour, 3 * colour + 3), phosphor), OPAQUE], 4 * colour);
  }
  const target = image?.width === width && image.height === height ? image : new ImageData(width, height);
  const from = dark ? blinked : pixels;
  const lookup = new Uint32Array(table.buffer);
  const to = new Uint32Array(target.data.buffer);
  for (let at = 0; at < from.length; at++) to[at] = lookup[from[at]];
  return target;
}
