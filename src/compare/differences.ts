/** How two pictures, or two disks, differ. */
import { coloursOf } from "../../bios/frame-colours.ts";
import type { Frame } from "../../bios/scan-out.ts";

export interface PixelDifference {
  count: number;
  first: readonly [x: number, y: number] | undefined;
  /** The differing pixels in white, over a ghost of the first picture. */
  picture: Frame;
}

/** The colour numbers of the picture of a difference, and their colours. */
const BACKGROUND = 0;
const GHOST = 1;
const DIFFERING = 2;
const COLOURS: readonly number[] = [0, 0, 0, 44, 46, 56, 255, 255, 255];
const PALETTE_BYTES = 16 * 3;

/**
 * Compares colour numbers, whatever the palettes, or the colours themselves if either picture is direct. Pictures of
 * different sizes differ everywhere.
 */
export function comparePixels(a: Frame, b: Frame): PixelDifference {
  const isSameSize = a.width === b.width && a.height === b.height;
  const [litA, litB] = [a, b].map((frame) => (a.depth || b.depth ? coloursOf(frame) : frame.pixels));
  const blinkedA = a.blinked ?? litA;
  const blinkedB = b.blinked ?? litB;
  let count = 0;
  const pixels = new Uint8Array(litA.length).map((_, at) => {
    const isSame = isSameSize && litA[at] === litB[at] && blinkedA[at] === blinkedB[at];
    if (isSame) return litA[at] === litA[0] ? BACKGROUND : GHOST;
    count++;
    return DIFFERING;
  });
  const palette = new Uint8Array(PALETTE_BYTES);
  palette.set(COLOURS);
  const at = pixels.indexOf(DIFFERING);
  return {
    count,
    first: at < 0 ? undefined : [at % a.width, Math.floor(at / a.width)],
    picture: { width: a.width, height: a.height, pixels, palette },
  };
}

/** Four bytes at a time. A picture's width is a multiple of four. */
function samePixels(a: Frame["pixels"], b: Frame["pixels"]): boolean {
  const first = new Int32Array(a.buffer, a.byteOffset, a.byteLength / 4);
  const second = new Int32Array(b.buffer, b.byteOffset, b.byteLength / 4);
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

/** Whether two pictures have the same pixels and the same palette, in the lit half of any blink. */
export function isIdentical(a: Frame, b: Frame): boolean {
  if (a.width !== b.width || a.height !== b.height || a.depth !== b.depth) return false;
  return String(a.palette) === String(b.palette) && samePixels(a.pixels, b.pixels);
}

export interface FileDifference {
  name: string;
  /** The first byte that differs, or that only one side has. */
  offset: number;
  files: (Uint8Array | undefined)[];
}

type FileList = readonly (readonly [string, Uint8Array])[];

export function compareFiles(a: FileList, b: FileList): FileDifference[] {
  const sides = [new Map(a), new Map(b)];
  return [...new Map([...a, ...b]).keys()].flatMap((name) => {
    const [left, right] = sides.map((files) => files.get(name));
    let offset = 0;
    while (left && right && offset < left.length && left[offset] === right[offset]) offset++;
    const isSame = left?.length === offset && right?.length === offset;
    return isSame ? [] : [{ name, offset, files: [left, right] }];
  });
}
