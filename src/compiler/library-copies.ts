/**
 * The library's C++ is compiled from its headers, as part of a file that uses it. One `cout <<` needs a hundred of its
 * functions, and the linker would keep only one copy of each. So a file leaves out those that an earlier file has.
 */
import type { ObjectFile } from "./form/object-file.ts";

function libraryFunctionsIn({ symbols, lateSymbols }: ObjectFile): string[] {
  return symbols
    .concat(lateSymbols)
    .filter((symbol) => symbol.kind === "function" && symbol.code && symbol.at.source.system)
    .flatMap(({ key }) => key ?? []);
}

export class LibraryCopies {
  /** Of the library's functions that the program's files so far have compiled. */
  readonly keys = new Set<string>();

  /** Whether an object file of an earlier build is what compiling it next would give. */
  suits(object: ObjectFile): boolean {
    const isCompiled = (key: string): boolean => this.keys.has(key);
    return object.borrowed.every(isCompiled) && !libraryFunctionsIn(object).some(isCompiled);
  }

  add(object: ObjectFile): void {
    for (const key of libraryFunctionsIn(object)) this.keys.add(key);
  }
}
