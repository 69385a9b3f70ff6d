/** Single pixels, rows and boxes: the pieces that every filled shape is made of. */
import { type Box, type Brush, type Canvas, contains, WIDTH } from "./canvas.ts";

export function plot({ pixels, clip }: Canvas, x: number, y: number, colour: number): void {
  if (contains(clip, x, y)) pixels[y * WIDTH + x] = colour;
}

export function brushColour({ colour, pattern }: Brush, x: number, y: number): number {
  return pattern ? colour & -((pattern[y & 7] >> (~x & 7)) & 1) : colour;
}

export function fillSpan({ pixels, clip }: Canvas, brush: Brush, y: number, left: number, right: number): void {
  if (y < clip.top || y > clip.bottom) return;
  const start = y * WIDTH + Math.max(left, clip.left);
  const end = y * WIDTH + Math.min(right, clip.right) + 1;
  if (start >= end) return;
  if (brush.pattern) for (let at = start; at < end; at++) pixels[at] = brushColour(brush, at - y * WIDTH, y);
  else pixels.fill(brush.colour, start, end);
}

export function fillBox(canvas: Canvas, brush: Brush, box: Box): void {
  const bottom = Math.min(box.bottom, canvas.clip.bottom);
  for (let y = Math.max(box.top, canvas.clip.top); y <= bottom; y++) fillSpan(canvas, brush, y, box.left, box.right);
}
