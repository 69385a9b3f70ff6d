/** One picture of an animation. All have one size, whatever the video mode. */
import type { Frame } from "../../../bios/scan-out.ts";
import { coloursOf } from "../colours.ts";

export const WIDTH = 640;
export const HEIGHT = 480;

export interface Still {
  pixels: Uint8Array;
  /** 0xRRGGBB for each colour number. */
  colours: number[];
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Enlarges by whole numbers, which keeps the pixels sharp. Any rows left over are a border in colour 0. */
export function fit(frame: Frame): Still {
  const across = Math.floor(WIDTH / frame.width);
  const down = Math.floor(HEIGHT / frame.height);
  const border = (HEIGHT - down * frame.height) >> 1;
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  for (let y = 0; y < down * frame.height; y++) {
    const start = Math.floor(y / down) * frame.width;
    const row = frame.pixels.subarray(start, start + frame.width);
    const to = (border + y) * WIDTH;
    if (across === 1) pixels.set(row, to);
    else for (let x = 0; x < across * frame.width; x++) pixels[to + x] = row[Math.floor(x / across)];
  }
  return { pixels, colours: coloursOf(frame) };
}

/** The smallest box that holds every difference, if there is any. A new palette changes the whole picture. */
export function changedBox(before: Still | undefined, after: Still): Box | undefined {
  if (!before || String(before.colours) !== String(after.colours)) {
    return { left: 0, top: 0, width: WIDTH, height: HEIGHT };
  }
  // Four pixels are compared at a time.
  const old = new Int32Array(before.pixels.buffer);
  const now = new Int32Array(after.pixels.buffer);
  let first = -1;
  let last = -1;
  let left = WIDTH;
  let right = 0;
  for (let at = 0; at < now.length; at++) {
    if (old[at] === now[at]) continue;
    if (first < 0) first = 4 * at;
    last = 4 * at;
    left = Math.min(left, last % WIDTH);
    right = Math.max(right, (last % WIDTH) + 4);
  }
  if (first < 0) return undefined;
  const top = Math.floor(first / WIDTH);
  return { left, top, width: right - left, height: Math.floor(last / WIDTH) - top + 1 };
}

export function cut({ pixels }: Still, { left, top, width, height }: Box): number[] {
  const inside = new Array<number>(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) inside[y * width + x] = pixels[(top + y) * WIDTH + left + x];
  }
  return inside;
}
