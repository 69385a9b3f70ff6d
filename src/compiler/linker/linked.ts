/** A program whose symbols all have their places. */
import type { Image } from "../../runtime/start-up.ts";
import type { Contents, FunctionCode, Global, Relocation } from "../form/code.ts";
import type { Target } from "../form/object-file.ts";

/** One function or variable of the program, however many files name it. */
export interface LinkedSymbol {
  /** The definition that counts, or else the first declaration. */
  readonly global: Global;
  /** The place among the program's files of the first that defines it. */
  readonly file: number;
  /** The far pointer to it. */
  readonly pointer: number;
  /** A function's number counts from 1, and is the offset in a pointer to it. */
  readonly number: number;
  readonly addressTaken: boolean;
  /** Undefined for a function of the library. */
  readonly code: FunctionCode | undefined;
  /** Undefined for a variable of the library. */
  readonly contents: Contents | undefined;
  /** Of `_AX` and its kin, which are in no memory: the register's name in assembly. */
  readonly register: string | undefined;
}

export interface Linked extends Target {
  /** In the order of their numbers. */
  readonly functions: readonly LinkedSymbol[];
  /** Those that the program defines. */
  readonly variables: readonly LinkedSymbol[];
  readonly main: LinkedSymbol;
  readonly image: Image;
  /** The linear addresses where the heaps may start. */
  readonly heaps: { near: number; far: number };
  /** With linear addresses as their offsets. Code must store them before `main` starts. */
  readonly relocations: readonly Relocation[];
  /** What a file's symbol stands for. Undefined if that is not part of the program. */
  find(global: Global): LinkedSymbol | undefined;
  /** For a symbol that the program's code uses. */
  symbol(global: Global): LinkedSymbol;
}
