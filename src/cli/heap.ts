/** Takes a file, or a folder and all below it, from the host. No file is read until its bytes are needed. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type Contents, lazyContents } from "../../bios/contents.ts";
import { FOLDER } from "../../bios/disk.ts";
import type { Heap } from "../launch/gather/heap.ts";
import { DISK_LIMITS, isClutter, type Limits, Room } from "../launch/gather/room.ts";
import { concerning } from "../program/refusal.ts";

/** A file of the host's, which had this size when its folder was listed. */
export function hostFile(path: string, size: number): Contents {
  const read = (): Uint8Array => {
    const bytes = readFileSync(path);
    if (bytes.length !== size) throw new Error("the file has been changed since the run began");
    // A Buffer's `slice` does not copy, as that of any other array does.
    return new Uint8Array(bytes.buffer, bytes.byteOffset, size);
  };
  return lazyContents(size, () => concerning(path, read));
}

/** A link inside the folder is not followed, so nothing outside it is read. With `keepsFolders`, an empty folder is there as the disk has it. Any error names the path. */
export function readHeap(path: string, limits: Limits = DISK_LIMITS, keepsFolders = false): Heap {
  const room = new Room(limits);
  const files = new Map<string, Contents>();
  const addFile = (from: string, name: string): void => {
    const { size } = statSync(from);
    room.take(size);
    files.set(name, hostFile(from, size));
  };
  const addFolder = (from: string, folder: string): void => {
    const entries = readdirSync(from, { withFileTypes: true });
    if (keepsFolders && entries.length === 0 && folder !== "") files.set(folder, FOLDER);
    for (const entry of entries) {
      if (isClutter(entry.name)) continue;
      if (entry.isDirectory()) addFolder(join(from, entry.name), `${folder}${entry.name}/`);
      else if (entry.isFile()) addFile(join(from, entry.name), folder + entry.name);
    }
  };
  concerning(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) addFolder(path, "");
    else if (stats?.isFile()) addFile(path, basename(path));
    else throw new Error("there is no such file or folder");
  });
  return files;
}
