/** Reads a zip. */
import {
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_SPLIT_ZIP_FILE,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  type Entry as ZipEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { FOLDER } from "../../bios/disk.ts";
import { decode } from "../compiler/encoding.ts";
import { encodingOfTyped, guessEncoding } from "../compiler/encoding-guess.ts";
import { GBK } from "../program/encodings.ts";
import { isSource } from "../program/file-kinds.ts";
import type { Pair } from "../program/language.ts";
import { filled, Refusal } from "../program/refusal.ts";
import { isClutter, type Quota } from "../project/quota.ts";
import { type Entry, PROBLEMS } from "./entry.ts";

const STORED = 0;
const DEFLATED = 8;
const LINE_FEED = 10;

/** The methods that archivers offer beside those two, by their numbers. */
const METHOD_NAMES: Readonly<Record<number, string | undefined>> = {
  1: "Shrink",
  6: "Implode",
  9: "Deflate64",
  12: "BZip2",
  14: "LZMA",
  93: "Zstandard",
  95: "XZ",
  96: "JPEG",
  97: "WavPack",
  98: "PPMd",
};

/** No name is refused here: whoever places the files keeps them inside the archive's folder. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, strictness: "tolerant" } as const;

async function directoryOf(zip: Uint8Array): Promise<ZipEntry[]> {
  try {
    return await new ZipReader(new Uint8ArrayReader(zip), OPTIONS).getEntries();
  } catch (error) {
    const { message } = error as Error;
    if (message === ERR_SPLIT_ZIP_FILE) throw new Refusal(PROBLEMS.split);
    if (message === ERR_ENCRYPTED_CENTRAL_DIRECTORY) throw new Refusal(PROBLEMS.locked);
    throw new Refusal(PROBLEMS.notArchive, "zip");
  }
}

/** The library unpacks nothing beyond the size that the directory gives. */
async function contentsOf(entry: ZipEntry): Promise<{ bytes: Uint8Array } | { problem: Pair }> {
  const { compressionMethod: method } = entry;
  if (entry.directory) return { bytes: FOLDER };
  if (entry.encrypted) return { problem: PROBLEMS.locked };
  if (method !== STORED && method !== DEFLATED) {
    return { problem: filled(PROBLEMS.method, METHOD_NAMES[method] ?? method) };
  }
  try {
    return { bytes: await entry.getData(new Uint8ArrayWriter()) };
  } catch {
    return { problem: PROBLEMS.damaged };
  }
}

/** By the zip's flag, or in its field for a Unicode name. Any other name is in the encoding of the author's computer. */
function hasUnicodeName({ bitFlag, extraFieldUnicodePath }: ZipEntry): boolean {
  return Boolean(bitFlag?.languageEncodingFlag || extraFieldUnicodePath?.valid);
}

/** One guess for all the names, helped by the source files, which have more text. */
function encodingOfNames(directory: readonly ZipEntry[], entries: readonly Entry[]): string {
  const names = directory.flatMap((entry) => (hasUnicodeName(entry) ? [] : [...entry.rawFilename, LINE_FEED]));
  const sources = entries.flatMap((entry) => (isSource(entry.name) && "bytes" in entry ? [entry.bytes] : []));
  return encodingOfTyped(Uint8Array.from(names), guessEncoding(sources) === GBK ? GBK : undefined);
}

/** Throws a `Refusal` if the zip has no directory to be read, or if its files do not fit the quota. */
export async function readZip(zip: Uint8Array, quota: Quota): Promise<Entry[]> {
  const directory = (await directoryOf(zip)).filter(({ filename }) => !isClutter(filename.replaceAll("\\", "/")));
  for (const entry of directory) if (!entry.directory) quota.take(entry.uncompressedSize);
  const entries: Entry[] = [];
  for (const entry of directory) entries.push({ name: entry.filename, ...(await contentsOf(entry)) });
  const encoding = encodingOfNames(directory, entries);
  return directory.map((entry, at) => {
    const name = hasUnicodeName(entry) ? entry.filename : decode(entry.rawFilename, encoding);
    return { ...entries[at], name: entry.directory ? `${name}/` : name };
  });
}
