/** The types of C and C++. Nothing is padded. Two objects may describe one type, so compare with `sameType`. */
interface Qualified {
  /** Of a function: that it is a member which leaves its object as it is. An array's elements carry their own. */
  readonly isConst?: boolean;
}

/** Each `enum` of C++ is a type of its own. One without a tag takes the name that a `typedef` gives it. */
export interface Enumeration {
  name: string;
  /** The names of its values. */
  readonly constants: Map<number, string>;
}

export interface IntegerType extends Qualified {
  readonly kind: "integer";
  readonly size: 1 | 2 | 4;
  readonly unsigned: boolean;
  /** What tells it from the plain integer of its size. */
  readonly variety?: "short" | "bool" | Enumeration;
}

export interface RealType extends Qualified {
  readonly kind: "real";
  readonly size: 4 | 8 | 10;
  /** A result that counts as a `float`, but has not left the coprocessor, and so is not yet rounded. */
  readonly countsAsFloat?: boolean;
}

/** A near pointer is an offset in the data segment; the others have a segment in their high word. */
export type Distance = "near" | "far" | "huge";

export interface PointerType extends Qualified {
  readonly kind: "pointer";
  readonly size: 2 | 4;
  readonly to: Type;
  readonly distance: Distance;
  /** A reference is a pointer that is followed wherever it is named. */
  readonly isReference?: boolean;
}

export interface ArrayType extends Qualified {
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

/** A struct, union or class, or a pointer to a member, which is several words too. */
export interface StructType extends Qualified {
  readonly kind: "struct";
  /** Empty where C++ names the type by its tag alone. */
  readonly keyword: string;
  readonly tag: string;
  /** The inherited ones too. Undefined until the closing brace. */
  readonly members?: ReadonlyMap<string, Member>;
  readonly size: number;
  /** Of a `const` one: the same without `const`. */
  readonly plain?: StructType;
  readonly pointsToMember?: { readonly owner: StructType; readonly type: Type };
}

export interface FunctionType extends Qualified {
  readonly kind: "function";
  readonly returns: Type;
  /** Undefined without a prototype. */
  readonly parameters: readonly Type[] | undefined;
  readonly variadic: boolean;
}

export interface VoidType extends Qualified {
  readonly kind: "void";
}

export type ScalarType = IntegerType | RealType | PointerType;
export type Type = ScalarType | ArrayType | StructType | FunctionType | VoidType;

export const VOID: Type = { kind: "void" };
export const CHAR: IntegerType = { kind: "integer", size: 1, unsigned: false };
export const UCHAR: IntegerType = { kind: "integer", size: 1, unsigned: true };
export const BOOL: IntegerType = { ...UCHAR, variety: "bool" };
export const INT: IntegerType = { kind: "integer", size: 2, unsigned: false };
export const UINT: IntegerType = { kind: "integer", size: 2, unsigned: true };
export const SHORT: IntegerType = { ...INT, variety: "short" };
export const USHORT: IntegerType = { ...UINT, variety: "short" };
export const LONG: IntegerType = { kind: "integer", size: 4, unsigned: false };
export const ULONG: IntegerType = { kind: "integer", size: 4, unsigned: true };
export const FLOAT: RealType = { kind: "real", size: 4 };
export const DOUBLE: RealType = { kind: "real", size: 8 };
export const UNROUNDED_FLOAT: RealType = { ...DOUBLE, countsAsFloat: true };
export const LONG_DOUBLE: RealType = { kind: "real", size: 10 };

export function pointerTo(to: Type, distance: Distance = "near"): PointerType {
  return { kind: "pointer", size: distance === "near" ? 2 : 4, to, distance };
}

export function functionOf(returns: Type, parameters: readonly Type[]): FunctionType {
  return { kind: "function", returns, parameters, variadic: false };
}

/** A struct may be completed, or named, after its `const` twin is made, so the twin looks through to it. */
class ConstStruct implements StructType {
  readonly kind = "struct";
  readonly isConst = true;
  readonly plain: StructType;
  readonly pointsToMember: StructType["pointsToMember"];

  constructor(plain: StructType) {
    this.plain = plain;
    this.pointsToMember = plain.pointsToMember;
  }

  get keyword(): string {
    return this.plain.keyword;
  }

  get tag(): string {
    return this.plain.tag;
  }

  get members(): StructType["members"] {
    return this.plain.members;
  }

  get size(): number {
    return this.plain.size;
  }
}

export function withConst(type: Type): Type {
  if (type.isConst || type.kind === "function" || isReference(type)) return type;
  if (type.kind === "array") return { ...type, of: withConst(type.of) };
  return type.kind === "struct" ? new ConstStruct(type) : { ...type, isConst: true };
}

export function withoutConst(type: Type): Type {
  if (type.kind === "array") return isReadOnly(type) ? { ...type, of: withoutConst(type.of) } : type;
  if (!type.isConst || type.kind === "function") return type;
  return type.kind === "struct" ? (type.plain ?? type) : { ...type, isConst: false };
}

export function isReadOnly(type: Type): boolean {
  return elementOf(type).isConst === true;
}

/** What an array of any number of dimensions is made of. Any other type is itself. */
export function elementOf(type: Type): Type {
  return type.kind === "array" ? elementOf(type.of) : type;
}

export function isReference(type: Type): type is PointerType & { isReference: true } {
  return type.kind === "pointer" && type.isReference === true;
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
  if (type.kind === "real") return type.size === LONG_DOUBLE.size ? LONG_DOUBLE : DOUBLE;
  if (type.kind !== "integer") return type;
  if (type.size === 4) return type.unsigned ? ULONG : LONG;
  return type.size === 2 && type.unsigned ? UINT : INT;
}

/** Whether two declarations of C can be of one thing. Turbo C overlooks `const`, `short` and parameters. */
export function compatible(a: Type, b: Type): boolean {
  if (a.kind === "pointer" && b.kind === "pointer") return a.size === b.size && compatible(a.to, b.to);
  if (a.kind === "function" && b.kind === "function") return compatible(a.returns, b.returns);
  if (a.kind === "array" && b.kind === "array") {
    return compatible(a.of, b.of) && (a.length ?? b.length) === (b.length ?? a.length);
  }
  if (a.kind === "integer" && b.kind === "integer") return a.size === b.size && a.unsigned === b.unsigned;
  return sameType(a, b);
}

/** Whether C++ takes them for one type, but for a `const` on the whole. */
export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind === "integer" && b.kind === "integer") {
    return a.size === b.size && a.unsigned === b.unsigned && a.variety === b.variety;
  }
  if (a.kind === "real" && b.kind === "real") return a.size === b.size && a.countsAsFloat === b.countsAsFloat;
  if (a.kind === "pointer" && b.kind === "pointer") {
    const isSameSort = a.distance === b.distance && a.isReference === b.isReference;
    return isSameSort && sameType(a.to, b.to) && isReadOnly(a.to) === isReadOnly(b.to);
  }
  if (a.kind === "array" && b.kind === "array") return a.length === b.length && sameType(a.of, b.of);
  if (a.kind === "function" && b.kind === "function") return sameType(a.returns, b.returns) && sameParameters(a, b);
  if (a.kind === "struct" && b.kind === "struct") return sameStruct(a, b);
  return a.kind === "void" && b.kind === "void";
}

function sameStruct(a: StructType, b: StructType): boolean {
  const first = a.pointsToMember;
  const second = b.pointsToMember;
  if (first && second) return first.owner === second.owner && sameType(first.type, second.type);
  return (a.plain ?? a) === (b.plain ?? b);
}

/** A function without a prototype agrees with any. */
export function sameParameters(a: FunctionType, b: FunctionType): boolean {
  const others = b.parameters;
  if (!a.parameters || !others) return true;
  if (a.variadic !== b.variadic || a.parameters.length !== others.length) return false;
  return a.parameters.every((type, at) => sameType(type, others[at]));
}

const INTEGER_NAMES = { 1: "char", 2: "int", 4: "long" };
const REAL_NAMES = { 4: "float", 8: "double", 10: "long double" };

function basicName(type: IntegerType | RealType | StructType | VoidType): string {
  if (type.kind === "void") return "void";
  if (type.kind === "real") return type.countsAsFloat ? "float" : REAL_NAMES[type.size];
  if (type.kind === "struct") return `${type.keyword} ${type.tag}`.trim();
  if (typeof type.variety === "object") return type.variety.name || "enum";
  const sign = type.unsigned && type.variety !== "bool" ? "unsigned " : "";
  return sign + (type.variety ?? INTEGER_NAMES[type.size]);
}

/** As in "(int, char *) const". */
export function parameterList({ parameters = [], variadic, isConst }: FunctionType): string {
  const names = parameters.map((type) => typeName(withoutConst(type)));
  if (variadic) names.push("...");
  return `(${names.join(", ")})${isConst ? " const" : ""}`;
}

/** The type as C writes it. `inner` is the part of the declarator made so far. */
export function typeName(type: Type, inner = ""): string {
  const bracketed = /^[^[(]/.test(inner) ? `(${inner})` : inner;
  if (type.kind === "array") return typeName(type.of, `${bracketed}[${type.length ?? ""}]`);
  if (type.kind === "function") return typeName(type.returns, bracketed + parameterList(type));
  if (type.kind === "pointer") {
    const distance = type.distance === "near" ? "" : `${type.distance} `;
    return typeName(type.to, `${distance}${type.isReference ? "&" : "*"}${type.isConst ? "const" : ""}${inner}`);
  }
  if (type.kind === "struct" && type.pointsToMember) {
    return typeName(type.pointsToMember.type, `${type.pointsToMember.owner.tag}::*${inner}`);
  }
  const gap = inner === "" || inner.startsWith("[") ? "" : " ";
  return `${type.isConst ? "const " : ""}${basicName(type)}${gap}${inner}`;
}
