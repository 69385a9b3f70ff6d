/**
 * Far pointers: a segment in the high word, and an offset in the low. Generated code knows this module as `pointers`.
 */
import { linear as linearAddress } from "../../bios/megabyte.ts";
import { DATA_SEGMENT, NULL } from "./layout.ts";

export function farPointer(segment: number, offset: number): number {
  return segment * 0x10000 + offset;
}

export function linear(pointer: number): number {
  return linearAddress(pointer >>> 16, pointer & 0xffff);
}

/** Where a pointer points, as the library sees it. A null one is kept from the interrupt vectors. */
export function target(pointer: number): number {
  return pointer === 0 ? NULL : linear(pointer);
}

/** The far pointer to where a near one points. */
export function widen(offset: number): number {
  return offset === 0 ? 0 : farPointer(DATA_SEGMENT, offset);
}

/** A huge pointer is kept with an offset below 16. */
export function hugeAdd(pointer: number, bytes: number): number {
  const address = linearAddress(0, linear(pointer) + bytes);
  return farPointer(address >> 4, address & 15);
}
