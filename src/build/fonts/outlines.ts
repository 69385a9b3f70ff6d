/** Readers for the two sources of strokes. Each gives the glyphs in order, from the space on. */
import type { Outline, Point } from "./chr.ts";

/** Hershey's y runs downwards, with the baseline here. */
const HERSHEY_BASELINE = 9;
const SMALL_BASELINE = 2;

/** The box round a glyph's strokes. */
export function inkOf(outline: Outline): { left: number; right: number; bottom: number; top: number } {
  const xs = outline.flat().map(([x]) => x);
  const ys = outline.flat().map(([, y]) => y);
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

export function moveInk(outline: Outline, right: number, up: number): Outline {
  return outline.map((stroke) => stroke.map(([x, y]): Point => [x + right, y + up]));
}

function hersheyNumber(letter: string): number {
  return letter.charCodeAt(0) - "R".charCodeAt(0);
}

/** A .jhf line is 8 columns of numbers, the side bearings, then pairs of letters counted from R; " R" lifts the pen. */
function hersheyGlyph(line: string): Outline {
  const strokes: Outline = [[]];
  for (const pair of line.slice(10).match(/../g) ?? []) {
    if (pair === " R") strokes.push([]);
    else strokes[strokes.length - 1].push([hersheyNumber(pair[0]), HERSHEY_BASELINE - hersheyNumber(pair[1])]);
  }
  return moveInk(strokes, -inkOf(strokes).left, 0);
}

export function readHershey(text: string): Outline[] {
  return text.trimEnd().split("\n").map(hersheyGlyph);
}

function smallStroke(text: string): Point[] {
  const pairs = text.match(/\d\d/g) ?? [];
  return pairs.map(([x, y]): Point => [Number(x), Number(y) - SMALL_BASELINE]);
}

/** The format is described at the top of `sources/small-strokes.txt`. */
export function readSmall(text: string): Outline[] {
  const lines = text.split("\n").filter((line) => /^\d/.test(line));
  return lines.map((line) => line.replace(/^\d+/, "").split(";").map(smallStroke));
}
