/** JavaScript for numbers and their conversions. A piece of code is one operand: a name, a call, or wholly in brackets. */
import { DATA } from "../../runtime/layout.ts";
import { formatOf, isScalar, UINT32, type ValueType } from "../form/value-types.ts";

export function numberCode(value: number): string {
  return value < 0 || Object.is(value, -0) ? `(-${-value})` : String(value);
}

export function hex(value: number): string {
  return `0x${value.toString(16)}`;
}

/** An operand without its outer brackets, for where it stands alone. */
export function bare(code: string): string {
  return code.startsWith("(") ? code.slice(1, -1) : code;
}

/** Brings any number into the type's range. */
export function wrapped(code: string, type: ValueType): string {
  if (!isScalar(type)) return code;
  if (type.kind === "real") return type.size === 4 ? `Math.fround(${bare(code)})` : code;
  if (type.size === 4) return type.unsigned ? `(${code} >>> 0)` : `(${code} | 0)`;
  const spare = 32 - 8 * type.size;
  return type.unsigned ? `(${code} & ${hex(0xffffffff >>> spare)})` : `(${code} << ${spare} >> ${spare})`;
}

/** Whether every value of the type `from` is a value of the type `to`. */
function holdsAll(to: ValueType, from: ValueType): boolean {
  if (!isScalar(from)) return false;
  if (formatOf(to) === formatOf(from)) return true;
  if (to.kind === "real") return to.size > 4;
  return from.kind !== "real" && from.size < to.size && (from.unsigned || !to.unsigned);
}

function pointerFromAddress(code: string, type: ValueType): string {
  if (type.size > 2) return converted(`run.memory.pointerTo(${bare(code)})`, UINT32, type);
  return wrapped(`(${code} - ${hex(DATA)})`, type);
}

/** A block becomes a pointer to itself. */
export function converted(code: string, from: ValueType, to: ValueType): string {
  if (from.kind === "block" && isScalar(to)) return pointerFromAddress(code, to);
  const gainsSegment = from.kind === "pointer" && to.kind === "pointer" && from.size < to.size;
  if (gainsSegment) return `pointers.widen(${bare(code)})`;
  return holdsAll(to, from) ? code : wrapped(code, to);
}
