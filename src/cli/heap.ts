/** Reads a file, or a folder and all below it, from the host. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Heap } from "../launch/gather/heap.ts";
import { DISK_LIMITS, isClutter, type Limits, Room } from "../launch/gather/room.ts";
import { concerning } from "../program/refusal.ts";

/** A link inside the folder is not followed, so nothing outside it is read. Any error names the path. */
export function readHeap(path: string, limits: Limits = DISK_LIMITS): Heap {
  const room = new Room(limits);
  const files = new Map<string, Uint8Array>();
  const addFile = (from: string, name: string): void => {
    room.take(statSync(from).size);
    files.set(name, new Uint8Array(readFileSync(from)));
  };
  const addFolder = (from: string, folder: string): void => {
    for (const entry of readdirSync(from, { withFileTypes: true })) {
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
