/** Checked mode: knows the variable or heap block that each byte belongs to. Addresses here are linear. */
import { VIDEO } from "../../bios/megabyte.ts";
import type { Pair } from "../program/language.ts";

const OVERRUN: Pair = ["index {0} is outside an array of {1}", "下标 {0} 越界（数组长度为 {1}）"];
const BUFFER_OVERRUN: Pair = [
  "{0} bytes are written where there is room for {1}",
  "写入了 {0} 字节，但只有 {1} 字节的空间",
];

/** Without a site, the fault is that of the call in progress. */
type Complaint = (site: number | undefined, pair: Pair, ...values: number[]) => never;

export class Bounds {
  /** For each byte, the address just past its object; 0 for a byte of none. */
  readonly #ends = new Uint32Array(VIDEO);
  readonly #complain: Complaint;

  constructor(complain: Complaint) {
    this.#complain = complain;
  }

  own(address: number, size: number): void {
    this.#ends.fill(address + size, address, address + size);
  }

  release(from: number, to: number): void {
    this.#ends.fill(0, from, to);
  }

  /** A subscript of an array whose length is known. */
  index(index: number, length: number, site: number): number {
    if (index < 0 || index >= length) this.#complain(site, OVERRUN, index, length);
    return index;
  }

  /** A subscript of a pointer. A negative one passes, since the pointer may be just past its array. */
  reach(address: number, index: number, size: number, site: number): number {
    const length = Math.floor(this.#roomAt(address) / size);
    if (index >= length) this.#complain(site, OVERRUN, index, length);
    return index;
  }

  /** A write by the library. */
  fit(address: number, length: number): void {
    const room = this.#roomAt(address);
    if (length > room) this.#complain(undefined, BUFFER_OVERRUN, length, room);
  }

  /** There is no limit where no object is known. */
  #roomAt(address: number): number {
    const end = this.#ends[address];
    return end ? end - address : Number.POSITIVE_INFINITY;
  }
}
