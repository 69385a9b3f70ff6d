/** Compares two pictures as the eye would: by the colours that the monitor shows, whatever their numbers. */
import { coloursOf } from "../../bios/frame-colours.ts";
import type { Frame } from "../../bios/scan-out.ts";
import { isIdentical } from "../compare/differences.ts";

export interface WrongPixels {
  count: number;
  /** The first, reading row by row. */
  x: number;
  y: number;
  /** The wrong pixels in white, over a ghost of the wanted picture. */
  picture: Frame;
}

/** The numbers of black, dark grey and white, so that a magnifier names them rightly. */
const BACKGROUND = 0;
const GHOST = 8;
const WRONG = 15;

export function sameSize(a: Frame, b: Frame): boolean {
  return a.width === b.width && a.height === b.height;
}

/** Undefined if there are none. In pictures of two sizes, all are wrong. */
export function wrongPixels(wanted: Frame, got: Frame): WrongPixels | undefined {
  // Most pictures are right in their very colour numbers, and that is quick to see.
  if (!wanted.blinked && !got.blinked && isIdentical(wanted, got)) return undefined;
  const { width, height } = wanted;
  const marks = new Uint8Array(width * height);
  const markWrong = (a: Uint32Array, b: Uint32Array): void => {
    for (let at = 0; at < marks.length; at++) if (a[at] !== b[at]) marks[at] = WRONG;
  };
  if (!sameSize(wanted, got)) marks.fill(WRONG);
  markWrong(coloursOf(wanted), coloursOf(got));
  if (wanted.blinked || got.blinked) markWrong(coloursOf(wanted, wanted.blinked), coloursOf(got, got.blinked));
  const first = marks.indexOf(WRONG);
  if (first < 0) return undefined;

  let count = 0;
  for (let at = 0; at < marks.length; at++) {
    if (marks[at] === WRONG) count++;
    else marks[at] = wanted.pixels[at] === wanted.pixels[0] ? BACKGROUND : GHOST;
  }
  const palette = new Uint8Array(16 * 3);
  palette.set([44, 46, 56], 3 * GHOST);
  palette.set([255, 255, 255], 3 * WRONG);
  return { count, x: first % width, y: Math.floor(first / width), picture: { width, height, pixels: marks, palette } };
}
