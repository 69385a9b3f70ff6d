/**
 * What generated code follows far pointers through. It has a `DataView`'s methods, and the PC's devices behind it.
 * Each method is short and for one type, so that the host's optimiser can put it in the place of its call.
 */
import type { Megabyte } from "../../bios/megabyte.ts";
import type { VideoWindow } from "../../bios/video-window.ts";
import type { Memory } from "./memory.ts";
import { CHAR, DOUBLE, FLOAT, INT, LONG, LONG_DOUBLE, UCHAR, UINT } from "./scalars.ts";

/** Up to this many bytes, a loop is quicker than a call of the host's own copy. */
const SHORT_COPY = 32;

export class FarView {
  readonly #megabyte: Megabyte;
  readonly #window: VideoWindow;
  readonly #memory: Memory;
  readonly #view: DataView;

  constructor(megabyte: Megabyte, memory: Memory) {
    this.#megabyte = megabyte;
    this.#window = megabyte.window;
    this.#memory = memory;
    this.#view = memory.view;
  }

  getInt8(address: number): number {
    return (this.getUint8(address) << 24) >> 24;
  }

  setInt8(address: number, value: number): void {
    const window = this.#window;
    if (this.#megabyte.isPlain(address, 1)) this.#view.setInt8(address, value);
    else if (window.holds(address, 1)) window.view.setInt8(window.offsetForWriting(address, 1), value);
    else this.#memory.store(address, CHAR, value);
  }

  getUint8(address: number): number {
    if (this.#megabyte.isPlain(address, 1)) return this.#view.getUint8(address);
    const window = this.#window;
    if (window.holds(address, 1)) return window.view.getUint8(window.offsetOf(address));
    return this.#memory.load(address, UCHAR);
  }

  setUint8(address: number, value: number): void {
    this.setInt8(address, value);
  }

  getInt16(address: number): number {
    return (this.getUint16(address) << 16) >> 16;
  }

  setInt16(address: number, value: number): void {
    const window = this.#window;
    if (this.#megabyte.isPlain(address, 2)) this.#view.setInt16(address, value, true);
    else if (window.holds(address, 2)) window.view.setInt16(window.offsetForWriting(address, 2), value, true);
    else this.#memory.store(address, INT, value);
  }

  getUint16(address: number): number {
    if (this.#megabyte.isPlain(address, 2)) return this.#view.getUint16(address, true);
    const window = this.#window;
    if (window.holds(address, 2)) return window.view.getUint16(window.offsetOf(address), true);
    return this.#memory.load(address, UINT);
  }

  setUint16(address: number, value: number): void {
    this.setInt16(address, value);
  }

  getInt32(address: number): number {
    if (this.#megabyte.isPlain(address, 4)) return this.#view.getInt32(address, true);
    const window = this.#window;
    if (window.holds(address, 4)) return window.view.getInt32(window.offsetOf(address), true);
    return this.#memory.load(address, LONG);
  }

  setInt32(address: number, value: number): void {
    const window = this.#window;
    if (this.#megabyte.isPlain(address, 4)) this.#view.setInt32(address, value, true);
    else if (window.holds(address, 4)) window.view.setInt32(window.offsetForWriting(address, 4), value, true);
    else this.#memory.store(address, LONG, value);
  }

  getUint32(address: number): number {
    return this.getInt32(address) >>> 0;
  }

  setUint32(address: number, value: number): void {
    this.setInt32(address, value);
  }

  getFloat32(address: number): number {
    return this.#megabyte.isPlain(address, 4)
      ? this.#view.getFloat32(address, true)
      : this.#memory.load(address, FLOAT);
  }

  setFloat32(address: number, value: number): void {
    if (this.#megabyte.isPlain(address, 4)) this.#view.setFloat32(address, value, true);
    else this.#memory.store(address, FLOAT, value);
  }

  getFloat64(address: number): number {
    return this.#megabyte.isPlain(address, 8)
      ? this.#view.getFloat64(address, true)
      : this.#memory.load(address, DOUBLE);
  }

  setFloat64(address: number, value: number): void {
    if (this.#megabyte.isPlain(address, 8)) this.#view.setFloat64(address, value, true);
    else this.#memory.store(address, DOUBLE, value);
  }

  getFloat80(address: number): number {
    return this.#memory.load(address, LONG_DOUBLE);
  }

  setFloat80(address: number, value: number): void {
    this.#memory.store(address, LONG_DOUBLE, value);
  }

  /** Copies a struct. */
  copy(to: number, from: number, length: number): void {
    const view = this.#view;
    if (length > SHORT_COPY || !this.#megabyte.isPlain(to, length) || !this.#megabyte.isPlain(from, length)) {
      this.#megabyte.copy(to, from, length);
      return;
    }
    for (let at = 0; at + 1 < length; at += 2) view.setUint16(to + at, view.getUint16(from + at, true), true);
    if (length & 1) view.setUint8(to + length - 1, view.getUint8(from + length - 1));
  }
}
