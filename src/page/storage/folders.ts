/** Finding, deleting and zipping things on a disk that has folders. */

import type { Contents } from "../../../bios/contents.ts";
import { Disk, FOLDER, folderOf, ROOT } from "../../../bios/disk.ts";
import { findEntry } from "../../../bios/paths.ts";
import { writeZip } from "../../worker/zip-writer.ts";
import type { Changes, Files } from "./files.ts";

/** The paths of a file, or of a folder and all that is in it. */
export function pathsAt(files: Files, path: string): string[] {
  const isFolder = path === ROOT || path.endsWith("/");
  return [...files.keys()].filter((other) => (isFolder ? other.startsWith(path) : other === path));
}

/** Deletes a file, or a folder with all that is in it. The folder that it was in stays. */
export function deletionOf(files: Files, path: string): Changes {
  const doomed = pathsAt(files, path);
  const changes = new Map<string, Contents | undefined>(doomed.map((each) => [each, undefined]));
  const parent = folderOf(path);
  if (parent !== ROOT && pathsAt(files, parent).length === doomed.length) changes.set(parent, FOLDER);
  return changes;
}

/** A folder, under its own name, or the whole disk. Empty folders are kept. */
export function zipOf(files: Files, folder: string = ROOT): Promise<Uint8Array> {
  const start = folderOf(folder).length;
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  return writeZip(inside.map(([path, contents]) => [path.slice(start), contents]));
}

/** The path that the disk has for a name in any letter case, or in its DOS form. The name itself if there is none. */
export function keptPath(files: Files, name: string): string {
  return findEntry(new Disk(files), name)?.path ?? name;
}
