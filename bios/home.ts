/**
 * Leads the paths of a program's author into the folder that its project is in now.
 *
 *   C:\CODE\DATA\X ──┐
 *   ..\CODE\DATA\X ──┼──▶ GAME/DATA/X
 *   D:\TC\DATA\X ────┘
 *
 * If the project says that it was C:\CODE, it is that folder to the program, whatever else has the name. Any other path
 * into a folder that is not on the disk loses its first names, until the rest is a folder of the project.
 */
import { type Disk, folderOf, ROOT } from "./disk.ts";
import { upperCase } from "./dos-names.ts";
import { askedName, entryNamed, findFolder } from "./paths.ts";

/** The names in a path, without its drive. */
export function namesIn(path: string): string[] {
  const names = path
    .trim()
    .replace(/^[a-z]:/i, "")
    .split(/[\\/]/);
  return names.filter((name) => name !== "" && name !== ".");
}

export function isAbsolute(path: string): boolean {
  return /^\s*([a-z]:)?[\\/]/i.test(path);
}

function sameName(a: string, b: string | undefined): boolean {
  return b !== undefined && (askedName(a) ?? upperCase(a)) === (askedName(b) ?? upperCase(b));
}

function folderUnder(disk: Disk, folder: string, names: readonly string[]): string | undefined {
  return findFolder(disk, `/${folder}${names.join("/")}`);
}

export class Home {
  /** The project's folder on the disk. */
  readonly #folder: string;
  /** The names in the path that its author had it under, if that is known. */
  readonly #authorsNames: readonly string[] | undefined;

  constructor(folder: string, authorsPath?: string) {
    this.#folder = folder;
    this.#authorsNames = authorsPath === undefined ? undefined : namesIn(authorsPath);
  }

  /** The folder that the program means by a path, when it looks there for a file of this name. */
  findFolder(disk: Disk, typed: string, name?: string): string | undefined {
    const isPlain = !isAbsolute(typed) && !typed.includes("..");
    const inside = isPlain ? undefined : this.#namesInside(this.#authorsPath(disk, typed));
    const own = inside && folderUnder(disk, this.#folder, inside);
    // Every path is inside a project that was the whole drive, so there a path that fails may still be read otherwise.
    if (own !== undefined || (inside && this.#authorsNames?.length)) return own;
    const real = findFolder(disk, typed);
    if (real !== undefined) return real;
    if (!isPlain) return this.#byLastNames(disk, typed, name);
    // Its author may have started it from the drive's root.
    const fromRoot = this.#authorsNames?.length ? this.#namesInside(namesIn(typed)) : undefined;
    return fromRoot && folderUnder(disk, this.#folder, fromRoot);
  }

  /** Whether a path is the author's for the project's own folder. */
  isAt(disk: Disk, typed: string): boolean {
    return this.#namesInside(this.#authorsPath(disk, typed))?.length === 0;
  }

  /** The current folder's path from the drive's root as the program knows it, given that path as it really is. */
  asKnown(disk: Disk, realPath: string): string {
    const own = folderUnder(disk, this.#folder, []);
    if (!this.#authorsNames || own === undefined || !disk.folder.startsWith(own)) return realPath;
    return [...this.#authorsNames.map(upperCase), ...namesIn(realPath).slice(namesIn(own).length)].join("\\");
  }

  /** Where a path would have led on the author's drive C:, as the names from its root. */
  #authorsPath(disk: Disk, typed: string): string[] | undefined {
    if (!this.#authorsNames || /^\s*[^c]:/i.test(typed)) return undefined;
    const names = isAbsolute(typed) ? [] : namesIn(this.asKnown(disk, disk.folder));
    for (const name of namesIn(typed)) {
      if (name === "..") names.pop();
      else names.push(name);
    }
    return names;
  }

  /** If a path of the author's leads into the project, its names from there on. */
  #namesInside(names: readonly string[] | undefined): string[] | undefined {
    const isInside = this.#authorsNames?.every((name, at) => sameName(name, names?.[at]));
    return isInside ? names?.slice(this.#authorsNames?.length) : undefined;
  }

  #byLastNames(disk: Disk, typed: string, name: string | undefined): string | undefined {
    const names = namesIn(typed).filter((each) => each !== "..");
    const [firstFolder] = /^[\s.\\/]*(?:[a-z]:)?[\\/]*[^\\/]*/i.exec(typed) ?? [""];
    // A path that starts in a folder which is on the disk means that folder, and what it lacks is really missing.
    if (findFolder(disk, firstFolder) !== undefined) return undefined;
    const found: string[] = [];
    for (let first = 0; first < names.length; first++) {
      for (const folder of this.#foldersAround(disk)) {
        const place = folderUnder(disk, folder, names.slice(first));
        if (place !== undefined) found.push(place);
      }
    }
    const hasFile = (folder: string): boolean => name !== undefined && entryNamed(disk, folder, name) !== undefined;
    return [...found, disk.folder].find(hasFile) ?? found.at(0);
  }

  /** The current folder, and each that it is in, as far as the project reaches. */
  #foldersAround(disk: Disk): string[] {
    const folders = [disk.folder];
    for (let folder = folderOf(disk.folder); folder !== ROOT; folder = folderOf(folder)) folders.push(folder);
    return [...new Set([...folders, this.#folder])];
  }
}
