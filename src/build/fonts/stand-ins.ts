/**
 * Borland's European and bold fonts have no free twins. These make glyphs of the same size and manner out of Hershey's
 * simplex: the one thin and tall, the other hollow, so that a program can flood its letters with colour.
 */
import type { Outline, Point } from "./chr.ts";
import { inkOf, moveInk } from "./outlines.ts";

const SIMPLEX_CAPITALS = 21;
const EUROPEAN_CAPITALS = 42;
const BOLD_CAPITALS = 40;
/** Half the thickness of a bold letter's stems. */
const BOLD_PEN = 3;
/** The least room between two letters. */
const GAP = 5;
/** How far a straightened contour may stray from the true one. Under 1 it would keep every stair of a slope. */
const TOLERANCE = 1;
/** A .CHR file's coordinates have seven bits. */
const REACH = 63;

/** Enlarges a glyph, narrows it if it is then wider than `room`, and centres it there. */
function fit(outline: Outline, enlargement: number, room: number): Outline {
  const width = inkOf(outline).right;
  const widening = width * enlargement > room ? room / width : enlargement;
  const margin = (room - width * widening) / 2;
  return outline.map((stroke) =>
    stroke.map(([x, y]): Point => [Math.round(margin + x * widening), Math.round(y * enlargement)]),
  );
}

export function europeanStandIn(simplex: Outline, advance: number): Outline {
  return fit(simplex, EUROPEAN_CAPITALS / SIMPLEX_CAPITALS, advance - GAP);
}

function distanceToLine([x, y]: Point, [x1, y1]: Point, [x2, y2]: Point): number {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1);
  const nearest = Math.max(0, Math.min(1, along));
  return Math.hypot(x - x1 - nearest * dx, y - y1 - nearest * dy);
}

/** Whether the pen, led along the strokes, covers the middle of the unit square above and right of x, y. */
function isInked(skeleton: Outline, x: number, y: number): boolean {
  const middle: Point = [x + 0.5, y + 0.5];
  return skeleton.some((stroke) =>
    stroke.slice(1).some((point, at) => distanceToLine(middle, stroke[at], point) <= BOLD_PEN),
  );
}

/** The sides of inked squares that border on blank ones, each running with the ink on its left. */
function borders(skeleton: Outline): [from: Point, to: Point][] {
  const sides: [Point, Point][] = [];
  for (let y = -REACH; y < REACH; y++) {
    for (let x = 0; x < REACH; x++) {
      if (!isInked(skeleton, x, y)) continue;
      const lowerLeft: Point = [x, y];
      const lowerRight: Point = [x + 1, y];
      const upperRight: Point = [x + 1, y + 1];
      const upperLeft: Point = [x, y + 1];
      if (!isInked(skeleton, x, y - 1)) sides.push([lowerLeft, lowerRight]);
      if (!isInked(skeleton, x + 1, y)) sides.push([lowerRight, upperRight]);
      if (!isInked(skeleton, x, y + 1)) sides.push([upperRight, upperLeft]);
      if (!isInked(skeleton, x - 1, y)) sides.push([upperLeft, lowerLeft]);
    }
  }
  return sides;
}

/** Joins the borders, end to start, into closed contours. */
function contours(skeleton: Outline): Outline {
  const unused = borders(skeleton);
  const closed: Outline = [];
  while (unused.length > 0) {
    const contour = [unused[0][0]];
    let next = 0;
    while (next >= 0) {
      const [[, end]] = unused.splice(next, 1);
      contour.push(end);
      next = unused.findIndex(([start]) => start[0] === end[0] && start[1] === end[1]);
    }
    closed.push(contour);
  }
  return closed;
}

/** Douglas and Peucker's method: keep the point farthest from the chord, and treat each half likewise. */
function straighten(points: Point[]): Point[] {
  const first = points[0];
  const last = points[points.length - 1];
  const distances = points.map((point) => distanceToLine(point, first, last));
  const farthest = distances.indexOf(Math.max(...distances));
  if (distances[farthest] < TOLERANCE) return [first, last];
  return [...straighten(points.slice(0, farthest + 1)), ...straighten(points.slice(farthest)).slice(1)];
}

export function boldStandIn(simplex: Outline, advance: number): Outline {
  const stem = 2 * BOLD_PEN;
  const room = Math.max(0, advance - GAP - stem);
  const skeleton = fit(simplex, (BOLD_CAPITALS - stem) / SIMPLEX_CAPITALS, room);
  return contours(moveInk(skeleton, BOLD_PEN, BOLD_PEN)).map(straighten);
}
