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
import { LINEAR_BYTES, TEXT_BYTES, type Vga } from "./vga.ts";
import type { CellHeight } from "./video-modes.ts";

export const LOW_MEMORY_END = 0x500;
export const VIDEO = 0xa0000;
export const ADDRESS_MASK = 0xfffff;
/** The first half of the smallest font is where every PC has it. */
export const ROM_FONTS: Readonly<Record<CellHeight, number>> = { 8: 0xffa6e, 14: 0xc1000, 16: 0xc2000 };

const DATA_AREA = 0x400;
const VIDEO_END = VIDEO + LINEAR_BYTES;
const TEXT = 0xb8000;
const TEXT_END = TEXT + TEXT_BYTES;
const SEGMENT_BYTES = 0x10000;
/** A value at the last address hangs over the end. */
const OVERHANG = 16;

export function linear(segment: number, offset: number): number {
  return (segment * 16 + offset) & ADDRESS_MASK;
}

export class Megabyte {
  /** Where `isPlain` says so, these may be read and written directly. */
  readonly bytes: Uint8Array = new Uint8Array(ADDRESS_MASK + 1 + OVERHANG);
  /** Hears that an interrupt vector has been written. */
  onVector: (() => void) | undefined;
  readonly #machine: Machine;
  readonly #vga: Vga;
  readonly #planes: Planes;
  readonly #dataArea: DataArea;

  constructor(machine: Machine, planes: Planes, dataArea: DataArea) {
    this.#machine = machine;
    this.#vga = machine.vga;
    this.#planes = planes;
    this.#dataArea = dataArea;
    // In mode 13h the picture is these very bytes, so a pixel costs no more than any other store.
    this.bytes.set(machine.vga.linear, VIDEO);
    machine.vga.linear = this.bytes.subarray(VIDEO, VIDEO_END);
  }

  /** Whether no device needs to hear of an access to this block. */
  isPlain(address: number, length: number): boolean {
    const end = address + length;
    return address >= LOW_MEMORY_END && (end <= VIDEO || (end <= VIDEO_END && this.#vga.isUnwatched));
  }

  readByte(address: number): number {
    if (address < LOW_MEMORY_END) return this.#dataArea.read(address - DATA_AREA) ?? this.bytes[address];
    if (address < VIDEO) return this.bytes[address];
    if (address < VIDEO_END) {
      return this.#vga.mode.layout === "linear" ? this.bytes[address] : this.#planes.read(address - VIDEO);
    }
    if (address >= TEXT && address < TEXT_END) return this.#vga.text[address - TEXT];
    if (address > ADDRESS_MASK) return this.readByte(address & ADDRESS_MASK);
    return this.#readFont(address) ?? this.bytes[address];
  }

  writeByte(address: number, byte: number): void {
    if (address >= VIDEO && address < VIDEO_END) this.#writeGraphics(address - VIDEO, byte & 0xff);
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

  /** A view of plain memory, or a copy of what the devices give. */
  read(address: number, length: number): Uint8Array {
    if (this.isPlain(address, length)) return this.bytes.subarray(address, address + length);
    const bytes = new Uint8Array(length);
    for (let at = 0; at < length; at++) bytes[at] = this.readByte(address + at);
    return bytes;
  }

  write(address: number, bytes: ArrayLike<number>): void {
    if (this.isPlain(address, bytes.length)) {
      this.bytes.set(bytes, address);
    } else if (this.#isPicture(address, bytes.length)) {
      this.bytes.set(bytes, address);
      this.#paintedPixels(address - VIDEO, bytes.length);
    } else {
      for (let at = 0; at < bytes.length; at++) this.writeByte(address + at, bytes[at]);
    }
  }

  copy(to: number, from: number, length: number): void {
    const throughLatches =
      this.#vga.mode.layout === "planar" && !this.isPlain(to, length) && !this.isPlain(from, length);
    // The latches hold what was read last, so a copy within the planes must read and write by turns.
    if (throughLatches) for (let at = 0; at < length; at++) this.writeByte(to + at, this.readByte(from + at));
    else this.write(to, this.read(from, length));
  }

  fill(address: number, byte: number, length: number): void {
    if (this.isPlain(address, length)) this.bytes.fill(byte, address, address + length);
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

  #isPicture(address: number, length: number): boolean {
    return this.#vga.mode.layout === "linear" && address >= VIDEO && address + length <= VIDEO_END;
  }

  #writeGraphics(offset: number, byte: number): void {
    const { layout } = this.#vga.mode;
    if (layout === "planar") this.#planes.write(offset, byte);
    if (layout !== "linear") return;
    this.bytes[VIDEO + offset] = byte;
    this.#paintedPixels(offset, 1);
  }

  /** Tells the card of a run of pixels, as a box for each row that it touches. */
  #paintedPixels(first: number, count: number): void {
    const vga = this.#vga;
    const { width, height } = vga.mode;
    const last = Math.min(first + count, width * height) - 1;
    vga.dirty = true;
    for (let start = first; vga.onPaint && start <= last; ) {
      const y = Math.floor(start / width);
      const end = Math.min(last, (y + 1) * width - 1);
      vga.onPaint(start % width, y, end % width, y);
      start = end + 1;
    }
  }

  #writeText(offset: number, byte: number): void {
    const vga = this.#vga;
    const { columns, graphics } = vga.mode;
    vga.text[offset] = byte;
    const cell = (offset - vga.cells.byteOffset) >> 1;
    if (graphics || cell < 0) return;
    const column = cell % columns;
    const row = Math.floor(cell / columns);
    vga.paintedCells(column, row, column, row);
  }

  #readFont(address: number): number | undefined {
    for (const height of [8, 14, 16] as const) {
      const at = address - ROM_FONTS[height];
      if (at >= 0 && at < 256 * height) return this.#machine.rom.glyph(Math.floor(at / height), height)[at % height];
    }
    return undefined;
  }
}
