import { type Brush, type Canvas, contains } from "./canvas.ts";
import { brushColour, fillSpan } from "./fill.ts";

/** A stretch of a row between two borders. */
interface Run {
  y: number;
  left: number;
  right: number;
  /** The ways in which the fill goes on from here: −1 is up, 1 down. */
  ways: readonly number[];
}

const BOTH_WAYS: readonly number[] = [-1, 1];

/**
 * Paints what can be reached from the seed without crossing the border colour, a run at a time.
 *
 * Borland's driver tells where it has been by looking: it enters a run from the next row only if, where the two touch, some
 * pixel is not yet as the brush would paint it. It passes over the viewport's outermost columns. A row that the
 * brush would paint all in colour 0 is always entered, but only passed through: the fill does not turn back in it.
 *
 * Here the runs are all found before any is painted, so the search ends whatever the brush.
 */
export function flood(canvas: Canvas, brush: Brush, seedX: number, seedY: number, border: number): void {
  const { pixels, width, clip } = canvas;
  if (!contains(clip, seedX, seedY) || pixels[seedY * width + seedX] === border) return;
  const { floodsByLooking } = canvas.habits;
  const runs: Run[] = [];
  const found = new Set<number>();

  /** Adds the run that x, y is in, unless it has been entered in the same way before. Gives its right end. */
  const addRun = (x: number, y: number, way: number): number => {
    const row = pixels.subarray(y * width, y * width + clip.right + 1);
    const left = Math.max(clip.left, row.lastIndexOf(border, x) + 1);
    const wall = row.indexOf(border, x);
    const right = (wall < 0 ? row.length : wall) - 1;
    const key = 3 * (y * width + left) + way;
    if (!found.has(key)) runs.push({ y, left, right, ways: way === 0 ? BOTH_WAYS : [way] });
    found.add(key);
    return right;
  };

  const spread = (from: Run, way: number): void => {
    const y = from.y + way;
    if (y < clip.top || y > clip.bottom) return;
    const blank = floodsByLooking && (brush.colour === 0 || brush.pattern?.[y & 7] === 0);
    const margin = from.left === from.right || !floodsByLooking ? 0 : 1;
    for (let x = Math.max(from.left, clip.left + margin); x <= Math.min(from.right, clip.right - margin); x++) {
      const pixel = pixels[y * width + x];
      if (pixel !== border && (blank || !floodsByLooking || pixel !== brushColour(brush, x, y)))
        x = addRun(x, y, blank ? way : 0);
    }
  };

  addRun(seedX, seedY, 0);
  for (const run of runs) for (const way of run.ways) spread(run, way);
  for (const { y, left, right } of runs) fillSpan(canvas, brush, y, left, right);
}
