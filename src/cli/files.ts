/** The host's files: inputs, the output folder, and a folder that stands for the machine's disk. */
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DISK_BYTES, DISK_FILES, Disk, dosName } from "../../bios/disk.ts";
import { addedTail } from "../../bios/file-bytes.ts";
import { MAX_TAPE_BYTES } from "../program/tape-file.ts";

/** Reads an input file and has `read` make sense of it. Any error names the file. */
export function readInput<Result>(path: string, read: (bytes: Uint8Array) => Result): Result {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error("there is no such file");
    if (stats.isDirectory()) throw new Error("this is a folder, not a file");
    if (stats.size > MAX_TAPE_BYTES) throw new Error(`the file is larger than ${MAX_TAPE_BYTES >> 20} MB`);
    return read(readFileSync(path));
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

export function writeOutput(folder: string, name: string, contents: Uint8Array | string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), contents);
}

/** The host's name for each file that has a DOS name, in any letter case. Of two alike, the upper-case one counts. */
function listFolder(folder: string): Map<string, string> {
  const names = new Map<string, string>();
  let bytes = 0;
  for (const entry of readdirSync(folder).sort()) {
    const name = entry.toUpperCase();
    const stats = dosName(entry) === name ? statSync(join(folder, entry), { throwIfNoEntry: false }) : undefined;
    if (!stats?.isFile() || names.has(name)) continue;
    names.set(name, entry);
    bytes += stats.size;
  }
  if (names.size > DISK_FILES || bytes > DISK_BYTES) {
    throw new Error(`${folder}: a disk holds at most ${DISK_FILES} files and ${DISK_BYTES >> 20} MB`);
  }
  return names;
}

/** A disk that starts with a folder's files, and writes each change through to it under an upper-case name. */
export function folderDisk(folder: string): Disk {
  mkdirSync(folder, { recursive: true });
  const hostNames = listFolder(folder);
  const disk = new Disk(
    [...hostNames].map(([name, entry]) => [name, new Uint8Array(readFileSync(join(folder, entry)))]),
  );
  disk.observer.written = (name, bytes, previous): void => {
    const [path, old] = [join(folder, name), hostNames.get(name)];
    hostNames.delete(name);
    if (old && old !== name) renameSync(join(folder, old), path);
    if (!bytes) {
      rmSync(path, { force: true });
      return;
    }
    const tail = addedTail(bytes, previous);
    if (tail) {
      appendFileSync(path, tail);
      return;
    }
    // The old file stays whole until the new one is.
    writeFileSync(`${path}.partial`, bytes);
    renameSync(`${path}.partial`, path);
  };
  return disk;
}
