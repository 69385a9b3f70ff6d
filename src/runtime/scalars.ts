/** Numbers as the 8086 and the 8087 store them. */
import {
  bitsOf,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  LONG,
  LONG_DOUBLE,
  type ScalarType,
  UCHAR,
  UINT,
  ULONG,
} from "../compiler/types.ts";

/** Generated code names a type by its place here. */
export const SCALARS: readonly ScalarType[] = [CHAR, UCHAR, INT, UINT, LONG, ULONG, FLOAT, DOUBLE, LONG_DOUBLE];

/** A `long double` is a 64-bit mantissa, a 15-bit exponent and a sign. Only a `double`'s 53 bits are kept. */
const EXTENDED_BIAS = 16383;
const EXTENDED_INFINITY = 0x7fff;

/** value = fraction × 2^exponent, with the fraction from ½ up to 1. */
export function splitReal(value: number): [fraction: number, exponent: number] {
  if (value === 0 || !Number.isFinite(value)) return [value, 0];
  const guess = Math.floor(Math.log2(Math.abs(value))) + 1;
  const fraction = scaleReal(value, -guess);
  if (Math.abs(fraction) < 0.5) return [fraction * 2, guess - 1];
  return Math.abs(fraction) >= 1 ? [fraction / 2, guess + 1] : [fraction, guess];
}

/** In two halves, since the power alone may be out of range. */
export function scaleReal(value: number, exponent: number): number {
  return value && value * 2 ** (exponent >> 1) * 2 ** (exponent - (exponent >> 1));
}

function readExtended(view: DataView, at: number): number {
  const top = view.getUint16(at + 8, true);
  const size = scaleReal(Number(view.getBigUint64(at, true)), (top & EXTENDED_INFINITY) - EXTENDED_BIAS - 63);
  return top > EXTENDED_INFINITY ? -size : size;
}

function writeExtended(view: DataView, at: number, value: number): void {
  const finite = Number.isFinite(value);
  const [fraction, exponent] = splitReal(finite ? Math.abs(value) : 0.5);
  view.setBigUint64(at, BigInt(fraction * 2 ** 64), true);
  const biased = finite ? value && exponent - 1 + EXTENDED_BIAS : EXTENDED_INFINITY;
  view.setUint16(at + 8, biased | (value < 0 ? 0x8000 : 0), true);
}

export function readScalar(view: DataView, at: number, scalar: ScalarType): number {
  const type = bitsOf(scalar);
  if (type.kind === "real") {
    if (type.size === 10) return readExtended(view, at);
    return type.size === 4 ? view.getFloat32(at, true) : view.getFloat64(at, true);
  }
  if (type.size === 1) return type.unsigned ? view.getUint8(at) : view.getInt8(at);
  if (type.size === 2) return type.unsigned ? view.getUint16(at, true) : view.getInt16(at, true);
  return type.unsigned ? view.getUint32(at, true) : view.getInt32(at, true);
}

export function writeScalar(view: DataView, at: number, { kind, size }: ScalarType, value: number): void {
  if (size === 1) view.setInt8(at, value);
  else if (size === 2) view.setInt16(at, value, true);
  else if (kind !== "real") view.setInt32(at, value, true);
  else if (size === 4) view.setFloat32(at, value, true);
  else if (size === 8) view.setFloat64(at, value, true);
  else writeExtended(view, at, value);
}
