/** Draws arcs, filled ellipses and pie slices. */
import { int, unsigned } from "../integers.ts";
import { type Brush, type Canvas, type Pen, type Point, SOLID } from "./canvas.ts";
import { arcPoints, chordPoints, pointAt, walkQuarter } from "./ellipse.ts";
import { fillSpan, plot } from "./fill.ts";
import { drawLine } from "./line.ts";
import { drawEdges, edgesOf, fillEdges } from "./polygon.ts";

export interface Ellipse {
  x: number;
  y: number;
  rx: number;
  ry: number;
}

/** The two ends of an arc, as offsets from its centre. */
export type ArcEnds = readonly [start: Point, end: Point];

/** Whether the driver has room for a polygon of so many points. */
type RoomCheck = (points: number) => boolean;

function place({ x, y }: Ellipse, offsets: readonly Point[]): Point[] {
  return offsets.map(([dx, dy]) => [int(x + dx), int(y + dy)]);
}

export function arcEnds({ rx, ry }: Ellipse, start: number, end: number): ArcEnds {
  return [pointAt(start, rx, ry), pointAt(end, rx, ry)];
}

/** A thin arc is made of pixels, and knows no XOR. A thick one is made of lines. Neither has a line style. */
export function drawArc(
  canvas: Canvas,
  pen: Pen,
  ellipse: Ellipse,
  start: number,
  end: number,
  hasRoom: RoomCheck,
): void {
  const { rx, ry } = ellipse;
  if (pen.thick) {
    const corners = place(ellipse, chordPoints(start, end, rx, ry));
    if (hasRoom(corners.length)) drawEdges(canvas, { ...pen, pattern: SOLID }, edgesOf(corners, false));
  } else if (start !== end) {
    for (const [x, y] of place(ellipse, arcPoints(start, end, rx, ry))) plot(canvas, x, y, pen.colour);
  }
}

export function fillEllipse(canvas: Canvas, brush: Brush, { x, y, rx, ry }: Ellipse): void {
  walkQuarter(rx, ry, (dx, dy) => {
    fillSpan(canvas, brush, y - dy, x - dx, x + dx);
    fillSpan(canvas, brush, y + dy, x - dx, x + dx);
  });
}

/**
 * A slice always runs from the smaller angle to the larger. Each quadrant's part is a polygon of its own, filled and
 * outlined before the next; the two radii come last.
 */
export function drawSlice(
  canvas: Canvas,
  pen: Pen,
  brush: Brush,
  ellipse: Ellipse,
  from: number,
  to: number,
  hasRoom: RoomCheck,
): ArcEnds {
  const angles = [unsigned(from) % 360, to === 360 ? to : unsigned(to) % 360];
  const start = Math.min(...angles);
  const end = Math.max(...angles);
  const { x, y, rx, ry } = ellipse;
  for (let angle = start; angle < end; ) {
    const next = Math.min(end, angle - (angle % 90) + 90);
    const rim = place(ellipse, arcPoints(angle, next, rx, ry));
    if (hasRoom(rim.length)) fillEdges(canvas, brush, edgesOf([[x, y], ...rim], true));
    drawEdges(canvas, pen, edgesOf(rim, false));
    angle = next;
  }
  const ends = arcEnds(start === end ? { x, y, rx: 0, ry: 0 } : ellipse, start, end);
  for (const [endX, endY] of place(ellipse, ends)) drawLine(canvas, pen, x, y, endX, endY);
  return ends;
}
