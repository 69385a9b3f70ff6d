/** Finds and reads the files of one compilation: the user's own, and the library's headers. */

import { giveUp, type Place, type SourceFile } from "../diagnostics.ts";
import { readSource } from "../encoding.ts";
import { isCppHeader, systemHeader } from "../headers.ts";
import { lackedHeader, laterHeaderFiles } from "../later-source.ts";
import { MAX_SOURCE_BYTES, MAX_TOTAL_BYTES } from "../limits.ts";

export type Reader = (name: string) => Uint8Array | undefined;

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
  #bytes = 0;

  constructor(read: Reader, encoding?: string) {
    this.#read = read;
    this.#encoding = encoding;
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

  /** Any drive and folders are left off, so that `c:\tc\include\dos.h` works and no path leads out of the program. */
  header(path: string, quoted: boolean, isCpp: boolean, at: Place): SourceFile {
    const name = path.replace(/^.*[\\/:]/, "").trim();
    const lower = name.toLowerCase();
    const librarys = libraryHeader(lower);
    const own = quoted || !librarys ? this.own(name, at) : undefined;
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
