/**
 * A folder of the host's that stands for the machine's disk. Nothing outside it is changed: a link to a folder is not
 * followed, and a file that is a link is replaced, never written through.
 */

import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { bytesInMemory, type Contents, readBytes } from "../../bios/contents.ts";
import { DISK_BYTES, DISK_FILES, Disk, FOLDER, folderOf, ROOT } from "../../bios/disk.ts";
import { dosName, isDiskPath, upperCase } from "../../bios/dos-names.ts";
import { addedTail } from "../../bios/file-bytes.ts";
import { freeName, makeFolder } from "./files.ts";
import { hostFile } from "./host-files.ts";
import { listHostFolder, onHost } from "./host-names.ts";
import { readShortNames, shortNameKeeper } from "./short-names-file.ts";

const LIMITS = `a disk holds at most ${DISK_FILES} files and folders, and ${DISK_BYTES >> 20} MB`;
/** A file is written here first, so that the old one stays whole until the new one is. */
const PARTIAL = ".turbo-vga.partial";

interface HostEntry {
  /** On the machine's disk. */
  path: string;
  hostPath: string;
  size: number;
}

function isFolder(path: string): boolean {
  return path.endsWith("/");
}

/** What a folder holds, but for hidden files. A DOS name is taken in upper case; of two alike, the first counts. */
function listFolder({ path: folder, hostPath: hostFolder }: Omit<HostEntry, "size">): HostEntry[] {
  const entries = new Map<string, HostEntry>();
  const found = listHostFolder(onHost(hostFolder)).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of found) {
    const hostPath = join(hostFolder, entry.name);
    const upper = upperCase(entry.name);
    const name = dosName(upper) === upper ? upper : entry.name;
    const path = entry.isFolder ? `${folder}${name}/` : folder + name;
    if (name.startsWith(".") || !isDiskPath(path) || entries.has(upper)) continue;
    const stats = statSync(entry.path, { throwIfNoEntry: false });
    if (entry.isFolder) entries.set(upper, { path, hostPath, size: 0 });
    else if (stats?.isFile()) entries.set(upper, { path, hostPath, size: stats.size });
  }
  return [...entries.values()];
}

/** An entry and all that is under it, or enough of that to show that it is too much. */
function treeOf(top: HostEntry): HostEntry[] {
  const tree = [top];
  for (let at = 0; at < tree.length && tree.length <= DISK_FILES; at++) {
    if (isFolder(tree[at].path)) tree.push(...listFolder(tree[at]).slice(0, DISK_FILES));
  }
  return tree;
}

function bytesIn(entries: readonly HostEntry[]): number {
  return entries.reduce((bytes, { size }) => bytes + size, 0);
}

/** The folder's own files with DOS names must fit. Each other file, and each subfolder, is taken if it fits whole. */
function chooseEntries(folder: string): HostEntry[] {
  const tops = listFolder({ path: ROOT, hostPath: folder });
  const chosen = tops.filter(({ path }) => dosName(path) === path);
  let used = bytesIn(chosen);
  if (chosen.length > DISK_FILES || used > DISK_BYTES) throw new Error(`${folder}: ${LIMITS}`);
  for (const top of tops.filter(({ path }) => dosName(path) !== path)) {
    const tree = treeOf(top);
    if (chosen.length + tree.length > DISK_FILES || used + bytesIn(tree) > DISK_BYTES) {
      console.error(`turbo-vga: ${top.hostPath} is left off the disk: ${LIMITS}`);
      continue;
    }
    chosen.push(...tree);
    used += bytesIn(tree);
  }
  return chosen;
}

function replaceFile(hostPath: string, bytes: Uint8Array): void {
  const partial = onHost(join(dirname(hostPath), PARTIAL));
  rmSync(partial, { force: true });
  writeFileSync(partial, bytes);
  renameSync(partial, onHost(hostPath));
}

/** Does the work, and gives false if the host refuses it, as Windows does for a file that Excel has open. */
function isAllowed(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (["EBUSY", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}

/** Makes each change of the disk in the host's folder. */
class WriteThrough {
  /** The host's spelling of each path that it has. */
  readonly #hostPaths: Map<string, string>;
  /** The files that could not be replaced, and so are written under another name. */
  readonly #diverted = new Set<string>();

  constructor(folder: string, entries: readonly HostEntry[]) {
    this.#hostPaths = new Map(entries.map(({ path, hostPath }) => [path, hostPath])).set(ROOT, folder);
  }

  written(path: string, contents: Contents | undefined, previous: Contents | undefined): void {
    const bytes = readBytes(contents);
    // A file that is being moved loses its old name first, and its bytes are needed after that.
    if (!bytes) readBytes(previous);
    if (!bytes) this.#remove(path);
    else if (isFolder(path)) this.#hostFolder(path);
    else this.#writeFile(path, bytes, bytesInMemory(previous));
  }

  /** Where the host keeps a path under the disk's own spelling of its last name. */
  #spelt(path: string): string {
    const folder = folderOf(path);
    return join(this.#hostFolder(folder), path.slice(folder.length));
  }

  /** Making it fails if something of that name was left off the disk, such as a link. */
  #hostFolder(folder: string): string {
    const known = this.#hostPaths.get(folder);
    if (known !== undefined) return known;
    const hostPath = this.#spelt(folder);
    mkdirSync(onHost(hostPath));
    this.#hostPaths.set(folder, hostPath);
    return hostPath;
  }

  #writeFile(path: string, bytes: Uint8Array, previous: Uint8Array | undefined): void {
    if (isAllowed(() => this.#store(path, bytes, previous))) return;
    const held = this.#spelt(path);
    const other = freeName(held, "new");
    replaceFile(other, bytes);
    this.#hostPaths.set(path, other);
    this.#diverted.add(path);
    console.error(`turbo-vga: ${held} cannot be replaced, so the program's file is in ${other}`);
  }

  #store(path: string, bytes: Uint8Array, previous: Uint8Array | undefined): void {
    const old = this.#hostPaths.get(path);
    const hostPath = old !== undefined && this.#diverted.has(path) ? old : this.#spelt(path);
    if (old !== undefined && old !== hostPath) renameSync(onHost(old), onHost(hostPath));
    this.#hostPaths.set(path, hostPath);
    // Only a file that this run has already replaced has a tail, so it is no link.
    const tail = addedTail(bytes, previous);
    if (tail) appendFileSync(onHost(hostPath), tail);
    else replaceFile(hostPath, bytes);
  }

  #remove(path: string): void {
    const hostPath = this.#hostPaths.get(path);
    if (hostPath === undefined) return;
    if (isFolder(path) && readdirSync(onHost(hostPath)).length > 0) {
      console.error(`turbo-vga: ${hostPath} is kept, since it holds files that the program cannot see`);
      return;
    }
    if (isFolder(path)) rmdirSync(onHost(hostPath));
    else if (!isAllowed(() => rmSync(onHost(hostPath), { force: true }))) {
      console.error(`turbo-vga: ${hostPath} is kept, since another program has it open`);
    }
    this.#hostPaths.delete(path);
  }
}

/** A disk that starts with a folder's files and subfolders, and writes each change through to it. */
export function folderDisk(folder: string): Disk {
  makeFolder(folder);
  const entries = chooseEntries(folder);
  const contents = ({ path, hostPath, size }: HostEntry): Contents =>
    isFolder(path) ? FOLDER : hostFile(onHost(hostPath), size);
  const disk = new Disk(
    entries.map((entry) => [entry.path, contents(entry)]),
    readShortNames(folder),
  );
  const host = new WriteThrough(folder, entries);
  const keepShortNames = shortNameKeeper(folder, disk);
  disk.observer.written = (path, contents, previous): void => {
    host.written(path, contents, previous);
    if (!contents || !previous) keepShortNames(path, contents !== undefined);
  };
  return disk;
}
