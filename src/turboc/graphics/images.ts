/** `graphics.h`: copying parts of the screen to and from memory. */

import { bytesOf, int } from "../integers.ts";
import { boxOf } from "../raster/canvas.ts";
import { imageSize } from "../raster/image.ts";
import { screenBox, screenX, screenY } from "./coordinates.ts";
import { drawing, fail, graphics } from "./state.ts";

const TOO_LARGE = 0xffff;

export function imagesize(left: number, top: number, right: number, bottom: number): number {
  const planes = graphics().device.depth === 15 ? 16 : graphics().device.depth;
  const size = imageSize(boxOf(int(left), int(top), int(right), int(bottom)), planes);
  if (size >= TOO_LARGE) fail();
  return Math.min(size, TOO_LARGE);
}

export function getimage(left: number, top: number, right: number, bottom: number, bitmap: ArrayBufferView): void {
  const open = graphics();
  open.device.images.read(open.canvas, screenBox(open, left, top, right, bottom), bytesOf(bitmap));
}

export function putimage(left: number, top: number, bitmap: ArrayBufferView, op: number): void {
  const open = drawing();
  open.device.images.write(open.canvas, screenX(open, left), screenY(open, top), bytesOf(bitmap), int(op));
}
