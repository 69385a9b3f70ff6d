/**
 * Carries frames to the page through three slots of shared memory, so that neither side waits or sees half a frame.
 * The writer owns one slot and the reader another; each swaps its own for the one in the middle.
 *
 *   [ the middle slot's number, + FRESH ][ slot 0 ][ slot 1 ][ slot 2 ]
 *   slot: [ word: height ][ word: blinks ][ palette, 48 bytes ][ pixels ]
 */
import type { Machine } from "../../bios/machine.ts";
import { type Frame, MAX_FRAME_PIXELS, scanOut } from "../../bios/scan-out.ts";
import { SCREEN_WIDTH } from "../../bios/vga.ts";

const FRESH = 4;
const PALETTE = 8;
const PIXELS = PALETTE + 48;
const SLOT_BYTES = PIXELS + MAX_FRAME_PIXELS;

function slotOf(memory: SharedArrayBuffer, slot: number): { words: Int32Array; bytes: Uint8Array } {
  const start = 4 + slot * SLOT_BYTES;
  return { words: new Int32Array(memory, start, SLOT_BYTES / 4), bytes: new Uint8Array(memory, start, SLOT_BYTES) };
}

function sameWords(a: Int32Array, b: Int32Array, count: number): boolean {
  for (let at = 0; at < count; at++) if (a[at] !== b[at]) return false;
  return true;
}

export class FrameWriter {
  readonly #memory: SharedArrayBuffer;
  readonly #middle: Int32Array;
  #own = 1;
  #published = 0;

  constructor(memory: SharedArrayBuffer) {
    this.#memory = memory;
    this.#middle = new Int32Array(memory, 0, 1);
  }

  /** Publishes the machine's picture, unless it is the same as the last. Says which. */
  publish(machine: Machine): boolean {
    const { words, bytes } = slotOf(this.#memory, this.#own);
    const { height, blinks, palette, pixels } = scanOut(machine, bytes.subarray(PIXELS));
    words.set([height, Number(blinks)]);
    bytes.set(palette, PALETTE);
    if (sameWords(words, slotOf(this.#memory, this.#published).words, (PIXELS + pixels.length) / 4)) return false;
    this.#published = this.#own;
    this.#own = Atomics.exchange(this.#middle, 0, this.#own | FRESH) & ~FRESH;
    return true;
  }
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
    const [height, blinks] = words;
    const pixels = bytes.subarray(PIXELS, PIXELS + SCREEN_WIDTH * height);
    return { height, blinks: blinks !== 0, palette: bytes.subarray(PALETTE, PIXELS), pixels };
  }
}
