/**
 * The types of the form. They say how a value is held, and nothing of what C calls it.
 *
 * An integer is a number in its type's range, a pointer is its bits as an unsigned number, and a block is the linear
 * address of its bytes.
 */

export interface ValueType {
  /** A block is a struct or an array. A host number has no range to be brought into, as a linear address has none. */
  readonly kind: "integer" | "pointer" | "real" | "block" | "void" | "host" | "boolean";
  readonly size: number;
  readonly unsigned: boolean;
}

function valueType(kind: ValueType["kind"], size: number, unsigned = false): ValueType {
  return { kind, size, unsigned };
}

export const INT8: ValueType = valueType("integer", 1);
export const UINT8: ValueType = valueType("integer", 1, true);
export const INT16: ValueType = valueType("integer", 2);
export const UINT16: ValueType = valueType("integer", 2, true);
export const INT32: ValueType = valueType("integer", 4);
export const UINT32: ValueType = valueType("integer", 4, true);
export const FLOAT32: ValueType = valueType("real", 4);
export const FLOAT64: ValueType = valueType("real", 8);
export const FLOAT80: ValueType = valueType("real", 10);
export const NEAR: ValueType = valueType("pointer", 2, true);
export const FAR: ValueType = valueType("pointer", 4, true);
export const VOID: ValueType = valueType("void", 0);
export const HOST: ValueType = valueType("host", 0);
export const BOOLEAN: ValueType = valueType("boolean", 0);

export function blockOf(size: number): ValueType {
  return valueType("block", size);
}

export function integerOf(size: number, unsigned: boolean): ValueType {
  if (size === 1) return unsigned ? UINT8 : INT8;
  if (size === 2) return unsigned ? UINT16 : INT16;
  return unsigned ? UINT32 : INT32;
}

export function realOf(size: number): ValueType {
  if (size === 4) return FLOAT32;
  return size === 8 ? FLOAT64 : FLOAT80;
}

/** An integer or a pointer. */
export function isWhole({ kind }: ValueType): boolean {
  return kind === "integer" || kind === "pointer";
}

export function isScalar(type: ValueType): boolean {
  return isWhole(type) || type.kind === "real";
}

/** In the words of `DataView` where it has them: "Int16", "Float32". Two types of one format are held in one way. */
export function formatOf(type: ValueType): string {
  if (type.kind === "real") return `Float${8 * type.size}`;
  if (isWhole(type)) return `${type.unsigned ? "Uint" : "Int"}${8 * type.size}`;
  return type.kind === "block" ? `block${type.size}` : type.kind;
}

/** The type in which a value is passed when no prototype says otherwise. */
export function promoted(type: ValueType): ValueType {
  if (type.kind === "real") return type.size === FLOAT32.size ? FLOAT64 : type;
  return type.kind === "integer" && type.size === 1 ? INT16 : type;
}

/** An argument takes a whole number of words on the stack. */
export function stackSize({ size }: ValueType): number {
  return (size + 1) & ~1;
}

export function totalStackSize(types: readonly ValueType[]): number {
  return types.reduce((sum, type) => sum + stackSize(type), 0);
}
