/**
 * DOS's file system as a program meets it. Its paths are strings of bytes in the machine's code page, and whatever
 * fails throws a `DosError`. A search keeps its state in a block of the program's memory:
 *
 *   0 [ the search's number ] 2 [ the last entry given ] 21 [ attributes ] 22 [ time, date ] 26 [ size ] 30 [ name ]
 */
import { encodeDos, fromBytes } from "./codepage.ts";
import type { Directory } from "./directory.ts";
import { ROOT } from "./disk.ts";
import { DosError } from "./dos-error.ts";
import { changeFolder, dosPath, makeFolder, moveEntry, removeFolder } from "./folders.ts";
import type { Machine } from "./machine.ts";
import type { Megabyte } from "./megabyte.ts";
import { decodePath, type Entry, entriesOf, entryNamed, findFolder, placeOf, splitPath } from "./paths.ts";
import { hasWildcard, matches } from "./wildcards.ts";

/** The running program's table of open files, which its library keeps. */
export interface Handles {
  open(path: string, purpose: "read" | "update" | "create"): number;
  close(handle: number): void;
  read(handle: number, length: number): ArrayLike<number>;
  /** Gives the number of bytes written. */
  write(handle: number, bytes: ArrayLike<number>): number;
  /** From the start (0), the present place (1) or the end (2). Gives the new place. */
  seek(handle: number, offset: number, origin: number): number;
  /** The file at one of the disk's paths, which may be open, has gone to another, or with undefined been deleted. */
  moved(from: string, to: string | undefined): void;
}

export const DRIVE_C = 2;
/** What the service that gives the free space has in AX for a drive that is not there. */
export const NO_SUCH_DRIVE = 0xffff;
export const IS_FOLDER = 0x10;
export const ARCHIVE = 0x20;
export const SEARCH_NAME = 30;
export const SEARCH_BYTES = 43;

const LABEL_ONLY = 0x08;
const LAST_GIVEN = 2;
const ATTRIBUTES = 21;
const TIME = 22;
const DATE = 24;
const SIZE = 26;
/** The disk keeps no dates, so every file has DOS's first: 1 January 1980. */
export const FIRST_DATE = 0x0021;
/** Where a program finds its command line, and DOS leaves what a search finds until told of another place. */
const FIRST_TRANSFER_ADDRESS = 0x0050_0080;

interface Search {
  folder: string;
  pattern: string;
  withFolders: boolean;
  /** What it found when the directory had had so many additions, and the place in that of the entry last given. */
  sorted?: { directory: Directory; additions: number; found: Found[]; given: number };
}

interface Found {
  entry: Entry;
  key: string;
}

/** Orders what a search finds: `.` and `..`, the folders, then the files. */
function rank({ shortName, isFolder }: Entry): string {
  if (shortName.startsWith(".")) return `0${shortName}`;
  return `${isFolder ? 1 : 2}${shortName}`;
}

export class Dos {
  readonly handles: Handles;
  /** A far pointer to the block for searches. */
  transferAddress = FIRST_TRANSFER_ADDRESS;
  /** Kept for the program to read back: Ctrl+C is looked for at input, whatever it says. */
  checksBreak = 0;
  readonly #machine: Machine;
  readonly #memory: Megabyte;
  readonly #searches: Search[] = [];
  readonly #searchNumbers = new Map<string, number>();

  constructor(machine: Machine, memory: Megabyte, handles: Handles) {
    this.#machine = machine;
    this.#memory = memory;
    this.handles = handles;
  }

  makeFolder(path: string): void {
    const { folder, name } = splitPath(this.#decoded(path).replace(/(?<=[^\\/:])[\\/]$/, ""));
    // The project's own folder is there already, under whatever name its author had for it.
    if (this.#machine.home?.isAt(this.#machine.disk, folder + name)) throw new DosError("accessDenied");
    makeFolder(this.#machine.disk, this.#folderMeant(folder) + name);
  }

  removeFolder(path: string): void {
    removeFolder(this.#machine.disk, this.#folderMeant(this.#decoded(path)));
  }

  changeFolder(path: string): void {
    changeFolder(this.#machine.disk, this.#folderMeant(this.#decoded(path)));
  }

  /** Without the drive and the first backslash. */
  currentFolder(): string {
    const { disk, home } = this.#machine;
    const path = dosPath(disk, disk.folder);
    return this.#encoded(home ? home.asKnown(disk, path) : path);
  }

  /** Undefined if there is no such file or folder. */
  attributes(path: string): number | undefined {
    const folder = this.#folderMeant(this.#decoded(path));
    if (path !== "" && findFolder(this.#machine.disk, folder) !== undefined) return IS_FOLDER;
    const entry = this.#entry(path);
    if (!entry) return undefined;
    return entry.isFolder ? IS_FOLDER : ARCHIVE;
  }

  /** The same, of one that must be there. */
  attributesOfExisting(path: string): number {
    const attributes = this.attributes(path);
    if (attributes === undefined) throw new DosError("fileNotFound");
    return attributes;
  }

  /** Gives the handle of a file that must not be there yet. */
  createNew(path: string): number {
    if (this.attributes(path) !== undefined) throw new DosError("fileExists");
    return this.handles.open(path, "create");
  }

  deleteFile(path: string): void {
    const entry = this.#entry(path);
    if (!entry || entry.isFolder) throw new DosError("fileNotFound");
    this.#machine.disk.write(entry.path, undefined);
    this.handles.moved(entry.path, undefined);
  }

  rename(from: string, to: string): void {
    const entry = this.#entry(from);
    if (!entry) throw new DosError("fileNotFound");
    const { folder, name } = placeOf(this.#machine, to);
    const target = moveEntry(this.#machine.disk, entry, folder, name);
    this.handles.moved(entry.path, target);
  }

  findFirst(path: string, attributes: number, block: number): void {
    if (attributes === LABEL_ONLY) throw new DosError("noMoreFiles");
    const { folder, name: pattern } = placeOf(this.#machine, path);
    const withFolders = (attributes & IS_FOLDER) !== 0;
    // A program may search over and over, so each distinct search is kept once.
    const key = JSON.stringify([folder, pattern, withFolders]);
    const number = this.#searchNumbers.get(key) ?? this.#searches.push({ folder, pattern, withFolders }) - 1;
    this.#searchNumbers.set(key, number);
    this.#memory.writeWord(block, number);
    this.#memory.writeByte(block + LAST_GIVEN, 0);
    this.findNext(block);
  }

  findNext(block: number): void {
    const memory = this.#memory;
    const search = this.#searches.at(memory.readWord(block));
    const lastGiven = memory.string(block + LAST_GIVEN);
    const next = search && this.#firstAfter(lastGiven, search);
    if (!next) throw new DosError("noMoreFiles");
    const { path, shortName, isFolder } = next.entry;
    const size = this.#machine.disk.look(path)?.length ?? 0;
    memory.setText(block + LAST_GIVEN, `${next.key}\0`);
    memory.writeByte(block + ATTRIBUTES, isFolder ? IS_FOLDER : ARCHIVE);
    memory.writeWord(block + TIME, 0);
    memory.writeWord(block + DATE, FIRST_DATE);
    memory.writeWord(block + SIZE, size);
    memory.writeWord(block + SIZE + 2, size >> 16);
    memory.setText(block + SEARCH_NAME, `${this.#encoded(shortName)}\0`);
  }

  /** A search finds what the folder holds at each step. It is sorted again only if something has come into it. */
  #firstAfter(lastGiven: string, search: Search): Found | undefined {
    const directory = this.#machine.disk.directory(search.folder);
    if (search.sorted?.directory !== directory || search.sorted.additions !== directory.additions) {
      const found = this.#matching(search).map((entry) => ({ entry, key: this.#encoded(rank(entry)) }));
      found.sort((a, b) => (a.key < b.key ? -1 : 1));
      search.sorted = { directory, additions: directory.additions, found, given: 0 };
    }
    const { sorted } = search;
    const isGone = ({ path }: Entry): boolean => path !== search.folder && !directory.at(path);
    let at = sorted.found[sorted.given]?.key === lastGiven ? sorted.given : 0;
    while (at < sorted.found.length && (sorted.found[at].key <= lastGiven || isGone(sorted.found[at].entry))) at++;
    sorted.given = at;
    return sorted.found[at];
  }

  #matching({ folder, pattern, withFolders }: Search): Entry[] {
    const { disk } = this.#machine;
    let entries: Entry[];
    if (hasWildcard(pattern)) {
      const dots = folder === ROOT ? [] : [".", ".."];
      const links = dots.map((name): Entry => ({ path: folder, name, shortName: name, isFolder: true }));
      entries = [...links, ...entriesOf(disk, folder)].filter(({ shortName }) => matches(pattern, shortName));
    } else {
      const entry = entryNamed(disk, folder, pattern);
      entries = entry ? [entry] : [];
    }
    return entries.filter(({ isFolder }) => withFolders || !isFolder);
  }

  #entry(path: string): Entry | undefined {
    const { disk } = this.#machine;
    const { folder, name } = placeOf(this.#machine, path);
    const entry = entryNamed(disk, folder, name);
    if (entry) disk.look(entry.path);
    return entry;
  }

  /** A path of the program's to a folder, as one that leads there on this disk. */
  #folderMeant(typed: string): string {
    const { disk, home } = this.#machine;
    const folder = typed.trim() === "" ? undefined : home?.findFolder(disk, typed);
    return folder === undefined ? typed : `/${folder}`;
  }

  #decoded(bytes: string): string {
    return decodePath(bytes, this.#machine.codePage);
  }

  #encoded(name: string): string {
    return fromBytes(encodeDos(name, this.#machine.codePage));
  }
}
