/** Reads the tape that `--tape` names: a zip with its files, or JSON with any such files in a folder beside it. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseJson } from "../program/json-file.ts";
import { concerning, Refusal, reasonOf } from "../program/refusal.ts";
import { checkFlatTape } from "../program/tape-file.ts";
import type { FlatTape } from "../program/tape-format.ts";
import { FILES_FOLDER, type FileFinder, MAX_TAPE_ZIP_BYTES, openTapeZip, withFilesFound } from "../worker/tape-zip.ts";
import { readInput } from "./files.ts";

function openUnpacked(path: string): { json: Uint8Array; find: FileFinder } {
  const find: FileFinder = (hash) => {
    const file = join(dirname(path), FILES_FOLDER, hash);
    return existsSync(file) ? readInput(file, (bytes) => new Uint8Array(bytes), MAX_TAPE_ZIP_BYTES) : undefined;
  };
  return { json: readInput(path, (bytes) => bytes), find };
}

export async function readTape(path: string): Promise<FlatTape> {
  const { json, find } = /\.zip$/i.test(path) ? readInput(path, openTapeZip, MAX_TAPE_ZIP_BYTES) : openUnpacked(path);
  const tape = concerning(path, () => checkFlatTape(parseJson(json)));
  try {
    return await withFilesFound(tape, find);
  } catch (error) {
    throw new Refusal(["{0}: {1}", "{0}：{1}"], path, reasonOf(error));
  }
}
