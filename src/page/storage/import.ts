/** Works out what adding files or a zip would do to the disk. Nothing here changes it. */

import type { Contents } from "../../../bios/contents.ts";
import { DISK_BYTES, DISK_FILES, fitsDisk, folderOf, ROOT } from "../../../bios/disk.ts";
import { isDiskPath, MAX_PATH, numberedName, upperCase } from "../../../bios/dos-names.ts";
import { openArchive } from "../../archive/open.ts";
import type { Pair } from "../../program/language.ts";
import { Refusal, reasonOf } from "../../program/refusal.ts";
import { Quota } from "../../project/quota.ts";
import { hashOf, knownHash } from "../../worker/sha256.ts";
import type { Files } from "./files.ts";
import { tellOfUnread } from "./unread-files.ts";

const WORDS = {
  noRoom: [
    "there is no room: the disk holds {0} MB, in at most {1} files and folders",
    "空间不足：磁盘容量为 {0} MB，最多存放 {1} 个文件和文件夹",
  ],
  tooLong: ["{0}: a path has at most {1} characters", "{0}：路径最长为 {1} 个字符"],
  clash: ["{0}: a file and a folder cannot have the same name", "{0}：文件和文件夹不能同名"],
  named: ["{0}: {1}", "{0}：{1}"],
  empty: ["{0} holds no files", "{0} 里没有文件"],
  unreadable: ["{0} could not be read; to add a folder, zip it", "无法读取 {0}；如果是文件夹，请先压缩成 zip"],
} satisfies Record<string, Pair>;

export const DISK_MEGABYTES = DISK_BYTES >> 20;

/** What a zip of a full disk adds in headers, generously. */
const ZIP_OVERHEAD = 16 << 20;

function noRoom(): Refusal {
  return new Refusal(WORDS.noRoom, DISK_MEGABYTES, DISK_FILES);
}

/** A name as it is given, unless DOS or Windows would refuse it. A Mac's split accents are joined. */
function legalName(given: string): string {
  const name = given.normalize().replace(/[\p{Cc}<>:"\\|?*]|[. ]$/gu, "_");
  // What is still refused is a device, such as CON.
  return isDiskPath(name) ? name : `_${name}`;
}

function keyOf(path: string): string {
  return upperCase(path).replace(/\/$/, "");
}

/** Finds paths for things that come onto a disk. Two names that differ only in letter case are the same name. */
export class Placer {
  /** How the disk will spell each of its files and folders. */
  readonly #spellings = new Map<string, string>();
  readonly placed = new Map<string, Contents>();

  constructor(files: Files) {
    for (const path of files.keys()) this.#note(path);
  }

  /** Whether there is a file or a folder at this path. */
  has(path: string): boolean {
    return this.#spellings.has(keyOf(path));
  }

  /** A path that ends with a slash is a folder's. Gives the path on the disk. */
  place(folder: string, given: string, contents: Contents): string {
    if (folder.length + given.length > MAX_PATH) throw new Refusal(WORDS.tooLong, given, MAX_PATH);
    const names = given.split("/");
    const fileName = names.pop();
    let path = folder;
    for (const name of names) path = this.#pathOf(path, `${legalName(name)}/`);
    if (fileName) path = this.#freshPath(path, legalName(fileName));
    this.#note(path);
    this.placed.set(path, contents);
    return path;
  }

  #note(path: string): void {
    for (let each = path; each !== ROOT && !this.has(each); each = folderOf(each))
      this.#spellings.set(keyOf(each), each);
  }

  /** Of two new files that have the same name, the second is numbered. */
  #freshPath(folder: string, name: string): string {
    let path = this.#pathOf(folder, name);
    if (!this.placed.has(path)) return path;
    for (let number = 1; this.has(path); number++) path = folder + numberedName(name, number);
    return path;
  }

  /** The path that the disk has for this name already, or else a new one. */
  #pathOf(folder: string, name: string): string {
    const path = folder + name;
    const found = this.#spellings.get(keyOf(path)) ?? path;
    if (found.endsWith("/") !== path.endsWith("/")) throw new Refusal(WORDS.clash, path);
    return found;
  }
}

/**
 * The disk's paths for files and folders that are to go into `folder`. One that has the name of a file there takes its
 * place. Throws a `Refusal`.
 */
export function planFiles(
  incoming: Iterable<readonly [path: string, contents: Contents]>,
  disk: Files,
  folder: string = ROOT,
): Files {
  const placer = new Placer(disk);
  for (const [path, bytes] of incoming) placer.place(folder, path, bytes);
  if (!fitsDisk(new Map([...disk, ...placer.placed]))) throw noRoom();
  return placer.placed;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal(WORDS.unreadable, file.name);
  }
}

/** A stored file may not have been read, so only its hash can show that what comes is the same, and replaces nothing. */
async function withUnchanged(planned: Files, disk: Files): Promise<Files> {
  const files = new Map(planned);
  for (const [path, contents] of planned) {
    const present = disk.get(path);
    if (present?.length === contents.length && knownHash(present) === (await hashOf(contents)))
      files.set(path, present);
  }
  return files;
}

/** As `planFiles`, for files that the user has chosen. With `unpack`, each of them is an archive. */
export async function planImport(
  chosen: readonly File[],
  unpack: boolean,
  disk: Files,
  folder: string = ROOT,
): Promise<Files> {
  const size = chosen.reduce((sum, file) => sum + file.size, 0);
  if (size > DISK_BYTES + ZIP_OVERHEAD || chosen.length > DISK_FILES) throw noRoom();
  const quota = new Quota();
  const unread = new Map<string, Pair>();
  const incoming: [string, Uint8Array][] = [];
  for (const file of chosen) {
    const bytes = await bytesOf(file);
    if (!unpack) {
      incoming.push([file.name, bytes]);
      continue;
    }
    const opened = await openArchive(bytes, quota).catch((error) => {
      throw new Refusal(WORDS.named, file.name, reasonOf(error));
    });
    if (opened.files.size === 0) throw new Refusal(WORDS.empty, file.name);
    incoming.push(...opened.files);
    for (const [path, problem] of opened.unread) unread.set(path, problem);
  }
  const planned = planFiles(incoming, disk, folder);
  tellOfUnread(unread);
  return withUnchanged(planned, disk);
}
