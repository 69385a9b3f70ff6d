/**
 * Records a run as an animated GIF. A picture is written once the next has come, which tells how long it stays, and
 * only the box in which it differs from the one before.
 */
import { GifWriter } from "omggif";
import type { Machine } from "../../../bios/machine.ts";
import { type Frame, scanOut } from "../../../bios/scan-out.ts";
import { changedBox, cut, fit, HEIGHT, type Still, WIDTH } from "./still.ts";

export const MAX_PICTURES = 3000;
export const MAX_GIF_BYTES = 32 * 1024 * 1024;

/** A GIF counts in hundredths of a second, and browsers slow down a picture that is shown for fewer than two. */
const MS_A_STEP = 10;
const MIN_MS = 20;
const MAX_STEPS = 0xffff;
/** The last picture stays this long before the animation starts again. */
const LAST_MS = 2000;
/** More than any one picture can need. */
const PICTURE_BYTES = 2 * WIDTH * HEIGHT;
const FOR_EVER = 0;
const LEAVE_IN_PLACE = 1;

export class Film {
  /** If the film is full, the time of the first picture that was left out. */
  cutAt: number | undefined;
  readonly #bytes = new Uint8Array(MAX_GIF_BYTES);
  readonly #writer = new GifWriter(this.#bytes, WIDTH, HEIGHT, { loop: FOR_EVER });
  #count = 0;
  #written: Still | undefined;
  /** The picture that is on show, and since when. */
  #current: { still: Still; since: number } | undefined;

  /** For a machine that runs flat out: to be called as each wait begins. */
  watch(machine: Machine): void {
    const { vga, clock } = machine;
    if (!vga.dirty || this.cutAt !== undefined) return;
    vga.dirty = false;
    this.add(scanOut(machine), clock.now);
  }

  /** The screen shows this from `ms` on. The frame is not kept, so its memory may be used again. */
  add(frame: Frame, ms: number): void {
    if (this.cutAt !== undefined) return;
    const still = fit(frame);
    const current = this.#current;
    if (current && !changedBox(current.still, still)) return;
    if (current && ms - current.since < MIN_MS) {
      current.still = still;
    } else if (this.#isFull()) {
      this.cutAt = ms;
    } else {
      this.#writeCurrent(ms);
      this.#current = { still, since: ms };
    }
  }

  /** The GIF file. Nothing may be added afterwards. */
  finish(): Uint8Array {
    this.#writeCurrent((this.#current?.since ?? 0) + LAST_MS);
    return this.#bytes.slice(0, this.#writer.end());
  }

  /** Room is kept for the current picture and the one that would follow it. */
  #isFull(): boolean {
    return this.#count + 2 > MAX_PICTURES || this.#writer.getOutputBufferPosition() + 2 * PICTURE_BYTES > MAX_GIF_BYTES;
  }

  #writeCurrent(until: number): void {
    if (!this.#current) return;
    const { still, since } = this.#current;
    // A picture that has come back to what was written still takes its time, as a single pixel.
    const box = changedBox(this.#written, still) ?? { left: 0, top: 0, width: 1, height: 1 };
    const delay = Math.min(MAX_STEPS, Math.floor(until / MS_A_STEP) - Math.floor(since / MS_A_STEP));
    const options = { palette: still.colours, delay, disposal: LEAVE_IN_PLACE };
    this.#writer.addFrame(box.left, box.top, box.width, box.height, cut(still, box), options);
    this.#written = still;
    this.#count++;
  }
}
