/** What one source file compiles to. It is plain data. Other files decide only which of the library's C++ is in it. */
import type { DialectRules } from "../../program/dialect.ts";
import type { MemoryModel } from "../../runtime/model.ts";
import type { Block, Global } from "./code.ts";

/** What all the files of a program are compiled for. */
export interface Target {
  readonly model: MemoryModel;
  readonly rules: DialectRules;
  /** In checked mode an overrun stops the program, and arrays have guard bytes on either side. */
  readonly isChecked: boolean;
}

/** What is done for a static object of C++ before `main`, and after it. */
export interface StaticWork {
  /** The function or variable that the object is part of. If that is left out of the program, so is this. */
  readonly owner: Global | undefined;
  readonly isFromLibrary: boolean;
  readonly before: Block;
  readonly after: Block;
}

export interface ObjectFile {
  /** All that it defines or uses, and the variables that it declares, in the order in which it first names them. */
  readonly symbols: readonly Global[];
  /** Those that came of the bodies that waited until they were used. They follow the symbols of all the files. */
  readonly lateSymbols: readonly Global[];
  /** What is used outside any function, as by the initial values of its variables. */
  readonly references: readonly Global[];
  /** In the order of the objects' definitions. */
  readonly staticWork: readonly StaticWork[];
  /** The keys of the library's functions that it uses and has left to an earlier file. */
  readonly borrowed: readonly string[];
}
