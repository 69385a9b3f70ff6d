/**
 * Graphics memory as the processor sees it at A000:0000: a byte is eight pixels of four planes.
 *
 *   byte ─▶ rotate ─▶ set/reset ─▶ AND, OR or XOR with the latches ─▶ bit mask ─▶ map mask ─▶ planes
 *   planes ─▶ latches ─▶ read map, or colour compare ─▶ byte
 */
import type { Vga } from "./vga.ts";

/** The graphics controller's registers, at port 3CFh. */
const [SET_RESET, ENABLE_SET_RESET, COMPARE, ROTATE, READ_MAP, MODE, , DONT_CARE, BIT_MASK] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
/** The sequencer's, at port 3C5h. */
const MAP_MASK = 2;
const PAGE_BYTES = { 200: 0x4000, 350: 0x8000 } as Record<number, number | undefined>;

export class Planes {
  readonly controller: Uint8Array = Uint8Array.of(0, 0, 0, 0, 0, 0, 5, 15, 0xff);
  readonly sequencer: Uint8Array = Uint8Array.of(3, 1, 15, 0, 6);
  readonly #vga: Vga;
  /** The colours of the eight pixels that were read last. */
  readonly #latches = new Uint8Array(8);

  constructor(vga: Vga) {
    this.#vga = vga;
  }

  #pixels(offset: number): Uint8Array {
    const pageBytes = PAGE_BYTES[this.#vga.mode.height] ?? 0x10000;
    const start = 8 * (offset % pageBytes);
    return this.#vga.page(Math.floor(offset / pageBytes)).subarray(start, start + 8);
  }

  read(offset: number): number {
    const registers = this.controller;
    this.#latches.set(this.#pixels(offset));
    return this.#latches.reduce((byte, colour) => {
      const matches = ((colour ^ registers[COMPARE]) & registers[DONT_CARE]) === 0;
      return (byte << 1) | (registers[MODE] & 8 ? Number(matches) : (colour >> (registers[READ_MAP] & 3)) & 1);
    }, 0);
  }

  write(offset: number, byte: number): void {
    if (!this.#vga.mode.graphics) return;
    const registers = this.controller;
    const [pixels, mode, planes] = [this.#pixels(offset), registers[MODE] & 3, this.sequencer[MAP_MASK] & 15];
    const rotated = (byte * 0x101) >> (registers[ROTATE] & 7);
    const mask = mode === 1 ? 0 : registers[BIT_MASK] & (mode === 3 ? rotated : 0xff);
    const forced = mode === 3 ? 15 : registers[ENABLE_SET_RESET];
    for (let x = 0; x < pixels.length; x++) {
      const [latch, bit] = [this.#latches[x], 0x80 >> x];
      const colour = mode === 2 ? byte : (registers[SET_RESET] & forced) | (rotated & bit ? ~forced : 0);
      const mixed = [colour, colour & latch, colour | latch, colour ^ latch][(registers[ROTATE] >> 3) & 3];
      pixels[x] = (pixels[x] & ~planes) | ((mask & bit ? mixed : latch) & planes);
    }
    this.#vga.dirty = true;
  }
}
