/**
 * Drive C:, held in memory as one map from paths to bytes.
 *
 *   "TETRIS.C"   "GAME/"   "GAME/Saves/high scores.txt"
 *
 * A path has no drive and no first slash. A folder's path ends with a slash; the folder exists if the map has that
 * path, with no bytes, or any path inside it. `paths.ts` finds the path that a program means.
 */

export const ROOT = "";
/** What the map holds for a folder. */
export const FOLDER: Uint8Array = new Uint8Array(0);

export const DISK_BYTES = 16 * 1024 * 1024;
/** Folders count too. */
export const DISK_FILES = 512;

/** Hears of what the program does to the disk. */
export interface DiskObserver {
  /** The program is about to learn what this file holds, or that there is none. */
  reading?(name: string, bytes: Uint8Array | undefined): void;
  /** The program has put a byte into an open file. It reaches the disk when that is flushed. */
  storing?(name: string, offset: number): void;
  /** The program has written the file, or deleted it (`bytes` is undefined). */
  written?(name: string, bytes: Uint8Array | undefined, previous: Uint8Array | undefined): void;
}

/** The folder that a file or a folder is in. */
export function folderOf(path: string): string {
  return path.replace(/[^/]*\/?$/, "");
}

export function totalBytes(files: Iterable<readonly [name: string, bytes: Uint8Array]>): number {
  let total = 0;
  for (const [, bytes] of files) total += bytes.length;
  return total;
}

/** Whether a set of files is within the disk's limits. */
export function fitsDisk(files: ReadonlyMap<string, Uint8Array>): boolean {
  return files.size <= DISK_FILES && totalBytes(files) <= DISK_BYTES;
}

/** A file's bytes are never changed in place, so they can be shared freely. */
export class Disk {
  observer: DiskObserver = {};
  /** The current folder, from which a program's paths start. */
  folder: string = ROOT;
  readonly #files: Map<string, Uint8Array>;

  constructor(files: Iterable<readonly [string, Uint8Array]> = []) {
    this.#files = new Map(files);
  }

  /** All that the map holds, in the order of the paths. */
  list(): [string, Uint8Array][] {
    return [...this.#files].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** The files and folders that are directly in a folder, in order. */
  pathsIn(folder: string): string[] {
    const paths = new Set<string>();
    for (const path of this.#files.keys()) {
      const slash = path.indexOf("/", folder.length);
      if (path.startsWith(folder) && path !== folder) paths.add(slash < 0 ? path : path.slice(0, slash + 1));
    }
    return [...paths].sort();
  }

  read(name: string): Uint8Array | undefined {
    const isImplied = name.endsWith("/") && this.pathsIn(name).length > 0;
    const bytes = isImplied ? FOLDER : this.#files.get(name);
    this.observer.reading?.(name, bytes);
    return bytes;
  }

  /** How long this file may become. Negative if the disk has no room for one more name. */
  room(name: string): number {
    if (!this.#files.has(name) && this.#files.size >= DISK_FILES) return -1;
    let free = DISK_BYTES;
    for (const [other, bytes] of this.#files) if (other !== name) free -= bytes.length;
    return free;
  }

  /** Replaces the file, or with undefined deletes it. False, with nothing changed, if the disk is too full. */
  write(name: string, bytes: Uint8Array | undefined): boolean {
    if (bytes && bytes.length > this.room(name)) return false;
    const previous = this.#files.get(name);
    this.mount(name, bytes);
    this.observer.written?.(name, bytes, previous);
    // A folder outlives the last thing in it.
    const folder = folderOf(name);
    const isLost =
      !bytes && previous && folder !== ROOT && !this.#files.has(folder) && this.pathsIn(folder).length === 0;
    if (isLost) this.write(folder, FOLDER);
    return true;
  }

  /** A change from outside the machine, of which the observer is not told. */
  mount(name: string, bytes: Uint8Array | undefined): void {
    if (bytes) this.#files.set(name, bytes);
    else this.#files.delete(name);
  }
}
