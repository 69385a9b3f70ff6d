/**
 * The image buffer of the SuperVGA drivers:
 *
 *   word  width − 1
 *   word  height − 1
 *   the pixels, row by row, a byte or a word each
 */
import { type Box, type Canvas, reportRun } from "./canvas.ts";
import { HEADER, type ImageFormat, OPERATIONS, sizeOfImage, writeHeader } from "./image.ts";

const NOT_PUT = 4;
const TRANS_COPY_PUT = 8;

/** From NOT_PUT on, an operation is not what its name says: each only clears bits of the screen. */
function operation(op: number): (screen: number, image: number) => number {
  if (op >= 0 && op < NOT_PUT) return OPERATIONS[op];
  if (op === TRANS_COPY_PUT) return (screen, image) => (image === 0 ? screen : screen & image);
  return (screen, image) => screen & ~image;
}

export function packedImages(pixelBytes: 1 | 2): ImageFormat {
  const read = ({ pixels, width }: Canvas, box: Box, buffer: Uint8Array): void => {
    writeHeader(buffer, box);
    let to = HEADER;
    for (let y = box.top; y <= box.bottom && to < buffer.length; y++) {
      for (let x = box.left; x <= box.right; x++) {
        const pixel = pixels[y * width + x] ?? 0;
        buffer[to++] = pixel;
        if (pixelBytes === 2) buffer[to++] = pixel >> 8;
      }
    }
  };

  const write = (canvas: Canvas, left: number, top: number, buffer: Uint8Array, op: number): void => {
    const { pixels } = canvas;
    const { width, rows } = sizeOfImage(buffer);
    if (buffer.length < HEADER || left < 0 || top < 0 || left + width > canvas.width) return;
    const combine = operation(op);
    for (let y = 0; y < Math.min(rows, canvas.height - top); y++) {
      const start = (top + y) * canvas.width + left;
      for (let x = 0; x < width; x++) {
        const from = HEADER + pixelBytes * (y * width + x);
        const pixel = pixelBytes === 2 ? buffer[from] | (buffer[from + 1] << 8) : buffer[from];
        pixels[start + x] = combine(pixels[start + x], pixel);
      }
      reportRun(canvas, start, width);
    }
  };

  return { bytes: (width, height) => HEADER + pixelBytes * width * height, read, write };
}
