/** The megabyte that a program can address. Addresses here are linear: segment × 16 + offset. */
import type { Megabyte } from "../../bios/megabyte.ts";
import type { Bounds } from "./bounds.ts";
import { ADDRESS_MASK, DATA, DATA_SEGMENT, NULL, SEGMENT_BYTES } from "./layout.ts";
import { INT, readScalar, type Scalar, writeScalar } from "./scalars.ts";

/** A value at the last offset of the data segment hangs over its end. */
const OVERHANG = 16;

export class Memory {
  readonly bytes: Uint8Array;
  readonly dataSegment: DataView;
  readonly #view: DataView;
  readonly #megabyte: Megabyte;
  readonly #bounds: Bounds | undefined;

  constructor(megabyte: Megabyte, bounds: Bounds | undefined) {
    this.bytes = megabyte.bytes;
    this.dataSegment = new DataView(this.bytes.buffer, DATA, SEGMENT_BYTES + OVERHANG);
    this.#view = new DataView(this.bytes.buffer);
    this.#megabyte = megabyte;
    this.#bounds = bounds;
  }

  flatten(pointer: number): number {
    return ((pointer >>> 16) * 16 + (pointer & 0xffff)) & ADDRESS_MASK;
  }

  /** Where a far pointer points. A null one is kept from the interrupt vectors. */
  linear(pointer: number): number {
    return pointer === 0 ? NULL : this.flatten(pointer);
  }

  widen(offset: number): number {
    return offset === 0 ? 0 : DATA_SEGMENT * 0x10000 + offset;
  }

  pointerTo(address: number): number {
    return address >= DATA && address < DATA + SEGMENT_BYTES ? this.widen(address - DATA) : this.hugeAdd(0, address);
  }

  /** A far pointer's offset wraps within its segment. */
  farAdd(pointer: number, bytes: number): number {
    return ((pointer & 0xffff0000) | ((pointer + bytes) & 0xffff)) >>> 0;
  }

  /** A huge pointer is kept with an offset below 16. */
  hugeAdd(pointer: number, bytes: number): number {
    const address = (this.flatten(pointer) + bytes) & ADDRESS_MASK;
    return (address >> 4) * 0x10000 + (address & 15);
  }

  /** A view of plain memory, or a copy of what the devices give. */
  read(address: number, length: number): Uint8Array {
    return this.#megabyte.read(address, length);
  }

  write(address: number, bytes: ArrayLike<number>): void {
    this.#bounds?.fit(address - DATA, bytes.length);
    this.#megabyte.write(address, bytes);
  }

  /** Lets `work` change a block in place. */
  edit<Result>(address: number, length: number, work: (bytes: Uint8Array) => Result): Result {
    this.#bounds?.fit(address - DATA, length);
    const bytes = this.read(address, length);
    const result = work(bytes);
    if (!this.#megabyte.isPlain(address, length)) this.write(address, bytes);
    return result;
  }

  copy(to: number, from: number, length: number): number {
    this.#bounds?.fit(to - DATA, length);
    this.#megabyte.copy(to, from, length);
    return to;
  }

  fill(address: number, byte: number, length: number): number {
    this.write(address, new Uint8Array(length).fill(byte));
    return address;
  }

  load(address: number, type: Scalar = INT): number {
    if (this.#megabyte.isPlain(address, type.size)) return readScalar(this.#view, address, type);
    return readScalar(new DataView(this.read(address, type.size).buffer), 0, type);
  }

  store(address: number, type: Scalar, value: number): void {
    if (this.#megabyte.isPlain(address, type.size)) {
      this.#bounds?.fit(address - DATA, type.size);
      writeScalar(this.#view, address, type, value);
      return;
    }
    const bytes = new Uint8Array(type.size);
    writeScalar(new DataView(bytes.buffer), 0, type, value);
    this.write(address, bytes);
  }

  words(address: number, count: number): number[] {
    return Array.from({ length: count }, (_, at) => this.load(address + 2 * at));
  }

  setWords(address: number, words: readonly number[]): void {
    this.write(
      address,
      words.flatMap((word) => [word & 0xff, (word >> 8) & 0xff]),
    );
  }

  /** The bytes before the first NUL, or other `end`, one to a character. */
  string(address: number, end = 0): string {
    return this.#megabyte.string(address, end);
  }

  /** Writes the characters and nothing after them. */
  setText(address: number, text: string): number {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    this.write(address, bytes);
    return address;
  }

  setString(address: number, text: string): number {
    return this.setText(address, `${text}\0`);
  }
}
