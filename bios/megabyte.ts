/**
 * The megabyte that the processor can address. Addresses here are linear: segment × 16 + offset.
 *
 *   00000  interrupt vectors      A0000  graphics memory      C0000  the video BIOS's fonts
 *   00400  BIOS data area         B8000  text memory          F0000  the ROM BIOS
 *   00500  plain memory
 */
import { fromBytes, toByteArray } from "./codepage-437.ts";
import type { DataArea } from "./data-area.ts";
import type { Machine } from "./machine.ts";
import type { Planes } from "./planes.ts";
import { TEXT_BYTES, type Vga } from "./vga.ts";
import type { CellHeight } from "./video-modes.ts";
import { VIDEO, VIDEO_END, type VideoWindow } from "./video-window.ts";

export { VIDEO };

export const LOW_MEMORY_END = 0x500;
export const ADDRESS_MASK = 0xfffff;
/** The first half of the smallest font is where every PC has it. */
export const ROM_FONTS: Readonly<Record<CellHeight, number>> = { 8: 0xffa6e, 14: 0xc1000, 16: 0xc2000 };

const DATA_AREA = 0x400;
const TEXT = 0xb8000;
const TEXT_END = TEXT + TEXT_BYTES;
const SEGMENT_BYTES = 0x10000;
/** A value at the last address hangs over the end. */
const OVERHANG = 16;

export function linear(segment: number, offset: number): number {
  return (segment * 16 + offset) & ADDRESS_MASK;
}

/** The window is one segment, so a block that is filled or copied past its end goes on at its start. */
function beforeWrap(address: number, length: number): number {
  return address >= VIDEO && address < VIDEO_END ? Math.min(length, VIDEO_END - address) : length;
}

function advanced(address: number, bytes: number): number {
  return address >= VIDEO && address + bytes === VIDEO_END ? VIDEO : address + bytes;
}

export class Megabyte {
  /** Where `isPlain` says so, these may be read and written directly. */
  readonly bytes: Uint8Array = new Uint8Array(ADDRESS_MASK + 1 + OVERHANG);
  /** Hears that an interrupt vector has been written. */
  onVector: (() => void) | undefined;
  readonly window: VideoWindow;
  readonly #machine: Machine;
  readonly #vga: Vga;
  readonly #planes: Planes;
  readonly #dataArea: DataArea;

  constructor(machine: Machine, window: VideoWindow, planes: Planes, dataArea: DataArea) {
    this.window = window;
    this.#machine = machine;
    this.#vga = machine.vga;
    this.#planes = planes;
    this.#dataArea = dataArea;
  }

  /** Whether no device needs to hear of an access to this block. */
  isPlain(address: number, length: number): boolean {
    return address >= LOW_MEMORY_END && address + length <= VIDEO;
  }

  readByte(address: number): number {
    if (address < LOW_MEMORY_END) return this.#dataArea.read(address - DATA_AREA) ?? this.bytes[address];
    if (address < VIDEO) return this.bytes[address];
    if (this.window.holds(address, 1)) return this.#vga.linear[this.window.offsetOf(address)];
    if (address < VIDEO_END) return this.#planes.read(this.window.offsetOf(address));
    if (address >= TEXT && address < TEXT_END) return this.#vga.text[address - TEXT];
    if (address > ADDRESS_MASK) return this.readByte(address & ADDRESS_MASK);
    return this.#readFont(address) ?? this.bytes[address];
  }

  writeByte(address: number, byte: number): void {
    if (address >= VIDEO && address < VIDEO_END) this.#writeGraphics(address, byte & 0xff);
    else if (address >= TEXT && address < TEXT_END) this.#writeText(address - TEXT, byte);
    else if (address > ADDRESS_MASK) this.writeByte(address & ADDRESS_MASK, byte);
    else {
      this.bytes[address] = byte;
      if (address < DATA_AREA) this.onVector?.();
      else if (address < LOW_MEMORY_END) this.#dataArea.write(address - DATA_AREA, byte & 0xff);
    }
  }

  readWord(address: number): number {
    return this.readByte(address) | (this.readByte(address + 1) << 8);
  }

  writeWord(address: number, word: number): void {
    this.writeByte(address, word);
    this.writeByte(address + 1, word >> 8);
  }

  /** A view of plain memory or of a bank, or a copy of what the devices give. */
  read(address: number, length: number): Uint8Array {
    if (this.isPlain(address, length)) return this.bytes.subarray(address, address + length);
    if (this.window.holds(address, length)) return this.window.read(address, length);
    const bytes = new Uint8Array(length);
    for (let at = 0; at < length; at++) bytes[at] = this.readByte(address + at);
    return bytes;
  }

  write(address: number, bytes: ArrayLike<number>): void {
    if (this.isPlain(address, bytes.length)) {
      this.bytes.set(bytes, address);
    } else if (this.window.holds(address, bytes.length)) {
      this.window.write(address, bytes);
    } else {
      for (let at = 0; at < bytes.length; at++) this.writeByte(address + at, bytes[at]);
    }
  }

  copy(to: number, from: number, length: number): void {
    const first = Math.min(beforeWrap(to, length), beforeWrap(from, length));
    if (first < length) {
      this.copy(to, from, first);
      this.copy(advanced(to, first), advanced(from, first), length - first);
      return;
    }
    const throughLatches =
      this.#vga.mode.layout === "planar" && !this.isPlain(to, length) && !this.isPlain(from, length);
    // The latches hold what was read last, so a copy within the planes must read and write by turns.
    if (throughLatches) for (let at = 0; at < length; at++) this.writeByte(to + at, this.readByte(from + at));
    else this.write(to, this.read(from, length));
  }

  fill(address: number, byte: number, length: number): void {
    const first = beforeWrap(address, length);
    if (first < length) {
      this.fill(address, byte, first);
      this.fill(VIDEO, byte, length - first);
      return;
    }
    if (this.isPlain(address, length)) this.bytes.fill(byte, address, address + length);
    else if (this.window.holds(address, length)) this.window.fill(address, byte, length);
    else this.write(address, new Uint8Array(length).fill(byte));
  }

  /** The bytes before the first NUL, or other `end`, one to a character. */
  string(address: number, end = 0): string {
    let length = 0;
    while (length < SEGMENT_BYTES && this.readByte(address + length) !== end) length++;
    return fromBytes(this.read(address, length));
  }

  /** Writes a string of bytes, and nothing after it. */
  setText(address: number, text: string): void {
    this.write(address, toByteArray(text));
  }

  #writeGraphics(address: number, byte: number): void {
    const { layout } = this.#vga.mode;
    if (layout === "planar") this.#planes.write(this.window.offsetOf(address), byte);
    if (layout === "linear") this.#vga.linear[this.window.offsetForWriting(address, 1)] = byte;
  }

  #writeText(offset: number, byte: number): void {
    const vga = this.#vga;
    const { columns, graphics, pageBytes } = vga.mode;
    vga.text[offset] = byte;
    if (graphics) return;
    const cell = (offset % pageBytes) >> 1;
    const column = cell % columns;
    const row = Math.floor(cell / columns);
    vga.paintedCells(column, row, column, row, Math.floor(offset / pageBytes));
  }

  #readFont(address: number): number | undefined {
    for (const height of [8, 14, 16] as const) {
      const at = address - ROM_FONTS[height];
      if (at >= 0 && at < 256 * height) return this.#machine.rom.glyph(Math.floor(at / height), height)[at % height];
    }
    return undefined;
  }
}
