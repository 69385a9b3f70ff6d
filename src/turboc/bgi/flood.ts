import { type Brush, type Canvas, contains, WIDTH } from "./canvas.ts";
import { fillSpan } from "./fill.ts";

/**
 * Paints everything that can be reached from the seed, up, down or sideways, without crossing the border colour.
 * The whole region is found before any of it is painted, so no pattern or colour can confuse the search.
 */
export function flood(canvas: Canvas, brush: Brush, seedX: number, seedY: number, border: number): void {
  const { pixels, clip } = canvas;
  if (!contains(clip, seedX, seedY)) return;
  // A run is a stretch of a row between two borders, kept as the offsets of its first and last pixel.
  const runs: number[] = [];
  const found = new Set<number>();

  const addRunsTouching = (y: number, left: number, right: number): void => {
    if (y < clip.top || y > clip.bottom) return;
    const start = y * WIDTH;
    const row = pixels.subarray(start, start + clip.right + 1);
    for (let x = left; x <= right; x++) {
      if (row[x] === border) continue;
      const first = start + Math.max(clip.left, row.lastIndexOf(border, x) + 1);
      const wall = row.indexOf(border, x);
      x = wall < 0 ? row.length : wall;
      if (found.has(first)) continue;
      found.add(first);
      runs.push(first, start + x - 1);
    }
  };

  addRunsTouching(seedY, seedX, seedX);
  for (let at = 0; at < runs.length; at += 2) {
    const y = Math.floor(runs[at] / WIDTH);
    addRunsTouching(y - 1, runs[at] % WIDTH, runs[at + 1] % WIDTH);
    addRunsTouching(y + 1, runs[at] % WIDTH, runs[at + 1] % WIDTH);
  }
  for (let at = 0; at < runs.length; at += 2) {
    fillSpan(canvas, brush, Math.floor(runs[at] / WIDTH), runs[at] % WIDTH, runs[at + 1] % WIDTH);
  }
}
