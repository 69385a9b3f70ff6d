/** A picture of a GIF has a palette of its own, of at most 256 colours. */
import { applyPaletteSync, buildPaletteSync, utils } from "image-q";

export interface Indexed {
  numbers: number[];
  /** 0xRRGGBB for each number. Its length is a power of two, as the format demands. */
  palette: number[];
}

const MOST_COLOURS = 256;
/** So many pixels of a photograph are enough to choose its palette by. */
const SAMPLES = 20_000;
/** Colours that agree in these bits are given one entry. */
const TOP_BITS = 0xf8fcf8;
const OPAQUE = 0xff00_0000;

/** The quantiser takes red for blue in these numbers, which makes no difference to plain distances. */
function pointsOf(colours: readonly number[]): utils.PointContainer {
  const opaque = Uint32Array.from(colours, (colour) => colour | OPAQUE);
  return utils.PointContainer.fromUint32Array(opaque, colours.length, 1);
}

/** The nearest that a palette can come to a picture with too many colours. */
function reduced(pixels: Uint32Array): Uint32Array {
  const step = Math.ceil(pixels.length / SAMPLES) | 1;
  const samples = Array.from({ length: Math.ceil(pixels.length / step) }, (_, at) => pixels[at * step]);
  const options = { colorDistanceFormula: "euclidean", colors: MOST_COLOURS } as const;
  const palette = buildPaletteSync([pointsOf(samples)], { ...options, paletteQuantization: "neuquant" });
  const alike = new Map<number, number>();
  for (const colour of pixels) alike.set(colour & TOP_BITS, colour);
  const nearest = applyPaletteSync(pointsOf([...alike.values()]), palette, {
    ...options,
    imageQuantization: "nearest",
  });
  const chosen = nearest.toUint32Array();
  for (const [at, key] of [...alike.keys()].entries()) alike.set(key, chosen[at] & ~OPAQUE);
  return pixels.map((colour) => alike.get(colour & TOP_BITS) ?? 0);
}

/** Exact, unless the pixels have more than 256 colours. */
export function indexed(pixels: Uint32Array): Indexed {
  const entries = new Map<number, number>();
  const numbers = new Array<number>(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at];
    const number = at > 0 && colour === pixels[at - 1] ? numbers[at - 1] : (entries.get(colour) ?? entries.size);
    if (number === MOST_COLOURS) return indexed(reduced(pixels));
    if (number === entries.size) entries.set(colour, number);
    numbers[at] = number;
  }
  const colours = [...entries.keys()];
  const length = 2 ** Math.max(1, Math.ceil(Math.log2(colours.length)));
  return { numbers, palette: Array.from({ length }, (_, number) => colours[number] ?? 0) };
}
