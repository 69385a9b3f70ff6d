/** Checked mode: knows the variable or heap block that each byte of the data segment belongs to. */
import type { Pair } from "../program/language.ts";
import { SEGMENT_BYTES } from "./layout.ts";

const OVERRUN: Pair = ["index {0} is outside an array of {1}", "下标 {0} 越界（数组长度为 {1}）"];
const BUFFER_OVERRUN: Pair = [
  "{0} bytes are written where there is room for {1}",
  "写入了 {0} 字节，但只有 {1} 字节的空间",
];

type Complaint = (site: number | undefined, pair: Pair, ...values: number[]) => never;

export class Bounds {
  /** For each byte, the offset just past its object; 0 for a byte of none. */
  readonly #ends = new Uint32Array(SEGMENT_BYTES);
  readonly #complain: Complaint;

  constructor(complain: Complaint) {
    this.#complain = complain;
  }

  own(offset: number, size: number): void {
    this.#ends.fill(offset + size, offset, offset + size);
  }

  release(from: number, to: number): void {
    this.#ends.fill(0, from, to);
  }

  /** A subscript of an array whose length is known. */
  index(index: number, length: number, site: number): number {
    return index >= 0 && index < length ? index : this.#complain(site, OVERRUN, index, length);
  }

  /** A subscript of a pointer. A negative one passes, since the pointer may be just past its array. */
  reach(pointer: number, index: number, size: number, site: number): number {
    const length = Math.floor((this.#ends[pointer] - pointer) / size);
    return this.#ends[pointer] === 0 || index < length ? index : this.#complain(site, OVERRUN, index, length);
  }

  /** A write by the library. */
  fit(offset: number, length: number): void {
    const end = this.#ends[offset];
    if (end && offset + length > end) this.#complain(undefined, BUFFER_OVERRUN, length, end - offset);
  }
}
