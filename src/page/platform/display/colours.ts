/** From a frame's pixels to what a given monitor shows. */
import { directColour } from "../../../../bios/frame-pixels.ts";
import type { DirectFrame, Frame } from "../../../../bios/scan-out.ts";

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

/** So many colours as the monitor shows them, each in the four bytes that an image has for a pixel. */
function shades(count: number, rgbOf: (colour: number) => Uint8Array, phosphor: Phosphor): Uint32Array {
  const table = new Uint8ClampedArray(4 * count);
  for (let colour = 0; colour < count; colour++) table.set([...shade(rgbOf(colour), phosphor), OPAQUE], 4 * colour);
  return new Uint32Array(table.buffer);
}

/** Direct colours are too many for a table. A monochrome tube shows each as it would the grey that is as bright. */
function paintDirect({ pixels, depth }: DirectFrame, phosphor: Phosphor, to: Uint32Array): void {
  const greys = GLOWS[phosphor] && shades(256, (level) => Uint8Array.of(level, level, level), phosphor);
  const [redWeight, greenWeight, blueWeight] = WEIGHTS;
  for (let at = 0; at < pixels.length; at++) {
    const colour = directColour(pixels[at], depth);
    const red = colour >> 16;
    const green = (colour >> 8) & 0xff;
    const blue = colour & 0xff;
    to[at] = greys
      ? greys[Math.round(redWeight * red + greenWeight * green + blueWeight * blue)]
      : (OPAQUE << 24) | (blue << 16) | (green << 8) | red;
  }
}

/** Paints a frame into `image`, or into a new image if that is the wrong size. `dark` is the off half of a blink. */
export function toImage(frame: Frame, phosphor: Phosphor, dark: boolean, image: ImageData | undefined): ImageData {
  const { width, height } = frame;
  const target = image?.width === width && image.height === height ? image : new ImageData(width, height);
  const to = new Uint32Array(target.data.buffer);
  if (frame.depth) {
    paintDirect(frame, phosphor, to);
    return target;
  }
  const { palette, pixels, blinked = pixels } = frame;
  const lookup = shades(palette.length / 3, (colour) => palette.subarray(3 * colour, 3 * colour + 3), phosphor);
  const from = dark ? blinked : pixels;
  for (let at = 0; at < from.length; at++) to[at] = lookup[from[at]];
  return target;
}
