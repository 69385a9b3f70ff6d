/**
 * The modes of 16 colours as the processor sees them at A000:0000: a byte is eight pixels of four planes.
 *
 *   byte ─▶ rotate ─▶ set/reset ─▶ AND, OR or XOR with the latches ─▶ bit mask ─▶ map mask ─▶ planes
 *   planes ─▶ latches ─▶ read map, or colour compare ─▶ byte
 */
import type { Vga } from "./vga.ts";
import { registersFor } from "./vga-registers.ts";

/** The graphics controller's registers, at port 3CFh. */
const SET_RESET = 0;
const ENABLE_SET_RESET = 1;
const COMPARE = 2;
const ROTATE = 3;
const READ_MAP = 4;
const MODE = 5;
const DONT_CARE = 7;
const BIT_MASK = 8;
/** The sequencer's, at port 3C5h. */
const MAP_MASK = 2;

const READS_BY_COMPARING = 8;
const ALL_PLANES = 15;
/** The write modes, other than the plain one. */
const COPY_LATCHES = 1;
const BYTE_IS_COLOUR = 2;
const BYTE_IS_MASK = 3;

/** The two bits above the count of rotation say how a colour meets the latch's. */
function combined(operation: number, colour: number, latch: number): number {
  if (operation === 1) return colour & latch;
  if (operation === 2) return colour | latch;
  return operation === 3 ? colour ^ latch : colour;
}

export class Planes {
  readonly controller: Uint8Array = new Uint8Array(9);
  readonly sequencer: Uint8Array = new Uint8Array(5);
  readonly #vga: Vga;
  /** The colours of the eight pixels that were read last. */
  readonly #latches = new Uint8Array(8);

  constructor(vga: Vga) {
    this.#vga = vga;
    this.reset();
  }

  /** As the BIOS leaves the registers after setting a mode. */
  reset(): void {
    const { controller, sequencer } = registersFor(this.#vga.mode);
    this.controller.set(controller);
    this.sequencer.set(sequencer);
  }

  read(offset: number): number {
    const registers = this.controller;
    const { page, first } = this.#locate(offset);
    this.#latches.set(this.#vga.page(page).subarray(first, first + 8));
    let byte = 0;
    for (const colour of this.#latches) {
      const matches = ((colour ^ registers[COMPARE]) & registers[DONT_CARE] & ALL_PLANES) === 0;
      const planeBit = (colour >> (registers[READ_MAP] & 3)) & 1;
      byte = (byte << 1) | (registers[MODE] & READS_BY_COMPARING ? Number(matches) : planeBit);
    }
    return byte;
  }

  write(offset: number, byte: number): void {
    const registers = this.controller;
    const { page, first } = this.#locate(offset);
    const pixels = this.#vga.page(page).subarray(first, first + 8);
    const writeMode = registers[MODE] & 3;
    const planes = this.sequencer[MAP_MASK] & ALL_PLANES;
    const rotated = (byte * 0x101) >> (registers[ROTATE] & 7);
    const operation = (registers[ROTATE] >> 3) & 3;
    const forcedPlanes = writeMode === BYTE_IS_MASK ? ALL_PLANES : registers[ENABLE_SET_RESET];
    const mask = writeMode === BYTE_IS_MASK ? registers[BIT_MASK] & rotated : registers[BIT_MASK];
    for (let x = 0; x < pixels.length; x++) {
      const latch = this.#latches[x];
      const bit = 0x80 >> x;
      const fromBits = (registers[SET_RESET] & forcedPlanes) | (rotated & bit ? ~forcedPlanes : 0);
      const colour = writeMode === BYTE_IS_COLOUR ? byte : fromBits;
      const isDrawn = writeMode !== COPY_LATCHES && (mask & bit) !== 0;
      const before = pixels[x];
      pixels[x] = (before & ~planes) | ((isDrawn ? combined(operation, colour, latch) : latch) & planes);
      if (isDrawn || writeMode === COPY_LATCHES || pixels[x] !== before) this.#vga.paintedRun(page, first + x, 1);
    }
  }

  /** In a VESA mode the offsets run on through the banks. In a VGA mode each page starts at a round one. */
  #locate(offset: number): { page: number; first: number } {
    const { pageBytes, isVesa } = this.#vga.mode;
    if (isVesa) return { page: 0, first: 8 * offset };
    return { page: Math.floor(offset / pageBytes), first: 8 * (offset % pageBytes) };
  }
}
