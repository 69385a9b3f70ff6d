/** The BIOS data area at 0040:0000, where the BIOS keeps what it knows of the keyboard, the screen and the time. */
import { RING_SIZE } from "./keyboard.ts";
import type { Machine } from "./machine.ts";
import type { Vga } from "./vga.ts";
import { KEEP_MEMORY, PAGES, type VideoBios } from "./video-bios.ts";

/** A colour screen, a coprocessor and one floppy drive. */
export const EQUIPMENT = 0x0023;
export const MEMORY_KB = 640;

const RING = 0x1e;
const CURSORS = 0x50;
const CRT_CONTROLLER_PORT = 0x3d4;
const HAS_101_KEYS = 0x10;
/** What a CGA's mode register would hold in the four text modes, and its bit for blinking. */
const CGA_MODE_BITS: readonly number[] = [0x0c, 0x08, 0x0d, 0x09];
const CGA_BLINKS = 0x20;
const CGA_COLOUR_BITS = 0x30;
const CARD_OF_256_KB = 0x60;
/** The sizes that the BIOS gives for the modes that have only one page. */
const ONLY_PAGE_BYTES: ReadonlyMap<number, number> = new Map([
  [0x12, 0xa000],
  [0x13, 0x2000],
]);

interface Field {
  offset: number;
  size: 1 | 2 | 4;
  get(): number;
  set?(value: number): void;
  /** Programs wait for it to change, so time must pass as they read it. */
  isPolled?: boolean;
}

/** The head and the tail are kept as offsets in the data area. */
function ringSlot(offset: number): number {
  return ((offset - RING) >> 1) & (RING_SIZE - 1);
}

function keyboardFields({ keyboard }: Machine): Field[] {
  const slots = Array.from({ length: RING_SIZE }, (_, slot): Field => {
    return {
      offset: RING + 2 * slot,
      size: 2,
      get: () => keyboard.ring[slot],
      set: (key) => (keyboard.ring[slot] = key),
    };
  });
  return [
    { offset: 0x17, size: 1, isPolled: true, get: () => keyboard.shifts, set: (bits) => (keyboard.shifts = bits) },
    { offset: 0x1a, size: 2, get: () => RING + 2 * keyboard.head, set: (to) => (keyboard.head = ringSlot(to)) },
    {
      offset: 0x1c,
      size: 2,
      isPolled: true,
      get: () => RING + 2 * keyboard.tail,
      set: (to) => (keyboard.tail = ringSlot(to)),
    },
    ...slots,
    { offset: 0x80, size: 2, get: () => RING },
    { offset: 0x82, size: 2, get: () => RING + 2 * RING_SIZE },
    { offset: 0x96, size: 1, get: () => HAS_101_KEYS },
  ];
}

function cgaMode({ mode, blinking }: Vga): number {
  const bits = CGA_MODE_BITS[Math.min(mode.number, CGA_MODE_BITS.length - 1)];
  return blinking ? bits | CGA_BLINKS : bits;
}

function videoFields({ vga }: Machine, video: VideoBios): Field[] {
  const cursors = Array.from({ length: PAGES }, (_, page): Field => {
    return {
      offset: CURSORS + 2 * page,
      size: 2,
      get: () => video.cursor(page),
      set: (to) => video.setCursor(page, to),
    };
  });
  return [
    { offset: 0x49, size: 1, get: () => video.modeNumber },
    { offset: 0x4a, size: 2, get: () => vga.mode.columns },
    { offset: 0x4c, size: 2, get: () => ONLY_PAGE_BYTES.get(vga.mode.number) ?? vga.mode.pageBytes },
    { offset: 0x4e, size: 2, get: () => vga.visualPage * vga.mode.pageBytes },
    ...cursors,
    { offset: 0x60, size: 2, get: () => video.cursorShape },
    { offset: 0x62, size: 1, get: () => vga.visualPage },
    { offset: 0x63, size: 2, get: () => CRT_CONTROLLER_PORT },
    { offset: 0x65, size: 1, get: () => cgaMode(vga) },
    { offset: 0x66, size: 1, get: () => CGA_COLOUR_BITS },
    { offset: 0x84, size: 1, get: () => vga.mode.rows - 1 },
    { offset: 0x85, size: 2, get: () => vga.mode.cellHeight },
    { offset: 0x87, size: 1, get: () => (video.keptMemory ? CARD_OF_256_KB | KEEP_MEMORY : CARD_OF_256_KB) },
  ];
}

function systemFields({ clock }: Machine): Field[] {
  return [
    { offset: 0x10, size: 2, get: () => EQUIPMENT },
    { offset: 0x13, size: 2, get: () => MEMORY_KB },
    { offset: 0x6c, size: 4, isPolled: true, get: () => clock.ticks, set: (count) => (clock.ticks = count) },
  ];
}

export class DataArea {
  readonly #machine: Machine;
  /** By the offset of each of their bytes. */
  readonly #fields = new Map<number, Field>();

  constructor(machine: Machine, video: VideoBios) {
    this.#machine = machine;
    for (const field of [...systemFields(machine), ...keyboardFields(machine), ...videoFields(machine, video)]) {
      for (let at = 0; at < field.size; at++) this.#fields.set(field.offset + at, field);
    }
  }

  /** Undefined where the area is plain memory. */
  read(offset: number): number | undefined {
    const field = this.#fields.get(offset);
    if (!field) return undefined;
    if (field.isPolled && offset === field.offset) this.#machine.poll();
    return (field.get() >> (8 * (offset - field.offset))) & 0xff;
  }

  write(offset: number, byte: number): void {
    const field = this.#fields.get(offset);
    if (!field?.set) return;
    const shift = 8 * (offset - field.offset);
    field.set((field.get() & ~(0xff << shift)) | (byte << shift));
  }
}
