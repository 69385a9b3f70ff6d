/** Lists, reads and writes a folder on the user's computer, through the File System Access API. */
import { DISK_BYTES } from "../../../../bios/disk.ts";
import type { Pair } from "../../../program/language.ts";
import { clauseOf, Refusal } from "../../../program/refusal.ts";
import { isClutter, LISTED_LIMITS, Quota } from "../../../project/quota.ts";
import { hashOf } from "../../../worker/sha256.ts";

/** The part of the API that only Chromium has, and that TypeScript does not declare. */
declare global {
  interface Window {
    showDirectoryPicker?(options: { id: string }): Promise<FileSystemDirectoryHandle>;
  }
  interface FileSystemHandle {
    queryPermission(options: { mode: "read" | "readwrite" }): Promise<PermissionState>;
    requestPermission(options: { mode: "read" | "readwrite" }): Promise<PermissionState>;
  }
}

/** The browser writes to such a file first, and then gives it the real name. */
const SWAP_FILE = /\.crswap$/;
/** A USB stick keeps times to two seconds, so a file that is younger than this can change again and keep its time. */
const YOUNG_MS = 3000;
/** A browser can have only so many files open. */
const FILES_AT_ONCE = 16;

const IN_USE: Pair = ["it is read-only, or another program is using it", "它是只读的，或正被其他程序使用"];
const CAUSES: Record<string, Pair | undefined> = {
  NotAllowedError: ["the browser does not allow it", "浏览器不允许"],
  NotFoundError: ["its folder is not there", "它所在的文件夹不存在"],
  QuotaExceededError: ["the drive is full", "驱动器已满"],
  TypeMismatchError: ["a file and a folder have the same name", "文件和文件夹同名"],
  NoModificationAllowedError: IN_USE,
  InvalidModificationError: IN_USE,
  InvalidStateError: IN_USE,
  NotReadableError: ["another program is using it", "它正被其他程序使用"],
};

export function causeOf(error: unknown): Pair {
  return (error instanceof Error && CAUSES[error.name]) || clauseOf(error);
}

export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}

function ignoreMissing(error: unknown): undefined {
  if (isNamed(error, "NotFoundError")) return undefined;
  throw error;
}

/** Works on several items at once. */
export async function forEachOf<Item>(items: Iterable<Item>, work: (item: Item) => Promise<void>): Promise<void> {
  const shared = [...items].values();
  const worker = async (): Promise<void> => {
    for (const item of shared) await work(item);
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, worker));
}

/** Names only, by their paths. A folder's path ends with a slash. */
export interface Listing {
  files: Map<string, FileSystemFileHandle>;
  folders: Set<string>;
  emptyFolders: Set<string>;
}

/** It never enters `.git` and the like. Throws a `NotFoundError` if the folder has been moved or removed. */
export async function listFolder(root: FileSystemDirectoryHandle): Promise<Listing> {
  const listing: Listing = { files: new Map(), folders: new Set(), emptyFolders: new Set() };
  const quota = new Quota(LISTED_LIMITS);
  const enter = async (folder: FileSystemDirectoryHandle, start: string): Promise<void> => {
    let isEmpty = true;
    for await (const entry of folder.values()) {
      const path = start + entry.name;
      if (isClutter(path) || SWAP_FILE.test(path)) continue;
      isEmpty = false;
      quota.take(0);
      if (entry.kind === "file") listing.files.set(path, entry);
      else await enter(entry, `${path}/`).catch(ignoreMissing);
    }
    listing.folders.add(start);
    if (isEmpty && start !== "") listing.emptyFolders.add(start);
  };
  await enter(root, "");
  return listing;
}

/** Undefined if the file has gone since it was listed. Nothing is read yet. */
export function fileAt(handle: FileSystemFileHandle): Promise<File | undefined> {
  return handle.getFile().catch(ignoreMissing);
}

/** What stays the same for as long as a file does. Undefined while the file is too young for that to be sure. */
export function stampOf({ size, lastModified }: File): string | undefined {
  return Math.abs(Date.now() - lastModified) < YOUNG_MS ? undefined : `${size} ${lastModified}`;
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > DISK_BYTES) throw new Refusal(["it is larger than {0} MB", "它超过了 {0} MB"], DISK_BYTES >> 20);
  return new Uint8Array(await file.arrayBuffer());
}

async function parentOf(
  root: FileSystemDirectoryHandle,
  path: string,
  create: boolean,
): Promise<[parent: FileSystemDirectoryHandle, name: string]> {
  const names = path.split("/");
  let parent = root;
  for (const name of names.slice(0, -1)) parent = await parent.getDirectoryHandle(name, { create });
  return [parent, names[names.length - 1]];
}

async function hashAt(root: FileSystemDirectoryHandle, path: string): Promise<string | undefined> {
  const read = async (): Promise<string> => {
    const [parent, name] = await parentOf(root, path, false);
    return hashOf(await bytesOf(await (await parent.getFileHandle(name)).getFile()));
  };
  return read().catch(ignoreMissing);
}

/**
 * Writes a file, if it still has the `expected` hash, or with none if it is not there. False if someone else has been
 * first. The file changes whole or not at all.
 */
export async function writeUnlessChanged(
  root: FileSystemDirectoryHandle,
  path: string,
  bytes: Uint8Array,
  expected: string | undefined,
): Promise<boolean> {
  if ((await hashAt(root, path)) !== expected) return false;
  const isNew = expected === undefined;
  const [parent, name] = await parentOf(root, path, isNew);
  const handle = await parent.getFileHandle(name, { create: isNew });
  const before = expected ?? (await hashOf(new Uint8Array()));
  let stream: FileSystemWritableFileStream | undefined;
  try {
    stream = await handle.createWritable();
    await stream.write(bytes as Uint8Array<ArrayBuffer>);
    // Writing takes time, and the file itself is replaced only by `close`.
    const isUnchanged = (await hashAt(root, path)) === before;
    await (isUnchanged ? stream.close() : stream.abort());
    return isUnchanged;
  } catch (error) {
    await Promise.allSettled([stream?.abort()]);
    // The empty file that was made for the write must not pass for one of the user's.
    if (isNew) await Promise.allSettled([removeUnlessChanged(root, path, before)]);
    throw error;
  }
}

/** Removes one file, never a folder. False if it does not have the `expected` hash. */
export async function removeUnlessChanged(
  root: FileSystemDirectoryHandle,
  path: string,
  expected: string,
): Promise<boolean> {
  const [parent, name] = await parentOf(root, path, false);
  if ((await hashAt(parent, name)) !== expected) return false;
  await parent.removeEntry(name);
  return true;
}
