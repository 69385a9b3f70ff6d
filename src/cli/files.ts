/** The host's files: inputs, and the output folder. */
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MAX_TAPE_BYTES } from "../program/tape-file.ts";

export { folderDisk } from "./folder-disk.ts";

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
