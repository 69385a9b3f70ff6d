/** A project's files as the rows of a tree. It knows them by their paths alone, and so reads none of them. */
import { folderOf } from "../../../../bios/disk.ts";

export interface Row {
  /** From the disk's root. A folder's ends with a slash. */
  path: string;
  name: string;
  /** 1 for what lies in the project's own folder. */
  level: number;
  /** Its place among the rows of its folder, from 1, and how many those are. */
  position: number;
  siblings: number;
}

const byName = new Intl.Collator("zh", { numeric: true }).compare;

export function isFolder(path: string): boolean {
  return path.endsWith("/");
}

/** The folders that a path lies in, below `root`. */
export function foldersAround(path: string, root: string): string[] {
  const folder = folderOf(path);
  return folder.length > root.length ? [...foldersAround(folder, root), folder] : [];
}

export class Tree {
  readonly root: string;
  readonly #paths: readonly string[];
  readonly #children = new Map<string, Set<string>>();
  /** A folder is sorted when it is first opened. */
  readonly #sorted = new Map<string, string[]>();

  /** `root` is the project's folder with its slash, and every path begins with it. */
  constructor(root: string, paths: readonly string[]) {
    this.root = root;
    this.#paths = paths;
    for (const path of paths) this.#add(path);
  }

  /** What is in sight when these folders are open. */
  rows(open: ReadonlySet<string>, folder: string = this.root, level = 1): Row[] {
    return this.#sortedIn(folder).flatMap((path, at, all) => {
      const name = path.slice(folder.length).replace("/", "");
      const row = { path, name, level, position: at + 1, siblings: all.length };
      return open.has(path) ? [row, ...this.rows(open, path, level + 1)] : [row];
    });
  }

  /** The files whose paths have this text in them, in any letter case and with either kind of slash. */
  matching(text: string): Row[] {
    const wanted = text.replaceAll("\\", "/").toUpperCase();
    const names = this.#paths.filter((path) => !isFolder(path)).map((path) => path.slice(this.root.length));
    const found = names.filter((name) => name.toUpperCase().includes(wanted)).sort(byName);
    return found.map((name, at) => ({
      path: this.root + name,
      name,
      level: 1,
      position: at + 1,
      siblings: found.length,
    }));
  }

  #add(path: string): void {
    if (path === this.root) return;
    const folder = folderOf(path);
    const known = this.#children.get(folder);
    this.#children.set(folder, (known ?? new Set<string>()).add(path));
    if (!known) this.#add(folder);
  }

  #sortedIn(folder: string): string[] {
    const foldersFirst = (a: string, b: string): number => Number(isFolder(b)) - Number(isFolder(a)) || byName(a, b);
    const sorted = this.#sorted.get(folder) ?? [...(this.#children.get(folder) ?? [])].sort(foldersFirst);
    this.#sorted.set(folder, sorted);
    return sorted;
  }
}

const PAGE_ROWS = 15;

/** The row that a key leads to from the row `at`, as in any tree. Undefined for a key that leads nowhere. */
export function rowAfterKey(rows: readonly Row[], at: number, key: string): number | undefined {
  const within = (wanted: number): number => Math.max(0, Math.min(rows.length - 1, wanted));
  switch (key) {
    case "ArrowUp":
      return within(at - 1);
    case "ArrowDown":
      return within(at + 1);
    case "PageUp":
      return within(at - PAGE_ROWS);
    case "PageDown":
      return within(at + PAGE_ROWS);
    case "Home":
      return 0;
    case "End":
      return rows.length - 1;
    case "ArrowRight":
      return rows[at + 1]?.level > rows[at].level ? at + 1 : at;
    case "ArrowLeft": {
      const parent = rows.findLastIndex(({ level }, above) => above < at && level < rows[at].level);
      return parent < 0 ? at : parent;
    }
    default:
      return key.length === 1 ? nextBeginningWith(rows, at, key) : undefined;
  }
}

function nextBeginningWith(rows: readonly Row[], at: number, letter: string): number {
  const begins = ({ name }: Row): boolean => name[0].toUpperCase() === letter.toUpperCase();
  const found = [rows.findIndex((row, below) => below > at && begins(row)), rows.findIndex(begins)];
  return found.find((index) => index >= 0) ?? at;
}
