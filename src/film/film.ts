/**
 * Records a run as an animated GIF. A picture is written once the next has come, which tells how long it stays, and
 * only the box in which it differs from the one before. The film is as large as its largest picture.
 */
import { GifReader, GifWriter } from "omggif";
import { FRAME_BYTES } from "../../bios/frame-pixels.ts";
import type { Machine } from "../../bios/machine.ts";
import { type Frame, scanOut } from "../../bios/scan-out.ts";
import { isIdentical } from "../compare/differences.ts";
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
  #current: { frame: Frame; since: number } | undefined;
  /** Most looks at the screen find nothing new, and need no memory of their own. */
  readonly #lookMemory = new Uint8Array(FRAME_BYTES);

  /** For a machine that runs flat out: to be called as each wait begins. */
  watch(machine: Machine): void {
    const { vga, clock } = machine;
    if (!vga.dirty || this.cutAt !== undefined) return;
    vga.dirty = false;
    if (!this.#isOnShow(scanOut(machine, this.#lookMemory))) this.add(scanOut(machine), clock.now);
  }

  /** The screen shows this from `ms` on. The frame is kept, so its memory must not be used again. */
  add(frame: Frame, ms: number): void {
    if (this.cutAt !== undefined || this.#isOnShow(frame)) return;
    const size = { width: Math.max(this.#size.width, frame.width), height: Math.max(this.#size.height, frame.height) };
    const isLarger = size.width > this.#size.width || size.height > this.#size.height;
    const current = this.#current;
    if (current && ms - current.since < MIN_MS && !isLarger) {
      current.frame = frame;
    } else if (this.#isFull(size)) {
      this.cutAt = ms;
    } else if (isLarger) {
      this.#enlarge(size);
      this.add(frame, ms);
    } else {
      this.#writeCurrent(ms);
      this.#current = { frame, since: ms };
    }
  }

  /** The GIF file. Nothing may be added afterwards. */
  finish(): Uint8Array {
    this.#writeCurrent((this.#current?.since ?? 0) + LAST_MS);
    return this.#bytes.slice(0, this.#writer.end());
  }

  #isOnShow(frame: Frame): boolean {
    return this.#current !== undefined && isIdentical(this.#current.frame, frame);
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
  }

  #writeCurrent(until: number): void {
    if (!this.#current) return;
    const { frame, since } = this.#current;
    const still = fit(stillOf(frame), this.#size);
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
