/** Finds and reads the files of one compilation: the user's own, and the library's headers. */

import { sameBytes } from "../../../bios/file-bytes.ts";
import { giveUp, type Place, type SourceFile } from "../diagnostics.ts";
import { readSource } from "../encoding.ts";
import { isCppHeader, systemHeader } from "../headers.ts";
import { MAX_SOURCE_BYTES, MAX_TOTAL_BYTES } from "../limits.ts";
import { lackedHeader, laterHeaderFiles } from "../newer-compilers.ts";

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

/** One of the program's own files, as it was read. */
export interface OwnFile {
  readonly bytes: Uint8Array;
  readonly source: SourceFile;
  readonly isGbk: boolean;
}

/** An `#include`, and what it led to. */
export interface Inclusion {
  readonly path: string;
  readonly quoted: boolean;
  readonly at: Place;
  readonly header: SourceFile;
}

export interface FileAccess {
  /** Gives a source file, or one of the program's own headers, whose name may be in any letter case. */
  read(name: string): Uint8Array | undefined;
  /** By default a header is read by its name, without the folders before it. */
  findHeader?: HeaderFinder;
  /** Of the source files, where it is not to be guessed. */
  encoding?: string;
}

/** Even an empty file costs something, so that files which include each other many times over are refused too. */
export function costOf(bytes: number): number {
  return Math.max(bytes, 1024);
}

export function refuseTooLarge(at: Place, name: string): never {
  return giveUp(at, "tooLarge", name, MAX_SOURCE_BYTES >> 20, MAX_TOTAL_BYTES >> 20);
}

export class Files {
  /** Those that have been asked for, by their names. */
  readonly known = new Map<string, OwnFile | undefined>();
  readonly #access: FileAccess;
  readonly #earlier: Files["known"] | undefined;
  /** What each `#include` has led to, since a header's are met for every file that includes it. */
  readonly #headers = new Map<string, SourceFile>();
  #bytes = 0;

  /** A file that has the bytes that it had in the `earlier` compilation is the same object as then. */
  constructor(access: FileAccess, earlier?: Files["known"]) {
    this.#access = access;
    this.#earlier = earlier;
  }

  get hasGbk(): boolean {
    return [...this.known.values()].some((file) => file?.isGbk);
  }

  own(name: string, at: Place): SourceFile | undefined {
    if (!this.known.has(name)) this.known.set(name, this.#read(name, at));
    return this.known.get(name)?.source;
  }

  header(path: string, quoted: boolean, isCpp: boolean, at: Place): SourceFile {
    const key = `${quoted} ${isCpp} ${at.source.name}\n${path}`;
    const header = this.#headers.get(key) ?? this.#findHeader(path, quoted, isCpp, at);
    this.#headers.set(key, header);
    return header;
  }

  /** Whether each of these leads to what it did. */
  areUnchanged(inclusions: readonly Inclusion[], isCpp: boolean): boolean {
    return inclusions.every(({ path, quoted, at, header }) => this.header(path, quoted, isCpp, at) === header);
  }

  #read(name: string, at: Place): OwnFile | undefined {
    const bytes = this.#access.read(name);
    if (!bytes) return undefined;
    this.#bytes += costOf(bytes.length);
    if (bytes.length > MAX_SOURCE_BYTES || this.#bytes > MAX_TOTAL_BYTES) refuseTooLarge(at, name);
    const earlier = this.#earlier?.get(name);
    if (earlier && sameBytes(earlier.bytes, bytes)) return earlier;
    const { text, chinese } = readSource(bytes, this.#access.encoding);
    if (text.includes("\0")) giveUp(at, "notText", name);
    return { bytes: new Uint8Array(bytes), source: { name, text, system: false }, isGbk: chinese };
  }

  /** The library's headers go by their names alone, so that `c:\tc\include\dos.h` works. */
  #findHeader(path: string, quoted: boolean, isCpp: boolean, at: Place): SourceFile {
    const { findHeader = baseName } = this.#access;
    const name = baseName(path);
    const lower = name.toLowerCase();
    const fromLibrary = libraryHeader(lower);
    const found = quoted || !fromLibrary ? findHeader(path, at.source.name) : undefined;
    const own = found === undefined ? undefined : this.own(found, at);
    if (own) return own;
    // DOS passes over the spaces in a name.
    if (name.includes(" ")) return this.header(path.replaceAll(" ", ""), quoted, isCpp, at);
    if (!fromLibrary) giveUp(at, lackedHeader(lower) ?? "noHeader", `<${name}>`);
    if (!isCpp && (isCppHeader(fromLibrary) || !name.includes("."))) giveUp(at, "cPlusPlus", `<${name}>`);
    return fromLibrary;
  }
}
