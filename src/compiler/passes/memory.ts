/** Addresses and copies of blocks, as several passes need them. */
import { DATA } from "../../runtime/layout.ts";
import type { MemoryModel } from "../../runtime/model.ts";
import type { Value } from "../form/code.ts";
import { binary, convert, number, runtime } from "../form/make.ts";
import { NEAR, UINT16, type ValueType } from "../form/value-types.ts";

const SMALL_BLOCK = 16;

/** The linear address that the library is given for a pointer, or for an integer that stands for one. */
export function addressFromPointer(pointer: Value): Value {
  if (pointer.type.size > NEAR.size) return runtime("pointers.target", [pointer]);
  return binary("+", number(DATA), convert(pointer, UINT16));
}

/** Where pointers are near, a small block is copied in line. For that its value must lie in plain memory. */
export function isCopiedInLine({ kind, size }: ValueType, model: MemoryModel): boolean {
  return kind === "block" && size <= SMALL_BLOCK && model.data === "near";
}

/** Copies a block to a linear address. Either may be a device's. */
export function copyBlock(address: Value, block: Value, size: number = block.type.size): Value {
  return runtime("far.copy", [address, block, number(size)]);
}
