/** Opens one zip, RAR or 7z, whatever its name says that it is. The readers load on demand. */

import { fromBytes } from "../../bios/codepage-437.ts";
import { FOLDER, folderOf, ROOT } from "../../bios/disk.ts";
import { isCode, withoutTxt } from "../program/file-kinds.ts";
import type { Pair } from "../program/language.ts";
import { Refusal } from "../program/refusal.ts";
import { Quota } from "../project/quota.ts";
import type { Entry } from "./entry.ts";

export interface Opened {
  /** By their paths. An empty folder is there too, as the disk has it. */
  files: Map<string, Uint8Array>;
  /** Why each of the other files could not be read. */
  unread: Map<string, Pair>;
}

/** Without one of these the program is another, so the archive is refused. */

async function entriesOf(archive: Uint8Array, quota: Quota): Promise<Entry[]> {
  const signature = fromBytes(archive.subarray(0, 4));
  if (signature !== "Rar!" && signature !== "7z\xbc\xaf") return (await import("./zip.ts")).readZip(archive, quota);
  return (await import("./seven-zip.ts")).readWithSevenZip(archive, signature === "Rar!" ? "RAR" : "7z", quota);
}

/** No path leads out of the archive. */
function pathOf(name: string): string {
  const parts = name.split(/[\\/]/).filter((part) => !/^\.*$|:$/.test(part));
  return parts.join("/") + (/[\\/]$/.test(name) && parts.length > 0 ? "/" : "");
}

/** A folder that holds something needs no entry of its own. */
function dropFullFolders(files: Map<string, Uint8Array>): void {
  for (const path of [...files.keys()]) {
    for (let folder = folderOf(path); folder !== ROOT; folder = folderOf(folder)) files.delete(folder);
  }
}

/** Throws a `Refusal` if the archive, any of its source, or all of its files cannot be read. */
export async function openArchive(archive: Uint8Array, quota: Quota = new Quota()): Promise<Opened> {
  const files = new Map<string, Uint8Array>();
  const unread = new Map<string, Pair>();
  for (const entry of await entriesOf(archive, quota)) {
    const path = pathOf(entry.name);
    if (path === "") continue;
    if ("problem" in entry) unread.set(path, entry.problem);
    else files.set(path, path.endsWith("/") ? FOLDER : entry.bytes);
  }
  dropFullFolders(files);
  const folders = [...files.keys()].filter((path) => path.endsWith("/"));
  for (const _ of folders) quota.take(0);
  const fatal = [...unread].find(([path]) => isCode(withoutTxt(path)) || files.size === folders.length);
  if (fatal) throw new Refusal(["{0}: {1}", "{0}：{1}"], ...fatal);
  return { files, unread };
}
