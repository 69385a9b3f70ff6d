/**
 * The names in the copy: eight and three characters, all in ASCII, since DOSBox opens no other. A long name is cut as
 * DOS cuts it wherever that can be, so that a program finds the file even by a name that it builds as it runs.
 *
 *   highscores.txt ─▶ HIGHSCOR.TXT      my notes.txt ─▶ MYNOTE~1.TXT      图片/封面.bmp ─▶ DIR1/FILE1.BMP
 */
import { Disk, FOLDER, folderOf, ROOT } from "../../bios/disk.ts";
import { dosName } from "../../bios/dos-names.ts";
import { namesIn } from "../../bios/home.ts";
import { type Entry, entriesOf } from "../../bios/paths.ts";
import { isSource } from "../program/file-kinds.ts";

const STEM = 8;
/** A batch file would take % for the start of a variable. */
const FIT_FOR_DATA = /^[!-$&-~]+$/;
/** The compiler and the linker take several other signs for options. */
const FIT_FOR_SOURCE = /^[\w~]+\.\w+$/;

export function stemOf(path: string): string {
  return path.slice(folderOf(path).length).replace(/\.[^.]*$/, "");
}

function newName({ name, isFolder }: Entry, number: number): string {
  const letters = stemOf(name).replace(/\W/g, "");
  const plain = isFolder ? "DIR" : "FILE";
  const stem = (/[a-z]/i.test(letters) ? letters : plain).slice(0, STEM - String(number).length) + number;
  const type = /\.(\w{1,3})[^.]*$/.exec(name)?.[1];
  return (type ? `${stem}.${type}` : stem).toUpperCase();
}

export class CopyNames {
  /** By its path in the project, each file's and folder's path in the copy. */
  readonly paths = new Map<string, string>();
  readonly #disk: Disk;
  /** All the object files go into one folder, so no two sources may have the same stem. */
  readonly #objects = new Set<string>();

  /** `linked` are the sources that are compiled. */
  constructor(paths: Iterable<string>, linked: readonly string[]) {
    this.#disk = new Disk(Array.from(paths, (path) => [path, FOLDER]));
    this.#nameFolder(ROOT, new Set(linked));
  }

  of(path: string): string {
    return this.paths.get(path) ?? ROOT;
  }

  /** The way, as DOS writes it, from one of the project's folders to a file or a folder. A folder's ends with `\`. */
  from(folder: string, path: string): string {
    const here = namesIn(this.of(folder));
    const there = this.of(path).split("/");
    let shared = 0;
    while (shared < here.length && shared < there.length - 1 && here[shared] === there[shared]) shared++;
    return [...here.slice(shared).map(() => ".."), ...there.slice(shared)].join("\\");
  }

  /** Whether DOS gets there from the folder by the path as it is written, cutting its names to their length. */
  leadsTo(written: string, folder: string, path: string): boolean {
    if (/^[\\/]|:/.test(written)) return false;
    const names = namesIn(this.of(folder));
    for (const name of namesIn(written)) {
      if (name !== "..") names.push(dosName(name) ?? "?");
      else if (names.pop() === undefined) return false;
    }
    return names.join("/") === namesIn(this.of(path)).join("/");
  }

  #nameFolder(folder: string, linked: ReadonlySet<string>): void {
    const entries = entriesOf(this.#disk, folder);
    const taken = new Set(entries.map(({ shortName }) => shortName));
    for (const entry of entries) {
      const isLinked = linked.has(entry.path);
      const clashes = (name: string): boolean => isLinked && this.#objects.has(stemOf(name));
      let name = entry.shortName;
      if (!(isSource(entry.path) ? FIT_FOR_SOURCE : FIT_FOR_DATA).test(name) || clashes(name)) {
        for (let number = 1; taken.has(name) || clashes(name); number++) name = newName(entry, number);
        taken.add(name);
      }
      if (isLinked) this.#objects.add(stemOf(name));
      this.paths.set(entry.path, this.of(folder) + name + (entry.isFolder ? "/" : ""));
    }
    for (const { path, isFolder } of entries) if (isFolder) this.#nameFolder(path, linked);
  }
}
