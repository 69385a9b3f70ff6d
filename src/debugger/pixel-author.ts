/** Whom to name for a pixel that is not as it should be. */
import type { Frame } from "../../bios/scan-out.ts";
import { type Call, later } from "./call.ts";
import type { PaintLog } from "./paint-log.ts";

/** Programs draw Chinese with `putpixel`. */
const WRITES_TEXT: readonly string[] = ["outtext", "outtextxy", "putpixel"];
/** About a large character's width, in pixels. */
const NEARBY = 24;

type Point = readonly [x: number, y: number];

function nearestOfColour({ width, height, pixels }: Frame, [x, y]: Point, colour: number): Point | undefined {
  let nearest: Point | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let row = Math.max(0, y - NEARBY); row <= Math.min(height - 1, y + NEARBY); row++) {
    for (let column = Math.max(0, x - NEARBY); column <= Math.min(width - 1, x + NEARBY); column++) {
      const distance = Math.hypot(column - x, row - y);
      if (pixels[row * width + column] !== colour || distance >= least) continue;
      nearest = [column, row];
      least = distance;
    }
  }
  return nearest;
}

/**
 * The call that last drew the pixel, unless that only laid the ground for a text. Where `other` has a 6 and `own` a 7,
 * some dots of the 6 are bare ground in `own`, and what differs is the text beside them.
 */
export function authorOfDifference(paint: PaintLog, own: Frame, other: Frame, [x, y]: Point): Call | undefined {
  const owner = paint.ownerOf(x, y);
  if (own.width !== other.width || WRITES_TEXT.includes(owner?.name ?? "")) return owner;
  const ink = nearestOfColour(own, [x, y], other.pixels[y * other.width + x]);
  const writer = ink && paint.ownerOf(...ink);
  return writer && WRITES_TEXT.includes(writer.name) ? later(owner, writer) : owner;
}
