/**
 * From a path as a program or a person writes it, "c:\game\..\Saves\one.dat", to the disk's own, "SAVES/ONE.DAT".
 * Each name is found in any letter case, as it is kept or in its DOS form.
 */
import { type CodePage, decodeDos } from "./codepage.ts";
import type { Entry } from "./directory.ts";
import { type Disk, folderOf, ROOT } from "./disk.ts";
import { dosName } from "./dos-names.ts";
import type { Machine } from "./machine.ts";

export type { Entry };

/** What a folder holds, in the order of the paths. */
export function entriesOf(disk: Disk, folder: string): readonly Entry[] {
  return disk.directory(folder).entries();
}

/** The DOS name for what a program or a person asks for. As in DOSBox, spaces are left out. */
export function askedName(name: string): string | undefined {
  return dosName(name.replaceAll(" ", ""));
}

/** The entry of a folder that a name stands for. A long name that none has is cut, as DOS cuts it. */
export function entryNamed(disk: Disk, folder: string, name: string): Entry | undefined {
  const directory = disk.directory(folder);
  return directory.named(name.trimEnd()) ?? directory.shortened(askedName(name.trimEnd()) ?? "");
}

/** As `entryNamed`, for a typed command: one that guessed could delete the wrong file. */
export function entryNamedExactly(disk: Disk, folder: string, name: string): Entry | undefined {
  return disk.directory(folder).named(name);
}

/** "C:\GAME\A.DAT" is the folder "C:\GAME\" and the name "A.DAT". Either may be empty. */
export function splitPath(typed: string): { folder: string; name: string } {
  const start = typed.search(/[^\\/:]*$/);
  return { folder: typed.slice(0, start), name: typed.slice(start) };
}

/** The folder that a path leads to, from the current one. Undefined if there is none, or it is on another drive. */
export function findFolder(disk: Disk, typed: string, lookUp: typeof entryNamed = entryNamed): string | undefined {
  const path = typed.trim().replace(/^c:/i, "");
  if (path.includes(":")) return undefined;
  let folder = /^[\\/]/.test(path) ? ROOT : disk.folder;
  for (const name of path.split(/[\\/]/)) {
    if (name === "..") {
      folder = folderOf(folder);
    } else if (name !== "" && name !== ".") {
      const entry = lookUp(disk, folder, name);
      if (!entry?.isFolder) return undefined;
      folder = entry.path;
      disk.look(folder);
    }
  }
  return folder;
}

/** The file or folder that a path leads to, if there is one. */
export function findEntry(disk: Disk, typed: string): Entry | undefined {
  const { folder, name } = splitPath(typed);
  const found = findFolder(disk, folder);
  return found === undefined ? undefined : entryNamed(disk, found, name);
}

/** A program's path in Unicode. A Chinese name that a search has given it is in GB2312, whatever its code page. */
export function decodePath(path: string, codePage: CodePage): string {
  const hasGbPair = /[\xa1-\xf7][\xa1-\xfe]/.test(path);
  return decodeDos(path, hasGbPair ? 936 : codePage);
}

/**
 * The folder and the name that a program means by a path. Programs name their authors' folders, so a folder that does
 * not exist is sought in the program's project, and else stands for the current one.
 */
export function placeOf({ disk, codePage, home }: Machine, path: string): { folder: string; name: string } {
  const { folder, name } = splitPath(decodePath(path, codePage));
  const found = home ? home.findFolder(disk, folder, name) : findFolder(disk, folder);
  return { folder: found ?? disk.folder, name };
}

/** The disk's path for the file that a program means: one that exists, or else a new one, with a DOS name. */
export function filePath(machine: Machine, path: string): string | undefined {
  const { folder, name } = placeOf(machine, path);
  const entry = entryNamed(machine.disk, folder, name);
  if (entry) return entry.isFolder ? undefined : entry.path;
  const short = askedName(name);
  return short && folder + short;
}
