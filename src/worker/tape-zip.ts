/**
 * A tape whose files are too large for its JSON. That then has only each file's size and hash, and goes into a zip:
 *
 *   tape.json      files/<SHA-256>      files/<SHA-256> …
 */
import { strToU8, unzipSync } from "fflate";
import { type Contents, isLazy } from "../../bios/contents.ts";
import { DISK_BYTES } from "../../bios/disk.ts";
import type { Pair } from "../program/language.ts";
import { Refusal } from "../program/refusal.ts";
import type { StampedFile, Tape } from "../program/tape.ts";
import { MAX_FILES, missingFromTape } from "../program/tape-file.ts";
import { bytesOfFilesOn, formatTape, withFilesFetched } from "../program/tape-format.ts";
import { Quota } from "../project/quota.ts";
import { hashOf } from "./sha256.ts";
import { writeZip } from "./zip-writer.ts";

const TAPE = "tape.json";
export const FILES_FOLDER = "files";
/** In hex this much takes half of what a JSON file may have. */
const MAX_BYTES_IN_JSON = 4 * 1024 * 1024;
/** A run may read a full disk, and then files that were changed meanwhile. */
export const MAX_TAPE_ZIP_BYTES = 2 * DISK_BYTES;

const WORDS = {
  damaged: ["this is not a zip file, or it is damaged", "这不是 zip 文件，或者已经损坏"],
  noTape: ["the zip has no {0}", "zip 中没有 {0}"],
  changed: [
    "{0} is not the file that the tape was recorded with: {1} has been changed",
    "{0} 与录制磁带时的文件不同：{1} 已被改动",
  ],
} satisfies Record<string, Pair>;

/** Gives the bytes that are kept beside a tape under this hash, if any are. */
export type FileFinder = (hash: string) => Uint8Array | undefined;

export function fileNameFor(tape: Tape): string {
  return bytesOfFilesOn(tape) <= MAX_BYTES_IN_JSON ? TAPE : "tape.zip";
}

/** The one file that holds a tape and all that it needs: JSON, or a zip. */
export async function packTape(tape: Tape): Promise<Uint8Array> {
  if (fileNameFor(tape) === TAPE) return strToU8(formatTape(await withFilesFetched(tape)));
  const hashes = new Map<Contents, string>();
  for (const [, , contents] of tape.files) if (contents?.length) hashes.set(contents, await hashOf(contents));
  const files = new Map(Array.from(hashes, ([contents, hash]) => [`${FILES_FOLDER}/${hash}`, contents]));
  return writeZip([[TAPE, strToU8(formatTape(tape, hashes))], ...files]);
}

/** Files are found by their last names, since whoever unpacks a zip and packs it again adds a folder. */
export function openTapeZip(zip: Uint8Array): { json: Uint8Array; find: FileFinder } {
  const quota = new Quota({ files: 2 * MAX_FILES, bytes: MAX_TAPE_ZIP_BYTES });
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    quota.take(originalSize);
    return true;
  };
  let files: Map<string | undefined, Uint8Array>;
  try {
    files = new Map(
      Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => [path.split(/[\\/]/).pop(), bytes]),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(WORDS.damaged);
  }
  const json = files.get(TAPE);
  if (!json) throw new Refusal(WORDS.noTape, TAPE);
  return { json, find: (hash) => files.get(hash) };
}

/** The tape with the bytes of each file that it knows only by its hash. Names one that is missing or has changed. */
export async function withFilesFound<Given extends Tape>(tape: Given, find: FileFinder): Promise<Given> {
  const files: StampedFile[] = [];
  for (const entry of tape.files) {
    const [ms, name, contents, shortName] = entry;
    const hash = contents && isLazy(contents) ? contents.hash : undefined;
    const bytes = hash === undefined ? undefined : find(hash);
    if (hash && !bytes) throw missingFromTape(name, hash);
    if (bytes && (await hashOf(bytes)) !== hash) throw new Refusal(WORDS.changed, name, `${FILES_FOLDER}/${hash}`);
    files.push(bytes ? [ms, name, bytes, shortName] : entry);
  }
  return { ...tape, files };
}
