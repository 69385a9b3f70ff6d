/** Structs, unions and classes. A struct of C is a class that has only data. `meaning/layout.ts` places the parts. */
import type { Token } from "../lexer.ts";
import { type Bits, elementOf, type Member, type StructType, type Type } from "../types.ts";
import type { Routine } from "./routines.ts";
import type { Found, Meaning, TypeMeaning } from "./scope.ts";
import type { ClassTemplate, TemplateArgument } from "./templates.ts";

export type Access = "public" | "protected" | "private";

export interface Field {
  /** Empty for an anonymous union, and for a bit-field that is only a gap. */
  readonly name: string;
  readonly token: Token;
  readonly type: Type;
  readonly access: Access;
  readonly width?: number;
  /** With the switch -a: whether it starts at an even offset, or as a bit-field keeps within an even word. */
  isAligned?: boolean;
  offset: number;
  bits?: Bits;
}

export interface Base {
  readonly type: Class;
  readonly access: Access;
  readonly isVirtual: boolean;
  /** Of the base, or if it is virtual, of the word that leads to it. */
  offset: number;
}

/** The object itself, or one of the bases within it, however far up. A shared virtual base occurs once for each way to it. */
export interface Subobject {
  readonly type: Class;
  /** The virtual base that it lies in, if any. The offset counts from there. */
  readonly root: Class | undefined;
  readonly offset: number;
  /** The steps that lead to it. */
  readonly path: readonly Base[];
}

export interface VirtualBase {
  /** Where the word is that holds the distance from itself to the base. */
  readonly link: number;
  /** Where the base lies when the object is not itself a base of another. */
  offset: number;
  /** Whether a word before the base corrects `this` for virtual calls while the object is being built. */
  hasCorrection: boolean;
}

export class Class implements StructType {
  readonly kind = "struct";
  readonly token: Token;
  readonly isUnion: boolean;
  /** The class that it is nested in. */
  readonly outer: Class | undefined;
  /** As its constructors are called. */
  readonly name: string;
  keyword: string;
  /** In full, as in `List<int>::Node`. */
  tag: string;
  instanceOf?: { readonly template: ClassTemplate; readonly args: readonly TemplateArgument[]; readonly depth: number };
  /** Stands for a template's parameter while the parameter is being deduced. */
  isPlaceholder = false;
  /** Whether its opening brace has been read. */
  isOpened = false;
  /** The access of the members that are being read. */
  section: Access = "public";

  readonly names = new Map<string, Meaning>();
  readonly tags = new Map<string, TypeMeaning>();
  readonly bases: Base[] = [];
  readonly fields: Field[] = [];
  /** Those that a list in braces fills: all but the gaps between bit-fields. */
  readonly valueFields: Field[] = [];
  /** All its own member functions. */
  readonly routines: Routine[] = [];
  readonly constructors: Routine[] = [];
  destructor?: Routine;
  readonly friends = new Set<Class | Routine>();

  members?: Map<string, Member>;
  size = 0;
  /** Without its virtual bases. */
  ownSize = 0;
  readonly subobjects: Subobject[] = [{ type: this, root: undefined, offset: 0, path: [] }];
  /** In the order in which they are built. */
  readonly virtualBases = new Map<Class, VirtualBase>();
  /** Where the pointer to its table of virtual functions is, and what each row of the table is for. */
  tablePointer?: number;
  virtuals: Routine[] = [];
  /** A pure virtual function that makes it abstract. */
  pure?: Routine;

  constructor(token: Token, keyword: string, name: string, outer?: Class) {
    this.token = token;
    this.keyword = keyword;
    this.isUnion = keyword === "union";
    this.name = name;
    this.outer = outer;
    this.tag = outer && name ? `${outer.tag}::${name}` : name;
  }

  /** Whether the program has given it a constructor. */
  get hasConstructor(): boolean {
    return this.constructors.some(({ isImplicit }) => !isImplicit);
  }

  /** True of the class itself too. */
  derivesFrom(base: Class): boolean {
    return this.subobjects.some(({ type }) => type === base);
  }

  /** A member, its own or inherited. */
  find(name: string): Found | undefined {
    const own = this.#own(name);
    if (own) return { meaning: own, namedIn: this, holder: this };
    const having = this.subobjects.filter(({ type }) => type.#own(name));
    const unhidden = having.filter(
      (part) => !having.some((other) => other.type !== part.type && contains(other, part)),
    );
    if (unhidden.length === 0) return undefined;
    const holder = unhidden[0].type;
    const meaning = holder.#own(name);
    return meaning && { meaning, namedIn: this, holder, rival: unhidden.find(({ type }) => type !== holder)?.type };
  }

  #own(name: string): Meaning | undefined {
    return this.names.get(name) ?? this.tags.get(name);
  }
}

export function samePlace(a: Subobject, b: Subobject): boolean {
  return a.root === b.root && a.offset === b.offset;
}

/** Whether, within one object, `inner` is `outer` or one of its bases. */
export function contains(outer: Subobject, inner: Subobject): boolean {
  return outer.type.subobjects.some((part) => {
    const placed = part.root ? part : { ...part, root: outer.root, offset: outer.offset + part.offset };
    return part.type === inner.type && samePlace(placed, inner);
  });
}

export function classOf(type: Type): Class | undefined {
  const plain = type.kind === "struct" ? (type.plain ?? type) : undefined;
  return plain instanceof Class ? plain : undefined;
}

/** The class of an object, or of an array's elements. */
export function elementClassOf(type: Type): Class | undefined {
  return classOf(elementOf(type));
}

export function pointedClassOf(type: Type): Class | undefined {
  return type.kind === "pointer" ? classOf(type.to) : undefined;
}
