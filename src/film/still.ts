/** One picture of an animation. All have one size, whatever the video mode. */
import { coloursOf } from "../../bios/frame-colours.ts";
import type { Frame } from "../../bios/scan-out.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Still extends Size {
  /** 0xRRGGBB for each pixel. */
  pixels: Uint32Array;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export function stillOf(frame: Frame): Still {
  return { width: frame.width, height: frame.height, pixels: coloursOf(frame) };
}

/** Enlarges by whole numbers, which keeps the pixels sharp. What is left over is a black border. */
export function fit(still: Still, { width, height }: Size): Still {
  if (still.width === width && still.height === height) return still;
  const across = Math.floor(width / still.width);
  const down = Math.floor(height / still.height);
  const left = (width - across * still.width) >> 1;
  const top = (height - down * still.height) >> 1;
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < down * still.height; y++) {
    const start = Math.floor(y / down) * still.width;
    const row = still.pixels.subarray(start, start + still.width);
    const to = (top + y) * width + left;
    if (across === 1) pixels.set(row, to);
    else for (let x = 0; x < across * still.width; x++) pixels[to + x] = row[Math.floor(x / across)];
  }
  return { width, height, pixels };
}

/** The smallest box that holds every difference, if there is any. */
export function changedBox(before: Still | undefined, { width, height, pixels }: Still): Box | undefined {
  if (!before) return { left: 0, top: 0, width, height };
  const old = before.pixels;
  let first = -1;
  let last = -1;
  let left = width;
  let right = 0;
  for (let at = 0; at < pixels.length; at++) {
    if (old[at] === pixels[at]) continue;
    if (first < 0) first = at;
    last = at;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
  }
  if (first < 0) return undefined;
  const top = Math.floor(first / width);
  return { left, top, width: right - left, height: Math.floor(last / width) - top + 1 };
}

export function cut(still: Still, { left, top, width, height }: Box): Uint32Array {
  const inside = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (top + y) * still.width + left;
    inside.set(still.pixels.subarray(start, start + width), y * width);
  }
  return inside;
}
