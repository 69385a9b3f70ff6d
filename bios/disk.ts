/**
 * Drive C:, as a map from paths to contents, with a directory for each folder.
 *
 *   "TETRIS.C"   "GAME/"   "GAME/Saves/high scores.txt"
 *
 * A path has no drive and no first slash. A folder's path ends with a slash; the folder exists if the map has that
 * path, with no bytes, or any path inside it. `paths.ts` finds the path that a program means.
 */
import { type Contents, readAll, readBytes } from "./contents.ts";
import { Directory } from "./directory.ts";
import { upperCase } from "./dos-names.ts";

export const ROOT = "";
/** What the map holds for a folder. */
export const FOLDER: Uint8Array = new Uint8Array(0);

export const DISK_BYTES = 256 * 1024 * 1024;
/** Folders count too. */
export const DISK_FILES = 8192;

/** By their paths, the short names of the files and folders whose own names are not DOS names. */
export type ShortNames = ReadonlyMap<string, string>;

/** Hears of what the program does to the disk. */
export interface DiskObserver {
  /** The program is about to learn something of this file, or that there is none. */
  reading?(name: string, contents: Contents | undefined): void;
  /** The program has put a byte into an open file. It reaches the disk when that is flushed. */
  storing?(name: string, offset: number): void;
  /** The program has written the file, or deleted it (`contents` is undefined). */
  written?(name: string, contents: Contents | undefined, previous: Contents | undefined): void;
}

/** The folder that a file or a folder is in. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
}

export function totalBytes(files: Iterable<readonly [name: string, contents: Contents]>): number {
  let total = 0;
  for (const [, contents] of files) total += contents.length;
  return total;
}

/** Whether a set of files is within the disk's limits. */
export function fitsDisk(files: ReadonlyMap<string, Contents>): boolean {
  return files.size <= DISK_FILES && totalBytes(files) <= DISK_BYTES;
}

export class Disk {
  observer: DiskObserver = {};
  /** The current folder, from which a program's paths start. */
  folder: string = ROOT;
  /** Goes up at every change. */
  version = 0;
  readonly #files = new Map<string, Contents>();
  readonly #directories = new Map<string, Directory>([[ROOT, new Directory(ROOT)]]);
  #usedBytes = 0;

  constructor(files: Iterable<readonly [string, Contents]> = [], shortNames: ShortNames = new Map()) {
    for (const [path, contents] of files) this.mount(path, contents);
    this.giveShortNames(shortNames);
  }

  /** All that the map holds, with nothing read. It follows the disk's changes. */
  get files(): ReadonlyMap<string, Contents> {
    return this.#files;
  }

  get freeBytes(): number {
    return DISK_BYTES - this.#usedBytes;
  }

  /** Reads all that the map holds, in the order of the paths. */
  list(): [string, Uint8Array][] {
    return [...readAll(this.#files)].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** That of a folder which does not exist is empty. */
  directory(folder: string): Directory {
    return this.#directories.get(folder) ?? new Directory(folder);
  }

  /** The files and folders that are directly in a folder, in order. */
  pathsIn(folder: string): string[] {
    return Array.from(this.directory(folder).entries(), ({ path }) => path);
  }

  shortNameOf(path: string): string | undefined {
    return this.directory(folderOf(path)).at(path)?.shortName;
  }

  /** What another disk needs in order to call the same files by the same short names. */
  shortNames(): ShortNames {
    const entries = [...this.#directories.values()].flatMap((directory) => directory.entries());
    const shortened = entries.filter(({ name, shortName }) => shortName !== upperCase(name));
    return new Map(shortened.map(({ path, shortName }) => [path, shortName]));
  }

  giveShortNames(shortNames: Iterable<readonly [path: string, shortName: string]>): void {
    for (const [path, shortName] of shortNames) {
      if (this.#files.has(path) || this.#directories.has(path)) this.directory(folderOf(path)).add(path, shortName);
    }
  }

  /** What is at a path, with nothing read. This is enough to measure, move or copy a file. */
  look(name: string): Contents | undefined {
    const contents = this.#directories.has(name) && name !== ROOT ? FOLDER : this.#files.get(name);
    this.observer.reading?.(name, contents);
    return contents;
  }

  read(name: string): Uint8Array | undefined {
    return readBytes(this.look(name));
  }

  /** How long this file may become. Negative if the disk has no room for one more name. */
  room(name: string): number {
    const present = this.#files.get(name);
    if (!present && this.#files.size >= DISK_FILES) return -1;
    return this.freeBytes + (present?.length ?? 0);
  }

  /** Replaces the file, or with undefined deletes it. False, with nothing changed, if the disk is too full. */
  write(name: string, contents: Contents | undefined): boolean {
    if (contents && contents.length > this.room(name)) return false;
    const previous = this.#files.get(name);
    const folder = folderOf(name);
    this.#set(name, contents);
    // A folder outlives the last thing in it.
    const isLost = !contents && previous !== undefined && this.#isUnneeded(folder);
    this.observer.written?.(name, contents, previous);
    if (isLost) this.write(folder, FOLDER);
    return true;
  }

  /** A change from outside the machine, of which the observer is not told. */
  mount(name: string, contents: Contents | undefined): void {
    this.#set(name, contents);
    if (contents) return;
    for (let folder = folderOf(name); this.#isUnneeded(folder); folder = folderOf(folder)) this.#leave(folder);
  }

  #set(path: string, contents: Contents | undefined): void {
    this.version++;
    this.#usedBytes += (contents?.length ?? 0) - (this.#files.get(path)?.length ?? 0);
    if (contents) {
      this.#files.set(path, contents);
      this.#enter(path);
    } else if (this.#files.delete(path) && this.directory(path).isEmpty) {
      this.#leave(path);
    }
  }

  /** Whether a folder is empty, and was there only for what it held. */
  #isUnneeded(folder: string): boolean {
    return folder !== ROOT && !this.#files.has(folder) && this.#directories.get(folder)?.isEmpty === true;
  }

  /** Puts a path into its folder's directory, and makes the folders that it needs. */
  #enter(path: string): void {
    if (this.#directories.has(path)) return;
    if (path.endsWith("/")) this.#directories.set(path, new Directory(path));
    const folder = folderOf(path);
    this.#enter(folder);
    this.directory(folder).add(path);
  }

  #leave(path: string): void {
    this.#directories.delete(path);
    this.directory(folderOf(path)).remove(path);
  }
}
