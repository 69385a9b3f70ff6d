/** The files that a project is compiled from, and how a path in the source leads to one of them. */
import type { Contents } from "../../bios/contents.ts";
import { Disk, FOLDER, folderOf, ROOT } from "../../bios/disk.ts";
import { numberedName, upperCase } from "../../bios/dos-names.ts";
import { namesIn } from "../../bios/home.ts";
import { type Entry, entriesOf, entryNamed, findFolder, splitPath } from "../../bios/paths.ts";
import type { Project } from "../program/project.ts";
import { looksLikeCopy } from "./copies.ts";

/** A `Map` is one. Another may fetch a file only when it is asked for, or take note of that. */
export interface FileSet {
  keys(): Iterable<string>;
  get(path: string): Contents | undefined;
}

/** How many folders lie on the way from one to another. */
export function stepsBetween(from: string, to: string): number {
  const fromNames = namesIn(from);
  const toNames = namesIn(to);
  let shared = 0;
  while (shared < fromNames.length && fromNames[shared] === toNames[shared]) shared++;
  return fromNames.length + toNames.length - 2 * shared;
}

/** Finds files by their names as the disk does: in any letter case, long or cut to 8.3. */
export class Finder {
  /** It has the names alone, so that no file is read before it is needed. */
  readonly #disk: Disk;
  /** Those that hold a file. */
  readonly #folders: string[];

  constructor(paths: Iterable<string>) {
    this.#disk = new Disk(Array.from(paths, (path) => [path, FOLDER]));
    this.#folders = [...new Set(Array.from(this.#disk.files.keys(), folderOf))].sort();
  }

  foldersIn(folder: string): string[] {
    return entriesOf(this.#disk, folder).flatMap(({ path, isFolder }) => (isFolder ? [path] : []));
  }

  /** The file or the folder that a relative path leads to from a folder, if there is one. It may not leave the root. */
  at(path: string, from: string = ROOT): string | undefined {
    // A host may have two names that differ only in letter case.
    if (this.#disk.files.has(from + path)) return from + path;
    const climbs = namesIn(path).filter((name) => name === "..").length;
    if (climbs > namesIn(from).length) return undefined;
    const whole = `/${from}${path}`;
    const { folder, name } = splitPath(whole);
    const parent = findFolder(this.#disk, folder);
    const entry = parent === undefined ? undefined : this.#entryNamed(parent, name);
    return entry?.path ?? findFolder(this.#disk, whole);
  }

  /**
   * The file that a path meant on its author's computer. It is tried from each of the `near` folders. Then it loses its
   * first names one by one, and is tried from every folder within `within`: the near ones first, and copies last.
   */
  find(path: string, near: readonly string[], within: string = ROOT): string | undefined {
    const names = namesIn(path);
    const fileAt = (folders: readonly string[], first: number): string | undefined => {
      for (const folder of folders) {
        const found = this.at(names.slice(first).join("/"), folder);
        const isFile = found !== undefined && splitPath(found).name !== "";
        if (isFile && (found.startsWith(within) || folderOf(found) === folder)) return found;
      }
      return undefined;
    };
    let found = fileAt(near, 0);
    if (found !== undefined) return found;
    const holders = this.#holders(names.at(-1) ?? "", near.at(0) ?? within, within);
    for (let first = names.lastIndexOf("..") + 1; found === undefined && first < names.length; first++) {
      const starts = holders.map((folder) => names.slice(first + 1).reduce(folderOf, folder));
      found = fileAt([...near, ...starts], first);
    }
    return found;
  }

  /** The path of a header that a file of the project includes. */
  header(
    path: string,
    includer: string,
    { sources, folder = ROOT, start = ROOT, include = [] }: Project,
  ): string | undefined {
    // A program may be compiled from a folder within its project, which is a folder of the root.
    const within = this.at(folder.slice(0, folder.indexOf("/") + 1)) ?? ROOT;
    const beside = [includer, ...sources].map(folderOf);
    const near = new Set([...include.map((each) => folder + each), ...beside, folder + start, folder]);
    const spelt = [...near].flatMap((each) => this.at(each) ?? []);
    return this.find(path, spelt, within);
  }

  /** The path of a file that the compiler has named: one of a project's sources, or a header. */
  locate(name: string, project: Project): string | undefined {
    const isPath = project.sources.includes(name) || this.#disk.files.has(name);
    return isPath ? this.at(name) : this.header(name, project.sources[0], project);
  }

  /** In a name such as DRAWIN~2.C the number was given on another disk, so it only says which of the long names. */
  #entryNamed(folder: string, name: string): Entry | undefined {
    const entry = entryNamed(this.#disk, folder, name);
    const number = Number(/~([1-9])(\.|$)/.exec(name)?.[1]);
    const wanted = upperCase(name);
    if (!number || upperCase(entry?.name ?? "") === wanted) return entry;
    const longNames = entriesOf(this.#disk, folder).filter((each) => each.shortName !== upperCase(each.name));
    const alike = longNames.filter((each) => numberedName(each.name, number) === wanted);
    alike.sort((a, b) => (upperCase(a.name) < upperCase(b.name) ? -1 : 1));
    return alike.at(number - 1) ?? alike.at(-1);
  }

  /** The folders that have a file of this name, the likeliest first. */
  #holders(name: string, near: string, within: string): string[] {
    const holders = this.#folders.filter((folder) => folder.startsWith(within) && this.#entryNamed(folder, name));
    const isCopy = (folder: string): number => Number(looksLikeCopy(folder) && !looksLikeCopy(near));
    return holders.sort((a, b) => isCopy(a) - isCopy(b) || stepsBetween(near, a) - stepsBetween(near, b));
  }
}
