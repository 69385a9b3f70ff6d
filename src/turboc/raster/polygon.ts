import type { Brush, Canvas, Pen, Point } from "./canvas.ts";
import { fillSpan } from "./fill.ts";
import { drawLine } from "./line.ts";

export type Edge = readonly [from: Point, to: Point];

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * The edges that BGI makes of a list of points. Coming back to the first point closes a figure, and the next point
 * starts another; repeats of a figure's first point are dropped. With `close`, a figure left open is joined to the
 * very first point.
 */
export function edgesOf(points: readonly Point[], close: boolean): Edge[] {
  const edges: Edge[] = [];
  let first: Point | undefined;
  let previous = points[0];
  for (const point of points) {
    if (!first) {
      first = point;
      previous = point;
    } else if (previous !== first || !samePoint(point, first)) {
      edges.push([previous, point]);
      previous = point;
      if (samePoint(point, first)) first = undefined;
    }
  }
  if (close && first) edges.push([previous, points[0]]);
  return edges;
}

export function drawEdges(canvas: Canvas, pen: Pen, edges: readonly Edge[]): void {
  for (const [from, to] of edges) drawLine(canvas, pen, from[0], from[1], to[0], to[1]);
}

/**
 * Even-odd fill. An edge crosses the rows from its upper end to just above its lower end, at an x that is truncated
 * towards the upper end's. Both ends of a span are painted.
 */
export function fillEdges(canvas: Canvas, brush: Brush, edges: readonly Edge[]): void {
  if (brush.empty) return;
  const crossings: number[][] = [];
  for (const [from, to] of edges) {
    const descends = from[1] < to[1];
    const [x1, y1] = descends ? from : to;
    const [x2, y2] = descends ? to : from;
    const end = Math.min(y2, canvas.clip.bottom + 1);
    for (let y = Math.max(y1, canvas.clip.top); y < end; y++) {
      crossings[y] ??= [];
      crossings[y].push(x1 + Math.trunc(((y - y1) * (x2 - x1)) / (y2 - y1)));
    }
  }
  crossings.forEach((xs, y) => {
    xs.sort((a, b) => a - b);
    for (let at = 1; at < xs.length; at += 2) fillSpan(canvas, brush, y, xs[at - 1], xs[at]);
  });
}
