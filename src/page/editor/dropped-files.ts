/** Reads what was dropped or picked, folders and all, within the disk's limits. */
import { FOLDER } from "../../../bios/disk.ts";
import type { Heap } from "../../launch/gather/heap.ts";
import { isClutter, Room } from "../../launch/gather/room.ts";
import { Refusal } from "../../program/refusal.ts";

/** A file, or the way into a dropped folder. */
export type Dropped = File | FileSystemEntry;

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

/** A browser hands a folder's entries over a batch at a time. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

function fileOf(item: Dropped): Promise<File> {
  if (item instanceof File) return Promise.resolve(item);
  return new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
}

/** Throws a `Refusal`. */
export async function heapOf(dropped: readonly Dropped[], room: Room = new Room()): Promise<Heap> {
  const heap = new Map<string, Uint8Array>();
  const add = async (item: Dropped, path: string): Promise<void> => {
    if (isClutter(path)) return;
    if (!(item instanceof File) && isFolder(item)) {
      const sizeBefore = heap.size;
      for (const entry of await entriesIn(item)) await add(entry, `${path}/${entry.name}`);
      if (heap.size === sizeBefore) heap.set(`${path}/`, FOLDER);
      return;
    }
    const file = await fileOf(item);
    room.take(file.size);
    heap.set(path, new Uint8Array(await file.arrayBuffer()));
  };
  for (const item of dropped) {
    try {
      await add(item, item.name);
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(["{0} could not be read", "无法读取 {0}"], item.name);
    }
  }
  return heap;
}
