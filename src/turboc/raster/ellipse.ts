/** The points of ellipses and arcs, as offsets from the centre with y downwards. Angles are degrees, anticlockwise. */
import { int, unsigned } from "../integers.ts";
import type { Point } from "./canvas.ts";
import { samePoint } from "./polygon.ts";

/** Sines in 15 bits, rounded down. The nudge keeps sin 30° at exactly a half. */
const SINES: readonly number[] = Array.from({ length: 91 }, (_, degrees) =>
  Math.floor(0x8000 * Math.sin((degrees * Math.PI) / 180) + 1e-6),
);

/** Beyond this the driver's 32-bit error term overflows, and it draws nothing. */
const MAX_RADIUS = 6553;

/** An arc whose ends fall on one pixel is a dot if it sweeps less than this, and otherwise the whole ellipse. */
const NEARLY_WHOLE = 350;

function sine(degrees: number): number {
  const angle = ((degrees % 360) + 360) % 360;
  if (angle > 180) return -sine(angle - 180);
  return SINES[angle > 90 ? 180 - angle : angle];
}

/** Where an angle meets the ellipse, as `getarccoords` reports it. It may lie a pixel off the drawn curve. */
export function pointAt(degrees: number, rx: number, ry: number): Point {
  return [int((rx * sine(degrees + 90)) >> 15), int(-((ry * sine(degrees)) >> 15))];
}

/**
 * Walks a quarter of the ellipse from the end of its vertical axis to the end of its horizontal one, keeping the
 * error of xWeight·x² + yWeight·y² = scale. The weights are whole numbers, which shows in a few pixels. A radius of 0
 * is drawn as 1.
 */
export function walkQuarter(xradius: number, yradius: number, visit: (x: number, y: number) => void): void {
  const rx = xradius || 1;
  const ry = yradius || 1;
  if (rx > MAX_RADIUS || ry > MAX_RADIUS) return;
  const scale = 100 * Math.max(rx, ry) ** 2;
  const xWeight = Math.floor(scale / rx ** 2);
  const yWeight = Math.floor(scale / ry ** 2);
  let x = 0;
  let y = ry;
  let error = yWeight * ry ** 2 - scale;
  const growth = (): number => xWeight * (2 * x + 1);
  const shrinkage = (): number => yWeight * (2 * y - 1);
  const stepAcross = (): void => {
    error += growth();
    x++;
  };
  const stepIn = (): void => {
    error -= shrinkage();
    y--;
  };
  do {
    visit(x, y);
    if (2 * (error + growth()) >= shrinkage()) stepIn();
    stepAcross();
  } while (xWeight * x < yWeight * y);
  while (y >= 0) {
    visit(x, y);
    if (2 * (error - shrinkage()) + growth() <= 0) stepAcross();
    stepIn();
  }
}

/** A stand-in for a point's angle that needs no trigonometry: it grows all the way round the ellipse. */
function bearing([x, y]: Point): number {
  if (y <= 0) return x >= 0 ? -y - x : 2000 - x + y;
  return x < 0 ? 4000 + x + y : 6000 + x - y;
}

/** Whether a thin arc is so short that the library puts down a single pixel for it. */
export function isDot(start: number, end: number, rx: number, ry: number): boolean {
  const sweep = unsigned(end - start);
  return sweep === 1 || (sweep < NEARLY_WHOLE && samePoint(pointAt(start, rx, ry), pointAt(end, rx, ry)));
}

/** The pixels of a thin arc, in the order in which the driver finds them. Those on an axis come twice. */
export function arcPoints(start: number, end: number, rx: number, ry: number): Point[] {
  const first = pointAt(start, rx, ry);
  const last = pointAt(end, rx, ry);
  if (isDot(start, end, rx, ry)) return [last];
  const from = bearing(first);
  const to = bearing(last);
  const points: Point[] = [];
  const consider = (point: Point): void => {
    const at = bearing(point);
    // An arc that passes 0° starts at a larger bearing than it ends at.
    const isOnArc = from < to ? at >= from && at <= to : at >= from || at <= to;
    if (isOnArc) points.push(point);
  };
  walkQuarter(rx, ry, (x, y) => {
    consider([x, y]);
    consider([-x, y]);
    consider([x, -y]);
    consider([-x, -y]);
  });
  return points;
}

/** The corners of a thick arc: one for each degree. Here the angles are compared as unsigned numbers. */
export function chordPoints(start: number, end: number, rx: number, ry: number): Point[] {
  const last = unsigned(end) <= unsigned(start) ? end + 360 : end;
  return Array.from({ length: last - start + 1 }, (_, step) => pointAt(start + step, rx, ry));
}
