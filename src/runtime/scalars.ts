/** Numbers as the 8086 and the 8087 store them. */

export interface IntegerScalar {
  readonly kind: "integer";
  readonly size: 1 | 2 | 4;
  readonly unsigned: boolean;
}

export interface RealScalar {
  readonly kind: "real";
  readonly size: 4 | 8 | 10;
}

/** How a number is stored. The compiler's arithmetic types say this much, and more. */
export type Scalar = IntegerScalar | RealScalar;

export const CHAR: IntegerScalar = { kind: "integer", size: 1, unsigned: false };
export const UCHAR: IntegerScalar = { kind: "integer", size: 1, unsigned: true };
export const INT: IntegerScalar = { kind: "integer", size: 2, unsigned: false };
export const UINT: IntegerScalar = { kind: "integer", size: 2, unsigned: true };
export const LONG: IntegerScalar = { kind: "integer", size: 4, unsigned: false };
export const ULONG: IntegerScalar = { kind: "integer", size: 4, unsigned: true };
export const FLOAT: RealScalar = { kind: "real", size: 4 };
export const DOUBLE: RealScalar = { kind: "real", size: 8 };
export const LONG_DOUBLE: RealScalar = { kind: "real", size: 10 };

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
  if (value === 0) return value;
  return value * 2 ** (exponent >> 1) * 2 ** (exponent - (exponent >> 1));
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
  const finiteExponent = value === 0 ? 0 : exponent - 1 + EXTENDED_BIAS;
  const biased = finite ? finiteExponent : EXTENDED_INFINITY;
  view.setUint16(at + 8, biased | (value < 0 ? 0x8000 : 0), true);
}

export function readScalar(view: DataView, at: number, type: Scalar): number {
  if (type.kind === "real") {
    if (type.size === 10) return readExtended(view, at);
    return type.size === 4 ? view.getFloat32(at, true) : view.getFloat64(at, true);
  }
  if (type.size === 1) return type.unsigned ? view.getUint8(at) : view.getInt8(at);
  if (type.size === 2) return type.unsigned ? view.getUint16(at, true) : view.getInt16(at, true);
  return type.unsigned ? view.getUint32(at, true) : view.getInt32(at, true);
}

export function writeScalar(view: DataView, at: number, { kind, size }: Scalar, value: number): void {
  if (size === 1) view.setInt8(at, value);
  else if (size === 2) view.setInt16(at, value, true);
  else if (kind !== "real") view.setInt32(at, value, true);
  else if (size === 4) view.setFloat32(at, value, true);
  else if (size === 8) view.setFloat64(at, value, true);
  else writeExtended(view, at, value);
}
