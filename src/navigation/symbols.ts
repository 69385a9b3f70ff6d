/** What navigation knows of a program: its symbols, and the places where the source mentions them. */
import type { Pair } from "../program/language.ts";

export const NO_NAME: Pair = ["Put the cursor on a name first.", "请先把光标放在一个名字上。"];

export type SymbolKind = "function" | "variable" | "member" | "type" | "constant" | "macro" | "label";

/** An offset counts in the file's text as the editor has it, with LF line ends. */
export interface Spot {
  readonly file: string;
  readonly offset: number;
}

export interface Span extends Spot {
  readonly length: number;
}

/** One thing, as one source file knows it. The index joins those that are the same thing. */
export interface UnitSymbol {
  readonly name: string;
  readonly kind: SymbolKind;
  readonly isFromLibrary: boolean;
  /** The name by which the program's other files can mean it. */
  link?: string;
  /** Declared outside any function or class. */
  isGlobal?: boolean;
  /** Somewhere a macro puts its name together with `##`. */
  isPasted?: boolean;
}

export type Role = "use" | "declaration" | "definition";

export interface Mention extends Spot {
  readonly symbol: UnitSymbol;
  readonly role: Role;
}

export interface OutlineEntry extends Spot {
  readonly name: string;
  readonly kind: SymbolKind;
  /** Its type, as C writes it. */
  readonly detail: string;
  /** Whether it stands between the braces of a class or an enum. */
  readonly isNested: boolean;
  /** The offset by which it is sorted. A struct that is named by a `typedef` comes before its members. */
  readonly order: number;
}

/** What comes of reading one source file, with all that it includes. */
export interface UnitNames {
  /** The texts that were read, by their files. */
  readonly texts: ReadonlyMap<string, string>;
  readonly mentions: readonly Mention[];
  /** Each virtual function with one that it overrides. */
  readonly overrides: readonly (readonly [UnitSymbol, UnitSymbol])[];
  readonly outline: readonly OutlineEntry[];
  readonly errors: number;
}

export interface MemberChoice {
  readonly name: string;
  readonly kind: SymbolKind;
  readonly detail: string;
}
