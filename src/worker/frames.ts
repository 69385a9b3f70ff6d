/**
 * Carries frames to the page through three slots of shared memory, so that neither side waits or sees half a frame.
 * The writer owns one slot and the reader another; each swaps its own for the one in the middle.
 *
 *   [ the middle slot's number, + FRESH ][ slot 0 ][ slot 1 ][ slot 2 ]
 *   slot: [ words: width, height, depth, palette's length, blinks, has mouse ][ palette ][ pixels ][ blinked pixels ]
 */

import { directPixels, FRAME_BYTES } from "../../bios/frame-pixels.ts";
import type { Frame } from "../../bios/scan-out.ts";
import type { DirectDepth } from "../../bios/video-modes.ts";

export const FRESH = 4;
export const PALETTE = 6 * 4;
export const PIXELS = PALETTE + 256 * 3;
const SLOT_BYTES = PIXELS + FRAME_BYTES;

export function slotOf(memory: SharedArrayBuffer, slot: number): { words: Int32Array; bytes: Uint8Array } {
  const start = 4 + slot * SLOT_BYTES;
  return { words: new Int32Array(memory, start, SLOT_BYTES / 4), bytes: new Uint8Array(memory, start, SLOT_BYTES) };
}

export class FrameReader {
  readonly memory: SharedArrayBuffer = new SharedArrayBuffer(4 + 3 * SLOT_BYTES);
  readonly #middle = new Int32Array(this.memory, 0, 1);
  #own = 2;

  /** The newest frame, if it has not been taken before. It is good until the next is taken. */
  take(): Frame | undefined {
    if ((Atomics.load(this.#middle, 0) & FRESH) === 0) return undefined;
    this.#own = Atomics.exchange(this.#middle, 0, this.#own) & ~FRESH;
    const { words, bytes } = slotOf(this.memory, this.#own);
    const [width, height, bits, paletteLength, blinks, hasMouse] = words;
    const size = width * height;
    const picture = { width, height, hasMouse: hasMouse !== 0 };
    if (bits !== 0) {
      const depth = bits as DirectDepth;
      return { ...picture, depth, pixels: directPixels(bytes.subarray(PIXELS), depth, size) };
    }
    return {
      ...picture,
      palette: bytes.subarray(PALETTE, PALETTE + paletteLength),
      pixels: bytes.subarray(PIXELS, PIXELS + size),
      blinked: blinks ? bytes.subarray(PIXELS + size, PIXELS + 2 * size) : undefined,
    };
  }
}
