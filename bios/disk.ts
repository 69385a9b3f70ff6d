/** Drive C: one folder of files with DOS names, held in memory. */

export const DISK_BYTES = 16 * 1024 * 1024;
export const DISK_FILES = 512;

/** Hears of what the program does to the disk. */
export interface DiskObserver {
  /** The program is about to learn what this file holds, or that there is none. */
  reading?(name: string, bytes: Uint8Array | undefined): void;
  /** The program has written the file, or deleted it (`bytes` is undefined). */
  written?(name: string, bytes: Uint8Array | undefined, previous: Uint8Array | undefined): void;
}

const NAME_PART = /^[A-Za-z0-9!#$%&'()\-@^_`{}~]*$/;
const DEVICES = /^(CON|PRN|AUX|NUL|COM\d|LPT\d)$/;

/**
 * The name that DOS makes of a path: upper case, cut to eight and three characters. Any drive and folders are left
 * off, so that `c:\tc\score.dat` works. Undefined for what DOS would refuse, and for the names of devices.
 */
export function dosName(path: string): string | undefined {
  const [base, extension = "", ...rest] = (path.split(/[\\/:]/).pop() ?? "").trim().split(".");
  if (base === "" || rest.length > 0 || !NAME_PART.test(base + extension)) return undefined;
  const [stem, type] = [base.slice(0, 8).toUpperCase(), extension.slice(0, 3).toUpperCase()];
  if (DEVICES.test(stem)) return undefined;
  return type === "" ? stem : `${stem}.${type}`;
}

/** The first of NAME.001, NAME.002… that is not taken. */
export function spareName(name: string, taken: (name: string) => boolean): string {
  for (let n = 1; ; n++) {
    const spare = `${name.split(".")[0]}.${String(n).padStart(3, "0")}`;
    if (!taken(spare)) return spare;
  }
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

/** A file's bytes are never changed in place, so they can be shared freely. All names are as `dosName` gives them. */
export class Disk {
  observer: DiskObserver = {};
  readonly #files: Map<string, Uint8Array>;

  constructor(files: Iterable<readonly [string, Uint8Array]> = []) {
    this.#files = new Map(files);
  }

  /** Every file, in the order of their names. */
  list(): [string, Uint8Array][] {
    return [...this.#files].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  read(name: string): Uint8Array | undefined {
    const bytes = this.#files.get(name);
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
    return true;
  }

  /** A change from outside the machine, of which the observer is not told. */
  mount(name: string, bytes: Uint8Array | undefined): void {
    if (bytes) this.#files.set(name, bytes);
    else this.#files.delete(name);
  }
}
