/** `graphics.h`: copying parts of the screen to and from memory. */

import { bytesOf, int } from "../integers.ts";
import { boxOf } from "../raster/canvas.ts";
import { imageSize, readImage, writeImage } from "../raster/image.ts";
import { screenBox, screenX, screenY } from "./coordinates.ts";
import { drawing, fail, graphics, requireDriver } from "./state.ts";

const TOO_LARGE = 0xffff;

export function imagesize(left: number, top: number, right: number, bottom: number): number {
  requireDriver();
  const size = imageSize(boxOf(int(left), int(top), int(right), int(bottom)));
  if (size >= TOO_LARGE) fail();
  return Math.min(size, TOO_LARGE);
}

export function getimage(left: number, top: number, right: number, bottom: number, bitmap: ArrayBufferView): void {
  const open = graphics();
  readImage(open.canvas, screenBox(open, left, top, right, bottom), bytesOf(bitmap));
}

export function putimage(left: number, top: number, bitmap: ArrayBufferView, op: number): void {
  const open = drawing();
  writeImage(open.canvas, screenX(open, left), screenY(open, top), bytesOf(bitmap), int(op));
}
