/**
 * How a value is held in JavaScript. An integer is a number in its type's range, a pointer is its bits as an unsigned
 * number, and a struct is the linear address of its bytes.
 *
 * A piece of code is always one operand: a name, a call, or something wholly in brackets.
 */
import { DATA } from "../../runtime/layout.ts";
import { bitsOf, isScalar, type ScalarType, sizeOf, type Type, ULONG } from "../types.ts";

export function literal(value: number): string {
  return value < 0 || Object.is(value, -0) ? `(-${-value})` : String(value);
}

export function hex(value: number): string {
  return `0x${value.toString(16)}`;
}

/** An operand without its outer brackets, for where it stands alone. */
export function bare(code: string): string {
  return code.startsWith("(") ? code.slice(1, -1) : code;
}

export function plus(code: string, number: number): string {
  if (number === 0) return code;
  return number < 0 ? `(${code} - ${-number})` : `(${code} + ${number})`;
}

/** How a scalar is stored, in the words of `DataView`: "Int16", "Float32". */
export function formatOf(type: ScalarType): string {
  const bits = bitsOf(type);
  if (bits.kind === "real") return `Float${8 * bits.size}`;
  return `${bits.unsigned ? "Uint" : "Int"}${8 * bits.size}`;
}

/** Two types with the same word are held in the same way. */
export function representation(type: Type): string {
  return isScalar(type) ? formatOf(type) : `${type.kind}${sizeOf(type)}`;
}

/** Brings any number into the type's range. */
export function wrapped(code: string, type: Type): string {
  if (!isScalar(type)) return code;
  const bits = bitsOf(type);
  if (bits.kind === "real") return bits.size === 4 ? `Math.fround(${bare(code)})` : code;
  if (bits.size === 4) return bits.unsigned ? `(${code} >>> 0)` : `(${code} | 0)`;
  const spare = 32 - 8 * bits.size;
  return bits.unsigned ? `(${code} & ${hex(0xffffffff >>> spare)})` : `(${code} << ${spare} >> ${spare})`;
}

/** Whether every value of the type `from` is a value of the type `to`. */
function holdsAll(to: ScalarType, from: ScalarType): boolean {
  if (formatOf(to) === formatOf(from)) return true;
  const wide = bitsOf(to);
  const narrow = bitsOf(from);
  if (wide.kind === "real") return wide.size > 4;
  return narrow.kind === "integer" && narrow.size < wide.size && (narrow.unsigned || !wide.unsigned);
}

export function converted(code: string, from: Type, to: Type): string {
  if (to.kind === "pointer" && from.kind === "struct") return pointerFromAddress(code, to);
  const gainsSegment = from.kind === "pointer" && to.kind === "pointer" && from.size < to.size;
  if (gainsSegment) return `pointers.widen(${bare(code)})`;
  return isScalar(from) && isScalar(to) && holdsAll(to, from) ? code : wrapped(code, to);
}

/** The linear address that a near pointer points to. Only the low word of `offset` counts. */
export function nearAddress(offset: string): string {
  return `(${hex(DATA)} + (${offset} & 0xffff))`;
}

/** The linear address that the library is given for a pointer, or for an integer that stands for one. */
export function addressFromPointer(code: string, type: Type): string {
  return sizeOf(type) > 2 ? `pointers.target(${bare(code)})` : nearAddress(code);
}

export function pointerFromAddress(code: string, type: Type): string {
  if (sizeOf(type) > 2) return converted(`run.memory.pointerTo(${bare(code)})`, ULONG, type);
  return wrapped(`(${code} - ${hex(DATA)})`, type);
}
