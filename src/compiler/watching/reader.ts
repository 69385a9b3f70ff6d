/** Reads a program's memory, or a copy of it, and never a device, which would notice. Addresses here are linear. */
import { toUnicode } from "../../../bios/codepage.ts";
import type { Machine } from "../../../bios/machine.ts";
import { LOW_MEMORY_END, VIDEO } from "../../../bios/megabyte.ts";
import { linear, widen } from "../../runtime/pointers.ts";
import { readScalar } from "../../runtime/scalars.ts";
import { type Bits, bitsOf, type PointerType, type ScalarType, type Type } from "../types.ts";

/** Something that has a value: a variable, a part of one, or the result of an expression. */
export interface Item {
  readonly name: string;
  readonly type: Type;
  readonly address: number;
  /** Of a scalar that is not in memory. Its address means nothing. */
  readonly value?: number;
  readonly bits?: Bits;
}

const MAX_TEXT = 80;

export function isChar(type: Type): boolean {
  return type.kind === "integer" && type.size === 1 && type.variety !== "bool";
}

export function isReadable(address: number, length: number): boolean {
  return address >= LOW_MEMORY_END && address + length <= VIDEO;
}

/** A null pointer leads to an address that is not readable. */
export function targetOf({ size }: PointerType, pointer: number): number {
  return linear(size === 2 ? widen(pointer) : pointer);
}

function fieldOf(word: number, { shift, width }: Bits, type: Type): number {
  const atTop = word << (32 - shift - width);
  return type.kind === "integer" && type.unsigned ? atTop >>> (32 - width) : atTop >> (32 - width);
}

export class Reader {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #machine: Machine;

  constructor(bytes: Uint8Array, machine: Machine) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer);
    this.#machine = machine;
  }

  load(address: number, type: ScalarType): number {
    return readScalar(this.#view, address, bitsOf(type));
  }

  valueOf({ address, value, bits }: Item, type: ScalarType): number {
    const word = value ?? this.load(address, type);
    return bits ? fieldOf(word, bits, type) : word;
  }

  bytesAt(address: number, length: number): Uint8Array {
    return this.#bytes.subarray(address, address + length);
  }

  /** The string in so many bytes. A long one ends in an ellipsis. */
  text(address: number, room: number): string {
    const bytes = this.bytesAt(address, Math.min(room, MAX_TEXT));
    const end = bytes.indexOf(0);
    if (end >= 0) return toUnicode(bytes.subarray(0, end), this.#machine);
    return toUnicode(bytes, this.#machine) + (room > MAX_TEXT ? "…" : "");
  }

  /** The string that a `char *` points to. Undefined for any other pointer. */
  textThrough(type: PointerType, pointer: number): string | undefined {
    const address = targetOf(type, pointer);
    const isText = isChar(type.to) && !type.isReference && isReadable(address, 1);
    return isText ? this.text(address, VIDEO - address) : undefined;
  }
}
