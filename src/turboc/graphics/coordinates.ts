/** From a call's arguments, which are relative to the viewport, to the screen. The sums wrap at 16 bits. */

import { int } from "../integers.ts";
import { type Box, boxOf } from "../raster/canvas.ts";
import type { Graphics } from "./state.ts";

export function screenX({ settings }: Graphics, x: number): number {
  return int(int(x) + settings.viewport.left);
}

export function screenY({ settings }: Graphics, y: number): number {
  return int(int(y) + settings.viewport.top);
}

export function screenBox(open: Graphics, left: number, top: number, right: number, bottom: number): Box {
  return boxOf(screenX(open, left), screenY(open, top), screenX(open, right), screenY(open, bottom));
}
