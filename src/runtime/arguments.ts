/**
 * How the library reads pointers and arguments from the program's memory, and hands them back. Only this file knows
 * how wide they are. The compiler's side of it is `passes/arguments.ts`.
 */
import { DATA, NULL, SEGMENT_BYTES } from "./layout.ts";
import { target } from "./pointers.ts";
import { memory, runtime } from "./runtime.ts";
import { type Scalar, UINT, ULONG } from "./scalars.ts";

export type Distance = "near" | "far";

export function dataDistance(): Distance {
  return runtime().model.data;
}

export function pointerSize(distance: Distance = dataDistance()): number {
  return distance === "far" ? ULONG.size : UINT.size;
}

/** The linear address that the pointer at `address` points to. */
export function loadPointer(address: number, distance: Distance = dataDistance()): number {
  return distance === "far" ? target(memory().load(address, ULONG)) : DATA + memory().load(address, UINT);
}

/** The words of a pointer to a linear address, the low one first. */
export function pointerWords(pointee: number): number[] {
  if (dataDistance() === "near") return [pointee - DATA];
  const pointer = memory().pointerTo(pointee);
  return [pointer & 0xffff, pointer >>> 16];
}

/** Stores nothing through a null pointer, which is how a program says that it does not want the answer. */
export function storePointer(address: number, pointee: number): void {
  if (address !== NULL) memory().setWords(address, pointerWords(pointee));
}

/** For a parameter that is declared a `long`, and may be given a pointer of either width. */
export function addressOfBits(bits: number): number {
  return bits < SEGMENT_BYTES ? DATA + bits : target(bits);
}

/** Calls one of the program's functions with pointers to these linear addresses. */
export function callBack(functionPointer: number, ...addresses: number[]): number {
  return runtime().call(functionPointer, addresses.flatMap(pointerWords));
}

/** The further arguments of a function such as `printf`, read from the stack one after another. */
export class ArgumentList {
  #address: number;

  constructor(address: number) {
    this.#address = address;
  }

  next(type: Scalar): number {
    return memory().load(this.#take(type.size), type);
  }

  pointer(distance: Distance = dataDistance()): number {
    return loadPointer(this.#take(pointerSize(distance)), distance);
  }

  #take(bytes: number): number {
    const address = this.#address;
    this.#address += bytes;
    return address;
  }
}
