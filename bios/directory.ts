/**
 * What one folder holds, indexed by every name that an entry answers to. An entry gets its short name when the folder
 * is next looked at, and keeps it for as long as it is there:
 *
 *   report one.txt ─▶ REPORT~1.TXT      report two.txt ─▶ REPORT~2.TXT, also once the first has gone
 */
import { dosName, numberedName, upperCase } from "./dos-names.ts";

/** A file or a folder. */
export interface Entry {
  /** The disk's path. A folder's ends with a slash. */
  path: string;
  /** As it is kept. */
  name: string;
  /** What DOS calls it. No other entry of its folder has the same. */
  shortName: string;
  isFolder: boolean;
}

/** Entries under a key that several may share. The one that came first is found. */
class Index {
  readonly #groups = new Map<string, Set<Entry>>();

  get(key: string): Entry | undefined {
    return this.#groups.get(key)?.values().next().value;
  }

  add(key: string, entry: Entry): void {
    this.#groups.set(key, (this.#groups.get(key) ?? new Set<Entry>()).add(entry));
  }

  delete(key: string, entry: Entry): void {
    this.#groups.get(key)?.delete(entry);
  }
}

function byPath(a: Entry, b: Entry): number {
  return a.path < b.path ? -1 : 1;
}

export class Directory {
  /** Goes up whenever an entry comes, or is given another short name. */
  additions = 0;
  readonly #path: string;
  readonly #entries = new Map<string, Entry>();
  /** In capitals. A host may have two names that differ only in letter case. */
  readonly #byName = new Index();
  readonly #byShortName = new Map<string, Entry>();
  /** Each long name as Windows would first shorten it, with `~1`. */
  readonly #byWindowsName = new Index();
  /** The paths that are not indexed yet, each with the short name that it brings along. */
  readonly #arrivals = new Map<string, string | undefined>();
  /** Thousands of names may start alike. Until a short name is freed, each goes on from the last one's number. */
  readonly #lastNumbers = new Map<string, number>();
  #sorted: Entry[] | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  get isEmpty(): boolean {
    return this.#entries.size + this.#arrivals.size === 0;
  }

  /** In the order of the paths. The list is the same object until the folder changes. */
  entries(): readonly Entry[] {
    this.#indexArrivals();
    this.#sorted ??= [...this.#entries.values()].sort(byPath);
    return this.#sorted;
  }

  at(path: string): Entry | undefined {
    this.#indexArrivals();
    return this.#entries.get(path);
  }

  /** The entry that has exactly this name, long or short, in any letter case. */
  named(name: string): Entry | undefined {
    this.#indexArrivals();
    const wanted = upperCase(name);
    return this.#byName.get(wanted) ?? this.#byShortName.get(wanted);
  }

  /** The entry that has this short name, or else would have it under Windows. */
  shortened(shortName: string): Entry | undefined {
    this.#indexArrivals();
    return this.#byShortName.get(shortName) ?? this.#byWindowsName.get(shortName);
  }

  /** A short name that is given is taken from whichever entry has it. */
  add(path: string, shortName?: string): void {
    const present = this.#entries.get(path);
    if (present && (shortName ?? present.shortName) === present.shortName) return;
    if (present) this.#drop(present);
    this.additions++;
    this.#arrivals.set(path, shortName ?? this.#arrivals.get(path));
  }

  remove(path: string): void {
    const entry = this.at(path);
    if (entry) this.#drop(entry);
  }

  #drop(entry: Entry): void {
    this.#entries.delete(entry.path);
    this.#byName.delete(upperCase(entry.name), entry);
    this.#byShortName.delete(entry.shortName);
    this.#byWindowsName.delete(numberedName(entry.name, 1), entry);
    this.#lastNumbers.clear();
    this.#sorted = undefined;
  }

  /** A name that is a DOS name already comes first, then a short name that is brought along, then a new one. */
  #indexArrivals(): void {
    if (this.#arrivals.size === 0) return;
    const arrivals = Array.from(this.#arrivals, ([path, shortName = ""]): Entry => {
      const name = path.slice(this.#path.length).replace("/", "");
      return { path, name, shortName, isFolder: path.endsWith("/") };
    });
    this.#arrivals.clear();
    this.#sorted = undefined;
    const unnamed: Entry[] = [];
    for (const entry of arrivals.sort(byPath)) {
      const upper = upperCase(entry.name);
      const isDosName = dosName(upper) === upper && !this.#byName.get(upper);
      this.#entries.set(entry.path, entry);
      this.#byName.add(upper, entry);
      if (isDosName) entry.shortName = upper;
      else this.#byWindowsName.add(numberedName(entry.name, 1), entry);
      const holder = this.#byShortName.get(entry.shortName);
      if (entry.shortName === "" || (holder && upperCase(holder.name) === holder.shortName)) {
        unnamed.push(entry);
        continue;
      }
      if (holder) unnamed.push(holder);
      this.#byShortName.set(entry.shortName, entry);
    }
    this.#giveShortNames(unnamed);
  }

  /** Each gets its name cut to 8.3 or, if that is taken, the lowest number that is free. */
  #giveShortNames(entries: readonly Entry[]): void {
    for (const entry of entries) {
      const group = numberedName(entry.name, 1);
      let number = this.#lastNumbers.get(group) ?? 0;
      let shortName = dosName(entry.name);
      while (!shortName || this.#byShortName.has(shortName)) shortName = numberedName(entry.name, ++number);
      this.#lastNumbers.set(group, number);
      entry.shortName = shortName;
      this.#byShortName.set(shortName, entry);
    }
  }
}
