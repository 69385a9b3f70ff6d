/** Turbo C's `int` and `unsigned` are 16 bits wide; every argument is cut to that, as a C call would cut it. */
export function int(value: number): number {
  return (value << 16) >> 16;
}

export function unsigned(value: number): number {
  return value & 0xffff;
}

export function signedByte(value: number): number {
  return (value << 24) >> 24;
}

/** Stands for a C pointer to an `int`, through which a function gives a result. */
export interface IntPointer {
  value: number;
}

/** Stands for a `void *`: any typed array or `DataView`. */
export function bytesOf(buffer: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength);
}
