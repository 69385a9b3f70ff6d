/** Checked mode: knows the variable or heap block that each byte of the data segment belongs to. */
import type { Detail } from "../compiler/diagnostics.ts";
import type { MessageKey } from "../compiler/messages.ts";
import { SEGMENT_BYTES } from "./layout.ts";

type Complaint = (site: number | undefined, key: MessageKey, ...details: Detail[]) => never;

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
    return index >= 0 && index < length ? index : this.#complain(site, "overrun", index, length);
  }

  /** A subscript of a pointer. A negative one passes, since the pointer may be just past its array. */
  reach(pointer: number, index: number, size: number, site: number): number {
    const length = Math.floor((this.#ends[pointer] - pointer) / size);
    return this.#ends[pointer] === 0 || index < length ? index : this.#complain(site, "overrun", index, length);
  }

  /** A write by the library. */
  fit(offset: number, length: number): void {
    const end = this.#ends[offset];
    if (end && offset + length > end) this.#complain(undefined, "bufferOverrun", length, end - offset);
  }
}
