/** The types of Turbo C's small model. Nothing is padded. */
export interface IntegerType {
  readonly kind: "integer";
  readonly size: 1 | 2 | 4;
  readonly unsigned: boolean;
}

export interface RealType {
  readonly kind: "real";
  readonly size: 4 | 8 | 10;
}

/** A near pointer is an offset in the data segment; the others have a segment in their high word. */
export type Distance = "near" | "far" | "huge";

export interface PointerType {
  readonly kind: "pointer";
  readonly size: 2 | 4;
  readonly to: Type;
  readonly distance: Distance;
}

export interface ArrayType {
  readonly kind: "array";
  readonly of: Type;
  readonly length: number | undefined;
}

/** A bit-field lies within the word at its member's offset. */
export interface Bits {
  readonly shift: number;
  readonly width: number;
}

export interface Member {
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
  readonly bits?: Bits;
}

/** Its members are undefined until its closing brace. */
export interface StructType {
  readonly kind: "struct";
  readonly keyword: string;
  readonly tag: string;
  members?: Map<string, Member>;
  size: number;
}

export interface FunctionType {
  readonly kind: "function";
  readonly returns: Type;
  /** Undefined without a prototype. */
  readonly parameters: readonly Type[] | undefined;
  readonly variadic: boolean;
}

export type ScalarType = IntegerType | RealType | PointerType;
export type Type = ScalarType | ArrayType | StructType | FunctionType | { readonly kind: "void" };

export const VOID: Type = { kind: "void" };
export const CHAR: IntegerType = { kind: "integer", size: 1, unsigned: false };
export const UCHAR: IntegerType = { kind: "integer", size: 1, unsigned: true };
export const INT: IntegerType = { kind: "integer", size: 2, unsigned: false };
export const UINT: IntegerType = { kind: "integer", size: 2, unsigned: true };
export const LONG: IntegerType = { kind: "integer", size: 4, unsigned: false };
export const ULONG: IntegerType = { kind: "integer", size: 4, unsigned: true };
export const FLOAT: RealType = { kind: "real", size: 4 };
export const DOUBLE: RealType = { kind: "real", size: 8 };
export const LONG_DOUBLE: RealType = { kind: "real", size: 10 };

export function pointerTo(to: Type, distance: Distance = "near"): PointerType {
  return { kind: "pointer", size: distance === "near" ? 2 : 4, to, distance };
}

export function isArithmetic(type: Type): type is IntegerType | RealType {
  return type.kind === "integer" || type.kind === "real";
}

export function isScalar(type: Type): type is ScalarType {
  return isArithmetic(type) || type.kind === "pointer";
}

/** 0 for a type whose size is not known. */
export function sizeOf(type: Type): number {
  if (type.kind === "array") return (type.length ?? 0) * sizeOf(type.of);
  return "size" in type ? type.size : 0;
}

/** The integer type that holds a pointer's bits; any other type is itself. */
export function bitsOf(type: ScalarType): IntegerType | RealType {
  if (type.kind !== "pointer") return type;
  return type.size === 2 ? UINT : ULONG;
}

/** The type in which a value is passed when no prototype says otherwise. */
export function promoted(type: Type): Type {
  if (type.kind === "integer" && type.size === 1) return INT;
  return type === FLOAT ? DOUBLE : type;
}

/** An argument takes a whole number of words on the stack. */
export function stackSize(type: Type): number {
  return (sizeOf(type) + 1) & ~1;
}

/** Whether two declarations can be of one thing. */
export function compatible(a: Type, b: Type): boolean {
  if (a.kind === "pointer" && b.kind === "pointer") return a.size === b.size && compatible(a.to, b.to);
  if (a.kind === "function" && b.kind === "function") return compatible(a.returns, b.returns);
  if (a.kind === "array" && b.kind === "array") {
    return compatible(a.of, b.of) && (a.length ?? b.length) === (b.length ?? a.length);
  }
  return a === b;
}

/** The type as C writes it. `inner` is the part of the declarator made so far. */
export function typeName(type: Type, inner = ""): string {
  const named = (name: string): string => `${name}${/^[[]|^$/.test(inner) ? "" : " "}${inner}`;
  const bracketed = /^(far |huge )?\*/.test(inner) ? `(${inner})` : inner;
  switch (type.kind) {
    case "void":
      return named("void");
    case "integer":
      return named(`${type.unsigned ? "unsigned " : ""}${{ 1: "char", 2: "int", 4: "long" }[type.size]}`);
    case "real":
      return named({ 4: "float", 8: "double", 10: "long double" }[type.size]);
    case "struct":
      return named(`${type.keyword} ${type.tag}`.trim());
    case "pointer":
      return typeName(type.to, `${type.distance === "near" ? "" : `${type.distance} `}*${inner}`);
    case "array":
      return typeName(type.of, `${bracketed}[${type.length ?? ""}]`);
    case "function":
      return typeName(type.returns, `${bracketed}()`);
  }
}
