/** The host's files: inputs, and places for output. */

import { existsSync, lstatSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { concerning } from "../program/refusal.ts";
import { onHost } from "./host-names.ts";

const MAX_INPUT_BYTES = 16 * 1024 * 1024;

/** Reads an input file and has `read` make sense of it. Any error names the file. */
export function readInput<Result>(
  path: string,
  read: (bytes: Uint8Array) => Result,
  maxBytes = MAX_INPUT_BYTES,
): Result {
  return concerning(path, () => {
    const stats = statSync(onHost(path), { throwIfNoEntry: false });
    if (!stats) throw new Error("there is no such file");
    if (stats.isDirectory()) throw new Error("this is a folder, not a file");
    if (stats.size > maxBytes) throw new Error(`the file is larger than ${maxBytes >> 20} MB`);
    return read(readFileSync(onHost(path)));
  });
}

/** All of a stream, which may be one that never ends. */
export async function readStream(name: string, stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) throw new Error(`${name} is larger than ${MAX_INPUT_BYTES >> 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Windows refuses to make a drive's root, even though it is there. */
export function makeFolder(folder: string): void {
  if (!existsSync(onHost(folder))) mkdirSync(folder, { recursive: true });
}

/** The first of `marks-word-1.csv`, `marks-word-2.csv` and so on that is not taken. */
export function freeName(path: string, word: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const free = join(dir, `${name}-${word}-${number}${ext}`);
    if (!lstatSync(free, { throwIfNoEntry: false })) return free;
  }
}
