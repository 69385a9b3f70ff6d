/** Single pixels, rows and boxes: the pieces that every filled shape is made of. */
import { type Box, type Brush, type Canvas, contains } from "./canvas.ts";

/** A row this long is worth the fixed cost of the runtime's own fill. */
const LONG_ROW = 96;

/** For each of the first 16 colours, the number whose eight bytes are all that colour. */
const EIGHT_PIXELS = new Float64Array(Uint8Array.from({ length: 128 }, (_, at) => at >> 3).buffer);

export function plot({ vga, page, pixels, width, clip }: Canvas, x: number, y: number, colour: number): void {
  if (!contains(clip, x, y)) return;
  pixels[y * width + x] = colour;
  vga.onPaint?.(x, y, x, y, page);
}

export function brushColour({ colour, pattern }: Brush, x: number, y: number): number {
  if (!pattern) return colour;
  return (pattern[y & 7] << (x & 7)) & 0x80 ? colour : 0;
}

function paint(canvas: Canvas, brush: Brush, x1: number, y1: number, x2: number, y2: number): void {
  const { vga, pixels, wide, clip, width: stride } = canvas;
  const left = Math.max(x1, clip.left);
  const right = Math.min(x2, clip.right);
  const top = Math.max(y1, clip.top);
  const bottom = Math.min(y2, clip.bottom);
  if (left > right || top > bottom) return;
  vga.onPaint?.(left, top, right, bottom, canvas.page);
  const width = right - left + 1;
  const end = bottom * stride + right;
  if (brush.pattern || width < 8) {
    for (let y = top; y <= bottom; y++)
      for (let x = left; x <= right; x++) pixels[y * stride + x] = brushColour(brush, x, y);
  } else if (width >= LONG_ROW || brush.colour >= EIGHT_PIXELS.length || pixels.BYTES_PER_ELEMENT > 1) {
    for (let start = top * stride + left; start < end; start += stride) pixels.fill(brush.colour, start, start + width);
  } else {
    // Columns of eight pixels, of which the last may overlap the one before.
    const eight = EIGHT_PIXELS[brush.colour];
    for (let x = left; x <= right; x += 8) {
      for (let at = top * stride + Math.min(x, right - 7); at < end; at += stride) wide.setFloat64(at, eight, true);
    }
  }
}

export function fillSpan(canvas: Canvas, brush: Brush, y: number, left: number, right: number): void {
  paint(canvas, brush, left, y, right, y);
}

export function fillBox(canvas: Canvas, brush: Brush, box: Box): void {
  paint(canvas, brush, box.left, box.top, box.right, box.bottom);
}
