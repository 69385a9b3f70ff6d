/**
 * Records a run as an animated GIF. A picture is written once the next has come, which tells how long it stays, and
 * only the box in which it differs from the one before. The film is as large as its largest picture.
 */
import { GifReader, GifWriter } from "omggif";
import type { Machine } from "../../../bios/machine.ts";
import { type Frame, scanOut } from "../../../bios/scan-out.ts";
import { indexed } from "./gif-colours.ts";
import { changedBox, cut, fit, type Size, type Still, stillOf } from "./still.ts";

export const MAX_PICTURES = 3000;
export const MAX_GIF_BYTES = 32 * 1024 * 1024;

/** A GIF counts in hundredths of a second, and browsers slow down a picture that is shown for fewer than two. */
const MS_A_STEP = 10;
const MIN_MS = 20;
const MAX_STEPS = 0xffff;
/** The last picture stays this long before the animation starts again. */
const LAST_MS = 2000;
const VGA_SIZE: Size = { width: 640, height: 480 };
/** More than a pixel can need. */
const BYTES_A_PIXEL = 2;
const FOR_EVER = 0;
const LEAVE_IN_PLACE = 1;

export class Film {
  /** If the film is full, the time of the first picture that was left out. */
  cutAt: number | undefined;
  readonly #bytes = new Uint8Array(MAX_GIF_BYTES);
  #size = VGA_SIZE;
  #writer = this.#newWriter();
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
    const size = { width: Math.max(this.#size.width, frame.width), height: Math.max(this.#size.height, frame.height) };
    const isLarger = size.width > this.#size.width || size.height > this.#size.height;
    if (isLarger && this.#isFull(size)) {
      this.cutAt = ms;
      return;
    }
    if (isLarger) this.#enlarge(size);
    const still = fit(stillOf(frame), size);
    const current = this.#current;
    if (current && !changedBox(current.still, still)) return;
    if (current && ms - current.since < MIN_MS) {
      current.still = still;
    } else if (this.#isFull(size)) {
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

  #newWriter(): GifWriter {
    return new GifWriter(this.#bytes, this.#size.width, this.#size.height, { loop: FOR_EVER });
  }

  /** Room is kept for the current picture and the one that would follow it. */
  #isFull({ width, height }: Size): boolean {
    const bytes = this.#writer.getOutputBufferPosition() + 2 * BYTES_A_PIXEL * width * height;
    return this.#count + 2 > MAX_PICTURES || bytes > MAX_GIF_BYTES;
  }

  /** A GIF has one size, so what has been written is read back and written again. */
  #enlarge(size: Size): void {
    const earlier = new GifReader(this.#bytes.slice(0, this.#writer.end()));
    const { width, height } = this.#size;
    // Blue, green, red and alpha are the bytes of 0xAARRGGBB.
    const screen = new Uint32Array(width * height);
    this.#size = size;
    this.#writer = this.#newWriter();
    this.#written = undefined;
    this.#count = 0;
    for (let number = 0; number < earlier.numFrames(); number++) {
      earlier.decodeAndBlitFrameBGRA(number, new Uint8Array(screen.buffer));
      const pixels = screen.map((colour) => colour & 0xffffff);
      this.#write(fit({ width, height, pixels }, size), earlier.frameInfo(number).delay);
    }
    if (this.#current) this.#current.still = fit(this.#current.still, size);
  }

  #writeCurrent(until: number): void {
    if (!this.#current) return;
    const { still, since } = this.#current;
    this.#write(still, Math.min(MAX_STEPS, Math.floor(until / MS_A_STEP) - Math.floor(since / MS_A_STEP)));
  }

  #write(still: Still, delay: number): void {
    // A picture that has come back to what was written still takes its time, as a single pixel.
    const box = changedBox(this.#written, still) ?? { left: 0, top: 0, width: 1, height: 1 };
    const { numbers, palette } = indexed(cut(still, box));
    this.#writer.addFrame(box.left, box.top, box.width, box.height, numbers, {
      palette,
      delay,
      disposal: LEAVE_IN_PLACE,
    });
    this.#written = still;
    this.#count++;
  }
}
