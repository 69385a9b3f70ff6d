/**
 * Checked mode: knows the variable or heap block that each byte belongs to. Addresses here are linear.
 *
 * A pointer does not say which object it came from. So arrays and blocks have a few guard bytes beside them, which
 * belong to nothing: a pointer that walks off the end comes to those before it comes to a neighbour.
 */
import { VIDEO } from "../../bios/megabyte.ts";
import type { Pair } from "../program/language.ts";
import { NULL } from "./layout.ts";

const OVERRUN: Pair = ["index {0} is outside an array of {1}", "下标 {0} 越界（数组长度为 {1}）"];
const BUFFER_OVERRUN: Pair = [
  "{0} bytes are written where there is room for {1}",
  "写入了 {0} 字节，但只有 {1} 字节的空间",
];
const NULL_POINTER: Pair = ["a null pointer is followed", "访问了空指针"];
const OUTSIDE: Pair = ["the pointer leads outside its array or block", "指针指向了数组或内存块之外"];
const USED_AFTER_FREE: Pair = ["the pointer leads to a block that has been freed", "指针指向的内存块已被释放"];
const FREED_TWICE: Pair = ["this block has been freed already", "这个内存块已经释放过了"];
const NOT_A_BLOCK: Pair = ["what is freed was not given by malloc or new", "释放的内存不是由 malloc 或 new 分配的"];

/** On either side of an array, and after a block. */
export const GUARD_BYTES = 2;

/** What stands in place of an end for a byte that is no object's. */
const UNKNOWN = 0;
const GUARD = 1;
const FREED = 2;

/** Without a site, the fault is that of the call in progress. */
type Complaint = (site: number | undefined, pair: Pair, ...values: number[]) => never;

export class Bounds {
  /** For each byte, the address just past its object. */
  readonly #ends = new Uint32Array(VIDEO);
  readonly #complain: Complaint;

  constructor(complain: Complaint) {
    this.#complain = complain;
  }

  own(address: number, size: number): void {
    this.#ends.fill(address + size, address, address + size);
  }

  /** For an array, or for a block, whose header lies before it. */
  ownGuarded(address: number, size: number): void {
    this.#ends.fill(GUARD, address - GUARD_BYTES, address + size + GUARD_BYTES);
    this.own(address, size);
  }

  release(from: number, to: number): void {
    this.#ends.fill(UNKNOWN, from, to);
  }

  /** `size` is 0 if the heap has no block there. */
  free(address: number, size: number): void {
    if (address === NULL) return;
    if (size === 0) this.#complain(undefined, this.#ends[address] === FREED ? FREED_TWICE : NOT_A_BLOCK);
    this.#ends.fill(FREED, address, address + size);
  }

  /** A subscript of an array whose length is known. */
  index(index: number, length: number, site: number): number {
    if (index < 0 || index >= length) this.#complain(site, OVERRUN, index, length);
    return index;
  }

  /** A subscript of a pointer. A negative one is left to `follow`, since the pointer may be just past its array. */
  reach(address: number, index: number, size: number, site: number): number {
    const length = Math.floor(this.#roomAt(address) / size);
    if (index >= length) this.#complain(site, OVERRUN, index, length);
    return index;
  }

  /** `*p`, `p->x` and `p[i]`: `base` is where `p` points, and `address` is the place that is used. */
  follow(base: number, address: number, size: number, site: number): number {
    const start = Math.min(base, address);
    if (base === NULL) this.#complain(site, NULL_POINTER);
    if (this.#ends[start] === FREED) this.#complain(site, USED_AFTER_FREE);
    const isOutside = this.#ends[start] === GUARD || address + size - start > this.#roomAt(start);
    if (isOutside) this.#complain(site, OUTSIDE);
    return address;
  }

  /** A read by the library. */
  read(address: number): void {
    if (this.#ends[address] === FREED) this.#complain(undefined, USED_AFTER_FREE);
  }

  /** A write by the library. */
  fit(address: number, length: number): void {
    if (length === 0) return;
    this.read(address);
    const room = this.#ends[address] === GUARD ? 0 : this.#roomAt(address);
    if (length > room) this.#complain(undefined, BUFFER_OVERRUN, length, room);
  }

  /** There is no limit where no object is known. */
  #roomAt(address: number): number {
    const end = this.#ends[address];
    return end > FREED ? end - address : Number.POSITIVE_INFINITY;
  }
}
