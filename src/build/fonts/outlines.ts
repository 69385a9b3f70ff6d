/** Readers for the two sources of strokes. Each gives the glyphs in order, from the space on. */
import type { Point } from "./chr.ts";

type Outline = Point[][];

/** Hershey's y runs downwards, with the baseline here. */
const HERSHEY_BASELINE = 9;
const SMALL_BASELINE = 2;

/** A .jhf line is 8 columns of numbers, the side bearings, then pairs of letters counted from R; " R" lifts the pen. */
export function readHershey(text: string): Outline[] {
  const value = (letter: string): number => letter.charCodeAt(0) - "R".charCodeAt(0);
  return text
    .trimEnd()
    .split("\n")
    .map((line) => {
      const strokes: Outline = [[]];
      for (const pair of line.slice(10).match(/../g) ?? []) {
        if (pair === " R") strokes.push([]);
        else strokes[strokes.length - 1].push([value(pair[0]), HERSHEY_BASELINE - value(pair[1])]);
      }
      const left = Math.min(...strokes.flat().map(([x]) => x));
      return strokes.map((stroke) => stroke.map(([x, y]): Point => [x - left, y]));
    });
}

/** The format is described at the top of `sources/small-strokes.txt`. */
export function readSmall(text: string): Outline[] {
  return text
    .split("\n")
    .filter((line) => /^\d/.test(line))
    .map((line) =>
      line
        .replace(/^\d+/, "")
        .split(";")
        .map((stroke) => (stroke.match(/\d\d/g) ?? []).map(([x, y]): Point => [Number(x), Number(y) - SMALL_BASELINE])),
    );
}
