/** From a call's arguments, which are relative to the viewport, to the screen. The sums wrap at 16 bits. */

import { int, unsigned } from "../integers.ts";
import { ADDRESS_MASK, type Box, boxOf } from "../raster/canvas.ts";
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

/** Nothing is clipped: off the screen it reads whatever is at that address. The VGA's addresses wrap round. */
export function pixelAt(open: Graphics, x: number, y: number): number {
  const { pixels, width } = open.canvas;
  const at = screenY(open, y) * width + unsigned(screenX(open, x));
  return pixels[open.vga.mode.isVesa ? at : at & ADDRESS_MASK] ?? 0;
}
