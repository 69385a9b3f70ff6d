/**
 * Borland's image buffer:
 *
 *   word  width − 1
 *   word  height − 1
 *   for each row: plane 3, plane 2, plane 1, plane 0, each ⌈width / 8⌉ bytes with the leftmost pixel in the top bit
 *   word  counted by `imagesize`, never written
 */
import { ADDRESS_MASK, type Box, type Canvas, reportRun } from "./canvas.ts";

export interface ImageFormat {
  /** What `read` writes, with its header. */
  bytes(width: number, height: number): number;
  /** What does not fit in the buffer is left out. */
  read(canvas: Canvas, box: Box, buffer: Uint8Array): void;
  write(canvas: Canvas, left: number, top: number, buffer: Uint8Array, op: number): void;
}

export const HEADER = 4;

/** COPY_PUT, XOR_PUT, OR_PUT, AND_PUT and NOT_PUT. */
export const OPERATIONS: readonly ((screen: number, image: number) => number)[] = [
  (_, image): number => image,
  (screen, image): number => screen ^ image,
  (screen, image): number => screen | image,
  (screen, image): number => screen & image,
  (_, image): number => image ^ 15,
];

function planeBytes(width: number): number {
  return (width + 7) >> 3;
}

/** The library reckons with planes, a bit of each pixel in each, whatever the driver keeps. */
export function imageSize({ left, top, right, bottom }: Box, planes: number): number {
  return planarBytes(right - left + 1, bottom - top + 1, planes) + 2;
}

function planarBytes(width: number, height: number, planes = 4): number {
  return HEADER + planes * planeBytes(width) * height;
}

export function writeHeader(buffer: Uint8Array, box: Box): void {
  const lastX = box.right - box.left;
  const lastY = box.bottom - box.top;
  buffer.set([lastX, lastX >> 8, lastY, lastY >> 8].slice(0, buffer.length));
}

export function sizeOfImage(buffer: Uint8Array): { width: number; rows: number } {
  return { width: (buffer[0] | (buffer[1] << 8)) + 1, rows: (buffer[2] | (buffer[3] << 8)) + 1 };
}

/** Pixels off the screen read as colour 0. */
function readImage({ pixels, width, height }: Canvas, box: Box, buffer: Uint8Array): void {
  const stride = planeBytes(box.right - box.left + 1);
  writeHeader(buffer, box);
  buffer.fill(0, HEADER, imageSize(box, 4) - 2);
  for (let y = Math.max(box.top, 0); y <= Math.min(box.bottom, height - 1); y++) {
    const row = HEADER + 4 * stride * (y - box.top);
    for (let x = Math.max(box.left, 0); x <= Math.min(box.right, width - 1); x++) {
      const column = x - box.left;
      const colour = pixels[y * width + x];
      for (let plane = 0; plane < 4; plane++) {
        buffer[row + plane * stride + (column >> 3)] |= ((colour >> (3 - plane)) & 1) << (~column & 7);
      }
    }
  }
}

/**
 * The viewport does not clip. An image is cut short at the screen's foot, and not drawn if it crosses another edge.
 * One that lies wholly below the screen is drawn where its address falls, which from row 819 on is the top again.
 */
function writeImage(canvas: Canvas, left: number, top: number, buffer: Uint8Array, op: number): void {
  const { pixels } = canvas;
  const { width, rows } = sizeOfImage(buffer);
  if (buffer.length < HEADER || left < 0 || top < 0 || left + width > canvas.width) return;
  const height = Math.min(rows, top < canvas.height ? canvas.height - top : canvas.height);
  const combine = OPERATIONS[op] ?? OPERATIONS[0];
  const stride = planeBytes(width);
  for (let y = 0; y < height; y++) {
    const row = HEADER + 4 * stride * y;
    const start = ((top + y) * canvas.width + left) & ADDRESS_MASK;
    if (start >= canvas.width * canvas.height) continue;
    for (let x = 0; x < width; x++) {
      let colour = 0;
      for (let plane = 0; plane < 4; plane++) {
        colour = (colour << 1) | ((buffer[row + plane * stride + (x >> 3)] >> (~x & 7)) & 1);
      }
      pixels[start + x] = combine(pixels[start + x], colour);
    }
    reportRun(canvas, start, width);
  }
}

export const PLANAR_IMAGES: ImageFormat = { bytes: planarBytes, read: readImage, write: writeImage };
