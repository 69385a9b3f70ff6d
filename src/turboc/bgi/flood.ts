import { type Brush, type Canvas, contains, WIDTH } from "./canvas.ts";
import { brushColour, fillSpan } from "./fill.ts";

/**
 * Paints what can be reached from the seed without crossing the border colour, a run at a time. A run is a stretch of
 * a row between two borders.
 *
 * Turbo C tells where it has been by looking: it enters a run from the next row only if, where the two touch, some
 * pixel is not yet as the brush would paint it. It never looks at the viewport's outermost columns, and takes a blank
 * row of the pattern on trust. Here the runs are all found before any is painted, so the search always ends.
 */
export function flood(canvas: Canvas, brush: Brush, seedX: number, seedY: number, border: number): void {
  const { pixels, clip } = canvas;
  if (brush.empty || !contains(clip, seedX, seedY) || pixels[seedY * WIDTH + seedX] === border) return;
  // The offsets of each run's first and last pixel.
  const runs: number[] = [];
  const found = new Set<number>();

  /** Gives the run's last column. */
  const addRun = (x: number, y: number): number => {
    const start = y * WIDTH;
    const row = pixels.subarray(start, start + clip.right + 1);
    const first = start + Math.max(clip.left, row.lastIndexOf(border, x) + 1);
    const wall = row.indexOf(border, x);
    const last = (wall < 0 ? row.length : wall) - 1;
    if (!found.has(first)) runs.push(first, start + last);
    found.add(first);
    return last;
  };

  const addRunsTouching = (y: number, left: number, right: number): void => {
    if (y < clip.top || y > clip.bottom) return;
    const blank = brush.pattern?.[y & 7] === 0;
    for (let x = Math.max(left, clip.left + 1); x <= Math.min(right, clip.right - 1); x++) {
      const pixel = pixels[y * WIDTH + x];
      if (pixel !== border && (blank || pixel !== brushColour(brush, x, y))) x = addRun(x, y);
    }
  };

  addRun(seedX, seedY);
  for (let at = 0; at < runs.length; at += 2) {
    const y = Math.floor(runs[at] / WIDTH);
    addRunsTouching(y - 1, runs[at] % WIDTH, runs[at + 1] % WIDTH);
    addRunsTouching(y + 1, runs[at] % WIDTH, runs[at + 1] % WIDTH);
  }
  for (let at = 0; at < runs.length; at += 2) {
    fillSpan(canvas, brush, Math.floor(runs[at] / WIDTH), runs[at] % WIDTH, runs[at + 1] % WIDTH);
  }
}
