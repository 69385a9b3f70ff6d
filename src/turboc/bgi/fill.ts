/** Single pixels, rows and boxes: the pieces that every filled shape is made of. */
import { type Box, type Brush, type Canvas, contains, WIDTH } from "./canvas.ts";

/** A row this long is worth the fixed cost of the runtime's own fill. */
const LONG_ROW = 96;

export function plot({ vga, pixels, clip }: Canvas, x: number, y: number, colour: number): void {
  if (!contains(clip, x, y)) return;
  pixels[y * WIDTH + x] = colour;
  vga.onPaint?.(x, y, x, y);
}

export function brushColour({ colour, pattern }: Brush, x: number, y: number): number {
  return pattern ? colour & -((pattern[y & 7] >> (~x & 7)) & 1) : colour;
}

function paint(canvas: Canvas, brush: Brush, x1: number, y1: number, x2: number, y2: number): void {
  const { vga, pixels, wide, clip } = canvas;
  const left = Math.max(x1, clip.left);
  const right = Math.min(x2, clip.right);
  const top = Math.max(y1, clip.top);
  const bottom = Math.min(y2, clip.bottom);
  if (left > right || top > bottom) return;
  vga.onPaint?.(left, top, right, bottom);
  const width = right - left + 1;
  const four = brush.colour * 0x01010101;
  for (let y = top, start = top * WIDTH + left; y <= bottom; y++, start += WIDTH) {
    if (brush.pattern || width < 4) {
      for (let x = 0; x < width; x++) pixels[start + x] = brushColour(brush, left + x, y);
    } else if (width >= LONG_ROW) {
      pixels.fill(brush.colour, start, start + width);
    } else {
      // The last four pixels may overlap the four before them.
      const last = start + width - 4;
      for (let at = start; at < last; at += 4) wide.setInt32(at, four, true);
      wide.setInt32(last, four, true);
    }
  }
}

export function fillSpan(canvas: Canvas, brush: Brush, y: number, left: number, right: number): void {
  paint(canvas, brush, left, y, right, y);
}

export function fillBox(canvas: Canvas, brush: Brush, box: Box): void {
  paint(canvas, brush, box.left, box.top, box.right, box.bottom);
}
