/**
 * The processor's view of the card's graphics memory: one bank of 64 KB at A000:0000.
 *
 *   A0000 ┌────────┐        ┌ bank 0 ┬ bank 1 ┬ ─ ─ ┬ bank 31 ┐
 *         │ window │ ─────▶ │        │████████│     │         │  the card's 2 MB
 *   B0000 └────────┘        └────────┴────────┴ ─ ─ ┴─────────┘
 *
 * Choosing a bank copies nothing, so a program may do it for every pixel.
 */
import { CARD_BYTES, type Vga } from "./vga.ts";
import { BANK_BYTES, bytesAPixel } from "./video-modes.ts";

export const VIDEO = 0xa0000;
export const VIDEO_END = VIDEO + BANK_BYTES;
export const BANKS = CARD_BYTES / BANK_BYTES;

export class VideoWindow {
  /** The card's linear memory, by the numbers that `offsetOf` gives. */
  readonly view: DataView;
  readonly #vga: Vga;
  #bankStart = 0;
  /** Where linear memory ends for the processor. In a mode of another layout it sees none. */
  #linearEnd = 0;

  constructor(vga: Vga) {
    this.#vga = vga;
    this.view = new DataView(vga.linear.buffer);
    this.reset();
  }

  /** The card has been set to a mode. */
  reset(): void {
    this.#bankStart = 0;
    this.#linearEnd = this.#vga.mode.layout === "linear" ? VIDEO_END : 0;
  }

  get bank(): number {
    return this.#bankStart / BANK_BYTES;
  }

  /** Bank numbers wrap. */
  set bank(number: number) {
    this.#bankStart = (number & (BANKS - 1)) * BANK_BYTES;
  }

  /** Whether a block of the processor's addresses is all bytes of linear memory. */
  holds(address: number, length: number): boolean {
    return address >= VIDEO && address + length <= this.#linearEnd;
  }

  /** The place in the card that an address in the window leads to. */
  offsetOf(address: number): number {
    return address - VIDEO + this.#bankStart;
  }

  /** The same, for a block that is about to be written. */
  offsetForWriting(address: number, length: number): number {
    const offset = this.offsetOf(address);
    this.#vga.dirty = true;
    if (this.#vga.onPaint) this.#reportPixels(offset, length);
    return offset;
  }

  /** A view of a block that the window holds. */
  read(address: number, length: number): Uint8Array {
    const offset = this.offsetOf(address);
    return this.#vga.linear.subarray(offset, offset + length);
  }

  write(address: number, bytes: ArrayLike<number>): void {
    this.#vga.linear.set(bytes, this.offsetForWriting(address, bytes.length));
  }

  fill(address: number, byte: number, length: number): void {
    const offset = this.offsetForWriting(address, length);
    this.#vga.linear.fill(byte, offset, offset + length);
  }

  #reportPixels(offset: number, length: number): void {
    const size = bytesAPixel(this.#vga.mode);
    const first = Math.floor(offset / size);
    if (length > 0) this.#vga.paintedRun(0, first, Math.ceil((offset + length) / size) - first);
  }
}
