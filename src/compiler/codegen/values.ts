/**
 * How a value is held in JavaScript. An integer is a number in its type's range, a pointer is its bits as an unsigned
 * number, and a struct is the linear address of its bytes.
 */
import { DATA } from "../../runtime/layout.ts";
import { SCALARS, type Scalar } from "../../runtime/scalars.ts";
import { type Bits, bitsOf, isScalar, type ScalarType, sizeOf, type Type } from "../types.ts";

export function literal(value: number): string {
  return value < 0 || Object.is(value, -0) ? `(-${-value})` : String(value);
}

/** Brings any number into the type's range. */
export function wrapped(code: string, type: Type): string {
  if (!isScalar(type)) return code;
  const bits = bitsOf(type);
  if (bits.kind === "real") return bits.size === 4 ? `Math.fround(${code})` : `(${code})`;
  if (bits.size === 4) return `((${code})${bits.unsigned ? ">>>" : "|"}0)`;
  const spare = 32 - 8 * bits.size;
  return bits.unsigned ? `((${code})&${0xffffffff >>> spare})` : `((${code})<<${spare}>>${spare})`;
}

function sameScalar(a: Scalar, b: Scalar): boolean {
  if (a.kind === "integer" && b.kind === "integer") return a.size === b.size && a.unsigned === b.unsigned;
  return a.kind === b.kind && a.size === b.size;
}

function holdsAll(to: ScalarType, from: ScalarType): boolean {
  const [a, b] = [bitsOf(from), bitsOf(to)];
  if (b.kind === "real") return b.size > 4 || sameScalar(a, b);
  return sameScalar(a, b) || (a.kind === "integer" && a.size < b.size && (a.unsigned || !b.unsigned));
}

export function converted(code: string, from: Type, to: Type): string {
  if (to.kind === "pointer" && to.size === 4) {
    if (from.kind === "struct") return `M.pointerTo(${code})`;
    if (from.kind === "pointer" && from.size === 2) return `M.widen(${code})`;
  }
  return isScalar(from) && isScalar(to) && holdsAll(to, from) ? code : wrapped(code, to);
}

/** The linear address that a pointer, or an integer standing for one, points to. */
export function linear(code: string, type: Type): string {
  return sizeOf(type) > 2 ? `M.linear(${code})` : `(${DATA}+(${code}&65535))`;
}

/** Somewhere that a value can be kept. */
export interface Location {
  load: string;
  store(value: string): string;
}

function bitField(word: Location, { shift, width }: Bits, signed: boolean): Location {
  const mask = ((1 << width) - 1) << shift;
  return {
    load: `(${word.load}<<${32 - shift - width}${signed ? ">>" : ">>>"}${32 - width})`,
    store: (value) => word.store(`${word.load}&${~mask}|${value}<<${shift}&${mask}`),
  };
}

/** `address` is an offset in the data segment or, if `far`, linear. For a bit-field it is evaluated twice. */
export function inMemory(address: string, type: Type, far = false, bits?: Bits): Location {
  if (bits && type.kind === "integer") return bitField(inMemory(address, type, far), bits, !type.unsigned);
  const absolute = far ? address : `(${DATA}+${address})`;
  if (!isScalar(type)) return { load: absolute, store: (value) => `M.copy(${absolute},${value},${sizeOf(type)})` };
  const scalar = bitsOf(type);
  if (far || scalar.size === 10) {
    const where = `${absolute},Y[${SCALARS.findIndex((each) => sameScalar(each, scalar))}]`;
    return { load: `M.load(${where})`, store: (value) => `M.store(${where},${value})` };
  }
  const name = `${scalar.kind === "real" ? "Float" : scalar.unsigned ? "Uint" : "Int"}${8 * scalar.size}`;
  const order = scalar.size > 1 ? ",true" : "";
  return { load: `D.get${name}(${address}${order})`, store: (value) => `D.set${name}(${address},${value}${order})` };
}
