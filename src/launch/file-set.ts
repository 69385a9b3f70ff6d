/** The files that a project is compiled from, and how a name in the source leads to one of them. */
import type { Contents } from "../../bios/contents.ts";
import { Disk, FOLDER, folderOf, ROOT } from "../../bios/disk.ts";
import { entryNamed, findEntry, splitPath } from "../../bios/paths.ts";
import type { Project } from "../program/project.ts";

/** A `Map` is one. Another may fetch a file only when it is asked for, or take note of that. */
export interface FileSet {
  keys(): Iterable<string>;
  get(path: string): Contents | undefined;
}

/** Finds files by their names as the disk does: in any letter case, long or cut to 8.3. */
export class Finder {
  /** It has the names alone, so that no file is read before it is needed. */
  readonly #disk: Disk;
  readonly #folders: string[];

  constructor(paths: Iterable<string>) {
    this.#disk = new Disk(Array.from(paths, (path) => [path, FOLDER]));
    this.#folders = [...new Set(Array.from(this.#disk.files.keys()).sort().map(folderOf))];
  }

  /** The file of this name in the first of the `near` folders that has one, or else in any folder within `within`. */
  named(name: string, near: readonly string[], within: string = ROOT): string | undefined {
    for (const folder of [...near, ...this.#folders.filter((each) => each.startsWith(within))]) {
      const entry = entryNamed(this.#disk, folder, name);
      if (entry && !entry.isFolder) return entry.path;
    }
    return undefined;
  }

  /**
   * The path of one of a project's sources, or of a header. A header is looked for beside the sources first, and then
   * anywhere in the project's folder, since the folders in an `#include` are those of its author's computer.
   */
  locate(name: string, { sources, folder }: Project): string | undefined {
    if (sources.includes(name)) return this.#source(name);
    const near = new Set(sources.map((source) => folderOf(this.#source(source) ?? source)));
    return this.named(splitPath(name).name, [...near], folder);
  }

  #source(path: string): string | undefined {
    // A host may have two names that differ only in letter case.
    return this.#disk.read(path) ? path : findEntry(this.#disk, path)?.path;
  }
}
