/** DOS's work on folders. A path is as a person would type it, and here must lead where it says. */
import { type Disk, FOLDER, folderOf, ROOT } from "./disk.ts";
import { DosError } from "./dos-error.ts";
import { isDiskPath } from "./dos-names.ts";
import { askedName, type Entry, entryNamed, findFolder, splitPath } from "./paths.ts";

/** DOS keeps the current folder in 64 bytes, after the drive. */
const MAX_FOLDER_PATH = 63;

/** A folder's path as DOS shows it, without the drive and the first backslash: "GAME\SAVES". */
export function dosPath(disk: Disk, folder: string): string {
  const names: string[] = [];
  for (let path = folder; path !== ROOT; path = folderOf(path)) {
    // A tape must hear of the folder, for its short name.
    disk.look(path);
    names.unshift(disk.shortNameOf(path) ?? "");
  }
  return names.join("\\");
}

function existingFolder(disk: Disk, typed: string): string {
  const folder = typed.trim() === "" ? undefined : findFolder(disk, typed);
  if (folder === undefined) throw new DosError("pathNotFound");
  return folder;
}

/** The path of a new entry of a folder, under its DOS name. */
function freePath(disk: Disk, folder: string, name: string): string {
  const short = askedName(name);
  if (!short || !isDiskPath(`${folder}${short}/`)) throw new DosError("pathNotFound");
  const taken = entryNamed(disk, folder, name);
  if (!taken) return folder + short;
  disk.look(taken.path);
  throw new DosError("accessDenied");
}

export function changeFolder(disk: Disk, typed: string): void {
  disk.folder = existingFolder(disk, typed);
}

export function makeFolder(disk: Disk, typed: string): void {
  const { folder, name } = splitPath(typed.replace(/(?<=[^\\/:])[\\/]$/, ""));
  const parent = existingFolder(disk, folder || ".");
  const path = `${freePath(disk, parent, name)}/`;
  const isTooDeep = dosPath(disk, parent).length + path.length - parent.length > MAX_FOLDER_PATH;
  if (isTooDeep) throw new DosError("pathNotFound");
  if (!disk.write(path, FOLDER)) throw new DosError("accessDenied");
}

export function removeFolder(disk: Disk, typed: string): void {
  removeFolderAt(disk, existingFolder(disk, typed));
}

/** It must be empty, and not the current one. */
export function removeFolderAt(disk: Disk, folder: string): void {
  if (folder === disk.folder) throw new DosError("currentFolder");
  const [first] = disk.pathsIn(folder);
  if (first !== undefined) disk.look(first);
  if (first !== undefined || folder === ROOT) throw new DosError("accessDenied");
  disk.write(folder, undefined);
}

function removeAll(disk: Disk, path: string): void {
  if (path.endsWith("/")) for (const inner of disk.pathsIn(path)) removeAll(disk, inner);
  disk.write(path, undefined);
}

/** Gives a file, or a folder with all that it holds, a DOS name that is not taken, in any folder. Gives its path. */
export function moveEntry(disk: Disk, entry: Entry, folder: string, name: string): string {
  const target = freePath(disk, folder, name) + (entry.isFolder ? "/" : "");
  const isInside = (path: string): boolean => path === entry.path || (entry.isFolder && path.startsWith(entry.path));
  const renamed = (path: string): string => target + path.slice(entry.path.length);
  const moved = [...disk.files].filter(([path]) => isInside(path));
  const fits = moved.every(([path]) => isDiskPath(renamed(path)));
  // The folder that it leaves may need an entry of its own from then on.
  const hasRoom = folderOf(entry.path) === ROOT || disk.room(target) >= 0;
  if (!fits || !hasRoom || isInside(folder) || isInside(disk.folder)) throw new DosError("accessDenied");
  for (const [path] of moved) disk.look(path);
  const innerNames = entry.isFolder
    ? [...disk.shortNames()].filter(([path]) => isInside(path) && path !== entry.path)
    : [];
  // The old go first, so that a full disk has room.
  removeAll(disk, entry.path);
  for (const [path, contents] of moved) disk.write(renamed(path), contents);
  disk.giveShortNames(innerNames.map(([path, shortName]) => [renamed(path), shortName]));
  return target;
}
