/** The PC's megabyte as the library sees it, with C's types. Addresses here are linear: segment × 16 + offset. */
import { ADDRESS_MASK, type Megabyte } from "../../bios/megabyte.ts";
import type { Bounds } from "./bounds.ts";
import { DATA, NULL, PARAGRAPH, SEGMENT_BYTES } from "./layout.ts";
import { farPointer, hugeAdd } from "./pointers.ts";
import { INT, readScalar, type Scalar, writeScalar } from "./scalars.ts";

const LARGEST_SCALAR = 10;

export class Memory {
  /** For plain memory only. */
  readonly view: DataView;
  /** By the offsets in the data segment. */
  readonly nearView: DataView;
  readonly #megabyte: Megabyte;
  readonly #bounds: Bounds | undefined;
  /** For each paragraph, the segment through which the program reaches it; 0 if that is not known. */
  readonly #segments = new Uint16Array((ADDRESS_MASK + 1) / PARAGRAPH);
  /** Holds a number on its way to or from a device. */
  readonly #transit = new DataView(new ArrayBuffer(LARGEST_SCALAR));

  constructor(megabyte: Megabyte, bounds: Bounds | undefined) {
    this.view = new DataView(megabyte.bytes.buffer);
    this.nearView = new DataView(megabyte.bytes.buffer, DATA);
    this.#megabyte = megabyte;
    this.#bounds = bounds;
  }

  /** Notes that so many bytes from the start of a segment are reached through that segment. */
  claim(segment: number, bytes: number): void {
    const paragraphs = Math.ceil(bytes / PARAGRAPH);
    this.#segments.fill(segment, segment, segment + paragraphs);
  }

  /**
   * Far pointers are compared and subtracted by their offsets alone. So one that the library gives back, as `strchr`
   * does, must have the segment of the variable or block that it points into.
   */
  pointerTo(address: number): number {
    if (address === NULL) return 0;
    const segment = this.#segments[address >> 4];
    const offset = address - segment * PARAGRAPH;
    return segment > 0 && offset < SEGMENT_BYTES ? farPointer(segment, offset) : hugeAdd(0, address);
  }

  /** A view of plain memory, or a copy of what the devices give. */
  read(address: number, length: number): Uint8Array {
    return this.#megabyte.read(address, length);
  }

  write(address: number, bytes: ArrayLike<number>): void {
    this.#bounds?.fit(address, bytes.length);
    this.#megabyte.write(address, bytes);
  }

  /** Lets `work` change a block in place. */
  edit<Result>(address: number, length: number, work: (bytes: Uint8Array) => Result): Result {
    this.#bounds?.fit(address, length);
    const bytes = this.read(address, length);
    const result = work(bytes);
    if (!this.#megabyte.isPlain(address, length)) this.write(address, bytes);
    return result;
  }

  copy(to: number, from: number, length: number): number {
    if (length > 0) this.#bounds?.read(from);
    this.#bounds?.fit(to, length);
    this.#megabyte.copy(to, from, length);
    return to;
  }

  fill(address: number, byte: number, length: number): number {
    this.#bounds?.fit(address, length);
    this.#megabyte.fill(address, byte, length);
    return address;
  }

  load(address: number, type: Scalar = INT): number {
    if (this.#megabyte.isPlain(address, type.size)) return readScalar(this.view, address, type);
    for (let at = 0; at < type.size; at++) this.#transit.setUint8(at, this.#megabyte.readByte(address + at));
    return readScalar(this.#transit, 0, type);
  }

  store(address: number, type: Scalar, value: number): void {
    if (this.#megabyte.isPlain(address, type.size)) {
      this.#bounds?.fit(address, type.size);
      writeScalar(this.view, address, type, value);
      return;
    }
    writeScalar(this.#transit, 0, type, value);
    for (let at = 0; at < type.size; at++) this.#megabyte.writeByte(address + at, this.#transit.getUint8(at));
  }

  words(address: number, count: number): number[] {
    return Array.from({ length: count }, (_, at) => this.load(address + 2 * at));
  }

  setWords(address: number, words: readonly number[]): void {
    const bytes = words.flatMap((word) => [word & 0xff, (word >> 8) & 0xff]);
    this.write(address, bytes);
  }

  /** The bytes before the first NUL, or other `end`, one to a character. */
  string(address: number, end = 0): string {
    this.#bounds?.read(address);
    return this.#megabyte.string(address, end);
  }

  /** Writes the characters and nothing after them. */
  setText(address: number, text: string): number {
    this.#bounds?.fit(address, text.length);
    this.#megabyte.setText(address, text);
    return address;
  }

  setString(address: number, text: string): number {
    return this.setText(address, `${text}\0`);
  }
}
