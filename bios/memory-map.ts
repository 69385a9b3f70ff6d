/** The devices that answer in memory: the BIOS data area, the VGA's two windows, and the fonts in ROM. */

import { VIDEO } from "../src/runtime/layout.ts";
import type { Mapped } from "../src/runtime/memory.ts";
import { RING_SIZE } from "./keyboard.ts";
import type { Machine } from "./machine.ts";
import type { Planes } from "./planes.ts";
import type { Vga } from "./vga.ts";

const BIOS_DATA = 0x400;
const RING = 0x1e;
const TICKS = 0x6c;
const SHIFTS = 0x17;
const TEXT = 0xb8000;
const GRAPHICS_END = 0xb0000;

/** A colour screen, a coprocessor and one floppy drive. */
export const EQUIPMENT = 0x0023;
export const MEMORY_KB = 640;
/** The fonts' linear addresses, by their height. The first half of the smallest is where every PC has it. */
export const ROM_FONTS = { 8: 0xffa6e, 14: 0xc1000, 16: 0xc2000 } as const;

export const HIDDEN_CURSOR = 0x2000;

/** The cursor's first scan line over its last. */
export function cursorShape({ cursorVisible }: Vga): number {
  return cursorVisible ? 0x0607 : HIDDEN_CURSOR;
}

interface Field {
  offset: number;
  size: number;
  get(): number;
  set?(value: number): void;
}

function biosFields({ keyboard, vga, clock }: Machine): Field[] {
  const field = (offset: number, size: number, get: Field["get"], set?: Field["set"]): Field => ({
    offset,
    size,
    get,
    set,
  });
  const slot = (pointer: number): number => ((pointer - RING) >> 1) & (RING_SIZE - 1);
  return [
    field(0x10, 2, () => EQUIPMENT),
    field(0x13, 2, () => MEMORY_KB),
    field(
      SHIFTS,
      1,
      () => keyboard.shifts,
      (value) => (keyboard.shifts = value),
    ),
    field(
      0x1a,
      2,
      () => RING + 2 * keyboard.head,
      (value) => (keyboard.head = slot(value)),
    ),
    field(
      0x1c,
      2,
      () => RING + 2 * keyboard.tail,
      (value) => (keyboard.tail = slot(value)),
    ),
    ...Array.from(keyboard.ring, (_, at) =>
      field(
        RING + 2 * at,
        2,
        () => keyboard.ring[at],
        (value) => (keyboard.ring[at] = value),
      ),
    ),
    field(0x49, 1, () => vga.mode.number),
    field(0x4a, 2, () => vga.mode.columns),
    field(0x4c, 2, () => 0x1000),
    field(0x60, 2, () => cursorShape(vga)),
    field(0x50, 2, () => vga.column | (vga.row << 8)),
    field(0x63, 2, () => 0x3d4),
    field(
      TICKS,
      4,
      () => clock.ticks,
      (value) => (clock.ticks = value),
    ),
    field(0x80, 2, () => RING),
    field(0x82, 2, () => RING + 2 * RING_SIZE),
    field(0x84, 1, () => vga.mode.rows - 1),
    field(0x85, 2, () => vga.mode.cellHeight),
  ];
}

export class MappedDevices implements Mapped {
  readonly #machine: Machine;
  readonly #planes: Planes;
  /** By linear address. */
  readonly #fields = new Map<number, Field>();

  constructor(machine: Machine, planes: Planes) {
    this.#machine = machine;
    this.#planes = planes;
    for (const field of biosFields(machine)) {
      for (let at = 0; at < field.size; at++) this.#fields.set(BIOS_DATA + field.offset + at, field);
    }
  }

  read(address: number): number | undefined {
    const { vga, rom } = this.#machine;
    const field = this.#fields.get(address);
    if (field) {
      const byte = address - BIOS_DATA - field.offset;
      if (byte === 0 && [TICKS, SHIFTS, 0x1c].includes(field.offset)) this.#machine.poll();
      return (field.get() >> (8 * byte)) & 0xff;
    }
    if (address >= VIDEO && address < GRAPHICS_END) return this.#planes.read(address - VIDEO);
    for (const height of [8, 14, 16] as const) {
      const at = address - ROM_FONTS[height];
      if (at >= 0 && at < 256 * height) return rom.glyph(Math.floor(at / height), height)[at % height];
    }
    return vga.cells[address - TEXT];
  }

  write(address: number, byte: number): boolean {
    const { vga } = this.#machine;
    const field = this.#fields.get(address);
    if (field) {
      const shift = 8 * (address - BIOS_DATA - field.offset);
      field.set?.((field.get() & ~(0xff << shift)) | (byte << shift));
    } else if (address >= VIDEO && address < GRAPHICS_END) this.#planes.write(address - VIDEO, byte);
    else if (address >= TEXT && address < TEXT + vga.cells.length) {
      vga.cells[address - TEXT] = byte;
      vga.dirty = true;
    } else return false;
    return true;
  }
}
