/** The further arguments of `printf` and `scanf`, read from the stack word by word as their conversions ask. */

import { format } from "../../turboc/io/format.ts";
import { type ByteSource, scan } from "../../turboc/io/scan.ts";
import { DATA, NULL } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { DOUBLE, FLOAT, INT, LONG, LONG_DOUBLE, type Scalar, UINT, ULONG } from "../scalars.ts";

const STEPS_A_CHARACTER = 30;

class ArgumentList {
  #address: number;

  constructor(address: number) {
    this.#address = address;
  }

  next(type: Scalar): number {
    this.#address += type.size;
    return memory().load(this.#address - type.size, type);
  }

  pointer(size = ""): number {
    return size === "F" ? memory().linear(this.next(ULONG)) : DATA + this.next(UINT);
  }

  storeInteger(value: number, size: string): void {
    memory().store(this.pointer(size), size === "l" ? LONG : INT, value);
  }
}

export function formatted(pattern: string, address: number): string {
  const list = new ArgumentList(address);
  const text = format(pattern, {
    integer: (size) => list.next(size === "l" ? LONG : INT),
    real: (size) => list.next(size === "L" ? LONG_DOUBLE : DOUBLE),
    text: (size) => {
      const pointer = list.pointer(size);
      return pointer === NULL && memory().string(NULL) === "" ? null : memory().string(pointer);
    },
    store: (count, size) => list.storeInteger(count, size),
  });
  runtime().spend(STEPS_A_CHARACTER * text.length);
  return text;
}

export function scanned(source: ByteSource, pattern: string, address: number): number {
  const list = new ArgumentList(address);
  return scan(source, pattern, {
    integer: (value, size) => list.storeInteger(value, size),
    real: (value, size) => memory().store(list.pointer(size), { l: DOUBLE, L: LONG_DOUBLE }[size] ?? FLOAT, value),
    text: (value, terminated) => memory().setText(list.pointer(), terminated ? `${value}\0` : value),
  });
}
