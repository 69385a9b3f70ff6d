import { int } from "../integers.ts";
import { type Box, type Canvas, type Pen, reportRun } from "./canvas.ts";

type Ends = readonly [x1: number, y1: number, x2: number, y2: number];

const LEFT = 1;
const RIGHT = 2;
const ABOVE = 4;
const BELOW = 8;

/** Each end needs two cuts at most; truncation can make the cuts chase each other round a corner for ever. */
const MAX_CUTS = 8;

function outcode(clip: Box, x: number, y: number): number {
  let code = 0;
  if (x < clip.left) code |= LEFT;
  if (x > clip.right) code |= RIGHT;
  if (y < clip.top) code |= ABOVE;
  if (y > clip.bottom) code |= BELOW;
  return code;
}

/** Bresenham's line, from its first end. */
function trace(canvas: Canvas, pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  const { pixels, width } = canvas;
  const isWatched = canvas.vga.onPaint !== undefined;
  const across = Math.abs(x2 - x1);
  const down = Math.abs(y2 - y1);
  const nextRow = y2 < y1 ? -width : width;
  const sideways = x2 < x1 ? -1 : 1;
  const long = Math.max(across, down);
  const short = Math.min(across, down);
  const straight = across > down ? sideways : nextRow;
  const diagonal = sideways + nextRow;
  const { colour, pattern, xor } = pen;
  let at = y1 * width + x1;
  let error = 2 * short - long;
  for (let step = 0; step <= long; step++) {
    if ((pattern >> (step & 15)) & 1) {
      pixels[at] = xor ? pixels[at] ^ colour : colour;
      if (isWatched) reportRun(canvas, at, 1);
    }
    if (error >= 0) {
      at += diagonal;
      error -= 2 * long;
    } else {
      at += straight;
    }
    error += 2 * short;
  }
}

/**
 * Cohen and Sutherland's clipping in whole numbers: the first end before the second, sides before top and bottom,
 * always by the slope of the uncut line. What is left is drawn as a new line, so its pixels are not quite the old.
 */
export function clipLine(clip: Box, x1: number, y1: number, x2: number, y2: number): Ends | undefined {
  const dx = x2 - x1;
  const dy = y2 - y1;
  // A line too long for 16 bits is not drawn.
  if (dx !== int(dx) || dy !== int(dy)) return undefined;
  for (let cuts = 0; cuts <= MAX_CUTS; cuts++) {
    const first = outcode(clip, x1, y1);
    const second = outcode(clip, x2, y2);
    if ((first | second) === 0) return [x1, y1, x2, y2];
    if (first & second) break;
    const code = first || second;
    let x = first ? x1 : x2;
    let y = first ? y1 : y2;
    if (code & (LEFT | RIGHT)) {
      const edge = code & LEFT ? clip.left : clip.right;
      y += Math.trunc(((edge - x) * dy) / dx);
      x = edge;
    } else {
      const edge = code & ABOVE ? clip.top : clip.bottom;
      x += Math.trunc(((edge - y) * dx) / dy);
      y = edge;
    }
    if (first) {
      x1 = x;
      y1 = y;
    } else {
      x2 = x;
      y2 = y;
    }
  }
  return undefined;
}

function thinLine(canvas: Canvas, pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  const ends = clipLine(canvas.clip, x1, y1, x2, y2);
  if (!ends) return;
  // The direction fixes both the line's ties and where its pattern starts.
  const isForwards = canvas.habits.drawsDownwards ? ends[1] <= ends[3] : !pen.backwards;
  if (isForwards) trace(canvas, pen, ends[0], ends[1], ends[2], ends[3]);
  else trace(canvas, pen, ends[2], ends[3], ends[0], ends[1]);
}

/** A thick line is three thin ones side by side, each clipped by itself. */
export function drawLine(canvas: Canvas, pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  thinLine(canvas, pen, x1, y1, x2, y2);
  if (!pen.thick) return;
  const isSteep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  const dx = isSteep ? 1 : 0;
  const dy = isSteep ? 0 : 1;
  thinLine(canvas, pen, x1 - dx, y1 - dy, x2 - dx, y2 - dy);
  thinLine(canvas, pen, x1 + dx, y1 + dy, x2 + dx, y2 + dy);
}
