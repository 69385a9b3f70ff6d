/**
 * A function's frame.
 *
 *   higher ▲  the arguments, the first at `frame`
 *          │  where the return address and BP would be
 *          │  the locals
 *   lower  ▼  structs returned by calls, down to `sp`
 */
import type { MemoryModel } from "../../runtime/model.ts";

/** Of the return address and BP. */
export function linkageBytes(model: MemoryModel): number {
  return model.code === "far" ? 6 : 4;
}

/** Gives out room in a frame. */
export class FrameRoom {
  /** From `frame` down to `sp`. */
  size: number;

  constructor(size: number) {
    this.size = size;
  }

  /** Gives the offset of so many new bytes. */
  reserve(bytes: number): number {
    this.size += bytes;
    if (bytes > 1) this.size += this.size & 1;
    return -this.size;
  }
}
