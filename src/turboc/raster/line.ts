import { type Box, type Canvas, type Pen, WIDTH } from "./canvas.ts";

type Ends = readonly [x1: number, y1: number, x2: number, y2: number];

const LEFT = 1;
const RIGHT = 2;
const ABOVE = 4;
const BELOW = 8;

/** Each end needs two cuts at most; truncation can make the cuts chase each other round a corner for ever. */
const MAX_CUTS = 8;

function outcode(clip: Box, x: number, y: number): number {
  return (x < clip.left ? LEFT : x > clip.right ? RIGHT : 0) | (y < clip.top ? ABOVE : y > clip.bottom ? BELOW : 0);
}

/** Bresenham's line. The driver always draws downwards, which fixes both its ties and where the pattern starts. */
function trace({ vga: { onPaint }, pixels }: Canvas, pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  const upwards = y1 > y2;
  const across = Math.abs(x2 - x1);
  const down = Math.abs(y2 - y1);
  const sideways = (upwards ? x1 < x2 : x2 < x1) ? -1 : 1;
  const long = Math.max(across, down);
  const short = Math.min(across, down);
  const straight = across > down ? sideways : WIDTH;
  const diagonal = sideways + WIDTH;
  const { colour, pattern, xor } = pen;
  let at = upwards ? y2 * WIDTH + x2 : y1 * WIDTH + x1;
  let error = 2 * short - long;
  for (let step = 0; step <= long; step++) {
    if ((pattern >> (step & 15)) & 1) {
      pixels[at] = xor ? pixels[at] ^ colour : colour;
      onPaint?.(at % WIDTH, Math.floor(at / WIDTH), at % WIDTH, Math.floor(at / WIDTH));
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
    if (first) [x1, y1] = [x, y];
    else [x2, y2] = [x, y];
  }
  return undefined;
}

function thinLine(canvas: Canvas, pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  const ends = clipLine(canvas.clip, x1, y1, x2, y2);
  if (ends) trace(canvas, pen, ends[0], ends[1], ends[2], ends[3]);
}

/** A thick line is three thin ones side by side, each clipped by itself. */
export function drawLine(canvas: Canvas, pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  thinLine(canvas, pen, x1, y1, x2, y2);
  if (!pen.thick) return;
  const [dx, dy] = Math.abs(x2 - x1) >= Math.abs(y2 - y1) ? [0, 1] : [1, 0];
  thinLine(canvas, pen, x1 - dx, y1 - dy, x2 - dx, y2 - dy);
  thinLine(canvas, pen, x1 + dx, y1 + dy, x2 + dx, y2 + dy);
}
