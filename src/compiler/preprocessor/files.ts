/** Finds and reads the files of one compilation: the user's own, and the library's headers. */

import { giveUp, type Place, type SourceFile } from "../diagnostics.ts";
import { readSource } from "../encoding.ts";
import { isCppHeader, systemHeader } from "../headers.ts";
import { lackedHeader, laterHeaderFiles } from "../later-source.ts";
import { MAX_SOURCE_BYTES, MAX_TOTAL_BYTES } from "../limits.ts";

export type Reader = (name: string) => Uint8Array | undefined;
/** From the path in an `#include` of some file to the name that the header is read by, if the program has such a one. */
export type HeaderFinder = (path: string, includer: string) => string | undefined;

function baseName(path: string): string {
  return path.replace(/^.*[\\/:]/, "").trim();
}

/** DOS keeps eight letters of a name, so `strstream.h` is `strstrea.h`. */
function libraryHeader(name: string): SourceFile | undefined {
  const spellings = [name, name.replace(/^([^.]{8})[^.]+/, "$1"), ...laterHeaderFiles(name)];
  return spellings.map(systemHeader).find((header) => header !== undefined);
}

export class Files {
  /** Whether any file was in GBK. */
  chinese = false;
  readonly #read: Reader;
  readonly #encoding: string | undefined;
  readonly #findHeader: HeaderFinder;
  #bytes = 0;

  constructor(read: Reader, encoding?: string, findHeader: HeaderFinder = baseName) {
    this.#read = read;
    this.#encoding = encoding;
    this.#findHeader = findHeader;
  }

  own(name: string, at: Place): SourceFile | undefined {
    const bytes = this.#read(name);
    if (!bytes) return undefined;
    this.#count(name, bytes.length, at);
    const { text, chinese } = readSource(bytes, this.#encoding);
    if (text.includes("\0")) giveUp(at, "notText", name);
    this.chinese ||= chinese;
    return { name, text, system: false };
  }

  /** The library's headers go by their names alone, so that `c:\tc\include\dos.h` works. */
  header(path: string, quoted: boolean, isCpp: boolean, at: Place): SourceFile {
    const name = baseName(path);
    const lower = name.toLowerCase();
    const librarys = libraryHeader(lower);
    const found = quoted || !librarys ? this.#findHeader(path, at.source.name) : undefined;
    const own = found === undefined ? undefined : this.own(found, at);
    if (own) return own;
    // DOS passes over the spaces in a name.
    if (name.includes(" ")) return this.header(path.replaceAll(" ", ""), quoted, isCpp, at);
    if (!librarys) giveUp(at, lackedHeader(lower) ?? "noHeader", `<${name}>`);
    if (!isCpp && (isCppHeader(librarys) || !name.includes("."))) giveUp(at, "cPlusPlus", `<${name}>`);
    return librarys;
  }

  /** Even an empty file costs something, so that files which include each other many times over are refused too. */
  #count(name: string, bytes: number, at: Place): void {
    this.#bytes += Math.max(bytes, 1024);
    if (bytes > MAX_SOURCE_BYTES || this.#bytes > MAX_TOTAL_BYTES) {
      giveUp(at, "tooLarge", name, MAX_SOURCE_BYTES >> 20, MAX_TOTAL_BYTES >> 20);
    }
  }
}
