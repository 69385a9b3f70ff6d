/** Works out what adding files or a zip would do to the disk. Nothing here changes it. */
import { unzipSync } from "fflate";
import { DISK_BYTES, DISK_FILES, dosName } from "../../../../bios/disk.ts";
import type { Pair } from "../language.ts";
import { isDamaged } from "./zip-check.ts";

export const REFUSALS = {
  tooLarge: ["That is too much: the disk holds {0}, counted unpacked.", "内容太大：磁盘容量为 {0}（按解压后计算）。"],
  tooMany: ["That is too many: the disk holds {0} files.", "文件太多：磁盘最多存放 {0} 个文件。"],
  notZip: ["{0} is not a zip file, or is damaged.", "{0} 不是 zip 文件，或已损坏。"],
  empty: ["{0} holds no files.", "{0} 里没有文件。"],
  unreadable: ["{0} could not be read.", "无法读取 {0}。"],
} satisfies Record<string, Pair>;

type Files = ReadonlyMap<string, Uint8Array>;

export class Refusal extends Error {
  readonly reason: keyof typeof REFUSALS;
  readonly detail: string;

  constructor(reason: keyof typeof REFUSALS, detail: string) {
    super(`${reason}: ${detail}`);
    this.reason = reason;
    this.detail = detail;
  }
}

export const DISK_SIZE = `${DISK_BYTES >> 20} MB`;

/** What a zip of a full disk adds in headers, generously. */
const ZIP_OVERHEAD = 1 << 20;
/** Folders, and the files that operating systems leave in them. */
const CLUTTER = /[\\/]$|(^|[\\/])(__MACOSX[\\/]|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

function checkRoom(count: number, bytes: number): void {
  if (bytes > DISK_BYTES) throw new Refusal("tooLarge", DISK_SIZE);
  if (count > DISK_FILES) throw new Refusal("tooMany", String(DISK_FILES));
}

function sum(sizes: readonly number[]): number {
  return sizes.reduce((total, size) => total + size, 0);
}

function baseName(path: string): string {
  return path.split(/[\\/]/).pop() ?? "";
}

/** A name that DOS cannot hold is shortened as Windows does it: "my notes.text" becomes MYNOTE~1.TEX. */
function shortName(path: string, taken: (name: string) => boolean): string {
  const [, stem, type = ""] = /^(.+?)(?:\.([^.]*))?$/s.exec(baseName(path)) ?? ["", ""];
  const legal = (part: string): string => part.replace(/[ .]/g, "").replace(/[^A-Za-z0-9-]/gu, "_");
  for (let n = 1; ; n++) {
    const name = dosName(`${legal(stem).slice(0, 7 - String(n).length)}~${n}.${legal(type)}`);
    if (name && !taken(name)) return name;
  }
}

/**
 * Gives each file a DOS name of its own, and checks that the disk has room for them all. A name that is only too long
 * is cut as `fopen` and `#include` cut it, so that a program still finds the file.
 */
function plan(incoming: readonly (readonly [path: string, bytes: Uint8Array])[], disk: Files): Files {
  const files = new Map<string, Uint8Array>();
  const misfits = incoming.filter(([path, bytes]) => {
    const name = dosName(path);
    if (!name || files.has(name)) return true;
    files.set(name, bytes);
    return false;
  });
  for (const [path, bytes] of misfits)
    files.set(
      shortName(path, (name) => files.has(name) || disk.has(name)),
      bytes,
    );
  const after = [...new Map([...disk, ...files]).values()];
  checkRoom(after.length, sum(after.map((bytes) => bytes.length)));
  return files;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal("unreadable", file.name);
  }
}

/** The sizes in the zip's directory are checked before anything is unpacked, and nothing unpacks beyond them. */
function unzip(name: string, zip: Uint8Array): [string, Uint8Array][] {
  try {
    const sizes: number[] = [];
    const measure = (entry: { name: string; originalSize: number }): boolean => {
      if (!CLUTTER.test(entry.name)) checkRoom(sizes.push(entry.originalSize), sum(sizes));
      return false;
    };
    unzipSync(zip, { filter: measure });
    const entries = Object.entries(unzipSync(zip, { filter: (entry) => !CLUTTER.test(entry.name) }));
    if (
      entries.length !== sizes.length ||
      isDamaged(
        zip,
        entries.map(([, bytes]) => bytes),
      )
    )
      throw new Error();
    if (entries.length === 0) throw new Refusal("empty", name);
    return entries;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("notZip", name);
  }
}

/** The files that would be added, by their DOS names. With `unpack`, each of `chosen` is a zip. Throws a `Refusal`. */
export async function planImport(chosen: readonly File[], unpack: boolean, disk: Files): Promise<Files> {
  checkRoom(chosen.length, sum(chosen.map(({ size }) => size)) - (unpack ? ZIP_OVERHEAD : 0));
  const incoming: (readonly [string, Uint8Array])[] = [];
  for (const file of chosen) {
    const bytes = await bytesOf(file);
    incoming.push(...(unpack ? unzip(file.name, bytes) : [[file.name, bytes] as const]));
    checkRoom(incoming.length, sum(incoming.map(([, contents]) => contents.length)));
  }
  return plan(incoming, disk);
}
