/**
 * Makes the BMP that a program reads in a mode of so many colours: uncompressed, with the bottom line first.
 *
 *   file header, 14 bytes │ picture header, 40 │ palette, 4 a colour │ lines, each padded to 4 bytes
 */
import { distance, image, utils } from "image-q";
import { textColour } from "../../bios/default-colours.ts";
import { indexed } from "../film/gif-colours.ts";

/**
 * In "bgi" a pixel is its number in `graphics.h`. In "paint" it has the number that Windows' Paint would give it, which
 * many programs translate. "direct" is 24 bits a pixel, as programs for 64K colours read it.
 */
export type BmpKind = "bgi" | "paint" | "256" | "direct";

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and a byte that is ignored, for each pixel from the top left. */
  data: Uint8ClampedArray;
}

const BITS: Readonly<Record<BmpKind, number>> = { bgi: 4, paint: 4, "256": 8, direct: 24 };
const FILE_HEADER = 14;
const PICTURE_HEADER = 40;
const OPAQUE = 0xff00_0000;

/** As 0xRRGGBB. Paint's numbers have the bits for red and blue the other way round. */
function sixteenColours(kind: BmpKind): number[] {
  return Array.from({ length: 16 }, (_, number) => {
    const swapped = (number & 0b1010) | ((number & 1) << 2) | ((number >> 2) & 1);
    const [red, green, blue] = textColour(kind === "paint" ? swapped : number).map((level) => (level * 255) / 63);
    return (red << 16) | (green << 8) | blue;
  });
}

function quantiser(dithers: boolean): image.AbstractImageQuantizer {
  const euclidean = new distance.Euclidean();
  if (!dithers) return new image.NearestColor(euclidean);
  // The last option hands on all of a pixel's error. Without it, most shades between two colours come out alike.
  return new image.ErrorDiffusionArray(euclidean, image.ErrorDiffusionArrayKernel.FloydSteinberg, true, 0, true);
}

/** Each pixel's place in the palette. The library takes red for blue in these numbers, which leaves distances the same. */
function numbersIn(colours: Uint32Array, width: number, palette: readonly number[], dithers: boolean): number[] {
  const choices = new utils.Palette();
  for (const colour of palette) choices.add(utils.Point.createByUint32(colour | OPAQUE));
  const opaque = colours.map((colour) => colour | OPAQUE);
  const points = utils.PointContainer.fromUint32Array(opaque, width, colours.length / width);
  const reduced = quantiser(dithers).quantizeSync(points, choices);
  const numbers = new Map(palette.map((colour, number) => [colour, number]));
  return Array.from(reduced.toUint32Array(), (colour) => numbers.get(colour & ~OPAQUE) ?? 0);
}

/** Without a palette, a value is the colour itself. */
function reduce(
  colours: Uint32Array,
  width: number,
  kind: BmpKind,
  dithers: boolean,
): { palette: number[]; values: ArrayLike<number> } {
  if (kind === "direct") return { palette: [], values: colours };
  if (kind !== "256") {
    const palette = sixteenColours(kind);
    return { palette, values: numbersIn(colours, width, palette, dithers) };
  }
  const { palette, numbers } = indexed(colours);
  const values = dithers ? numbersIn(colours, width, palette, true) : numbers;
  // Programs read a whole palette, whatever the header says.
  return { palette: Array.from({ length: 256 }, (_, number) => palette[number] ?? 0), values };
}

/** Dithering mixes dots of the palette's colours to stand for those that it lacks. */
export function encodeBmp({ width, height, data }: Pixels, kind: BmpKind, dithers: boolean): Uint8Array {
  const colours = new Uint32Array(width * height).map(
    (_, at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2],
  );
  const { palette, values } = reduce(colours, width, kind, dithers);
  const bits = BITS[kind];
  const lineBytes = 4 * Math.ceil((width * bits) / 32);
  const pixelsAt = FILE_HEADER + PICTURE_HEADER + 4 * palette.length;
  const file = new Uint8Array(pixelsAt + lineBytes * height);
  const view = new DataView(file.buffer);

  file.set(new TextEncoder().encode("BM"));
  view.setUint32(2, file.length, true);
  view.setUint32(10, pixelsAt, true);
  view.setUint32(14, PICTURE_HEADER, true);
  view.setUint32(18, width, true);
  view.setUint32(22, height, true);
  view.setUint16(26, 1, true); // planes
  view.setUint16(28, bits, true);
  view.setUint32(34, lineBytes * height, true);
  for (const [number, colour] of palette.entries())
    view.setUint32(FILE_HEADER + PICTURE_HEADER + 4 * number, colour, true);

  for (let y = 0; y < height; y++) {
    const line = pixelsAt + (height - 1 - y) * lineBytes;
    for (let x = 0; x < width; x++) {
      const value = values[y * width + x];
      if (bits === 24) file.set([value & 0xff, (value >> 8) & 0xff, value >> 16], line + 3 * x);
      else if (bits === 8) file[line + x] = value;
      else file[line + (x >> 1)] |= x % 2 === 0 ? value << 4 : value;
    }
  }
  return file;
}
