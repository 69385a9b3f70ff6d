/** Opens the archives among files that were handed in. Each gives way to a folder of its name. */
import { type Contents, fetchBytes } from "../../bios/contents.ts";
import type { Pair } from "../program/language.ts";
import { filled, Refusal, reasonOf } from "../program/refusal.ts";
import { type FileMap, hasSource, isArchive, withoutArchiveExtension } from "../project/file-map.ts";
import { isClutter, Quota, UNPACKED_LIMITS } from "../project/quota.ts";
import { openArchive } from "./open.ts";

export interface Unpacked {
  files: FileMap;
  /** The files and the inner archives that could not be read, each with the reason. */
  unread: ReadonlyMap<string, Pair>;
  /** How many layers of archives have been opened. */
  depth: number;
}

/** An archive in an archive is common enough. Deeper ones are left as they are. */
const MAX_DEPTH = 2;

const WORDS = {
  named: ["{0}: {1}", "{0}：{1}"],
  tooDeep: ["{0} is inside too many other archives", "{0} 外面套的压缩包层数太多"],
  otherKind: ["{0} cannot be opened: only a zip, a RAR or a 7z can", "无法打开 {0}：只能打开 zip、RAR 和 7z 文件"],
  unread: ["{0} is left out: {1}", "已略过 {0}：{1}"],
} satisfies Record<string, Pair>;

/** Opens the archives that `isWanted` picks. One that cannot be opened does not stop the others. */
async function openEach(given: Unpacked, isWanted: (path: string) => boolean = () => true): Promise<Unpacked> {
  const quota = new Quota(UNPACKED_LIMITS);
  const files = new Map<string, Contents>();
  const unread = new Map(given.unread);
  const folders = new Set<string>();
  for (const [path, contents] of given.files) {
    if (!isArchive(path) || isClutter(path) || !isWanted(path)) {
      files.set(path, contents);
      continue;
    }
    // WORK.ZIP and WORK.RAR must not run into each other.
    const folder = folders.has(withoutArchiveExtension(path)) ? path : withoutArchiveExtension(path);
    folders.add(folder);
    try {
      const opened = await openArchive(await fetchBytes(contents), quota);
      for (const [inner, bytes] of opened.files) files.set(`${folder}/${inner}`, bytes);
      for (const [inner, problem] of opened.unread) unread.set(`${folder}/${inner}`, problem);
    } catch (error) {
      unread.set(path, reasonOf(error));
    }
  }
  return { files, unread, depth: given.depth + 1 };
}

function refuseUnread({ unread }: Unpacked, among: (path: string) => boolean): void {
  for (const [path, problem] of unread) if (among(path)) throw new Refusal(WORDS.named, path, problem);
}

/** The first step with whatever is given: if that is one archive, it is opened. Throws a `Refusal`. */
export async function unpackLone(given: FileMap): Promise<Unpacked> {
  const packed = { files: given, unread: new Map(), depth: 0 };
  if (given.size !== 1 || ![...given.keys()].some(isArchive)) return packed;
  const unpacked = await openEach(packed);
  refuseUnread(unpacked, (path) => given.has(path));
  return unpacked;
}

/**
 * An archive is opened only while there is no source outside it: beside source, it is a backup.
 * Throws a `Refusal` if there is no source, and an archive may be why.
 */
export async function unpackProject(given: Unpacked): Promise<Unpacked> {
  let unpacked = given;
  while (unpacked.depth < MAX_DEPTH && !hasSource(unpacked.files)) unpacked = await openEach(unpacked);
  if (hasSource(unpacked.files)) return unpacked;
  refuseUnread(unpacked, isArchive);
  for (const path of unpacked.files.keys()) {
    if (isArchive(path)) throw new Refusal(WORDS.tooDeep, path);
    if (/\.(tar|t?gz|bz2|xz)$/i.test(path)) throw new Refusal(WORDS.otherKind, path);
  }
  return unpacked;
}

/** An assignment's reference may be an archive, and so may its starter. Throws a `Refusal`. */
export async function unpackAssignment(outer: Unpacked): Promise<FileMap> {
  const isPackedWork = (path: string): boolean => {
    const [folder] = /^(.*?\/)??(reference|starter)\//i.exec(path) ?? [];
    return folder !== undefined && !hasSource(new Map([...outer.files].filter(([other]) => other.startsWith(folder))));
  };
  const unpacked = await openEach(outer, isPackedWork);
  // Without a case or a data file, the marks would be wrong.
  refuseUnread(unpacked, (path) => /(^|\/)(reference|starter|cases)\//i.test(path));
  return unpacked.files;
}

/** What to tell the user, a sentence for each. */
export function describeUnread(unread: Unpacked["unread"]): Pair[] {
  return Array.from(unread, ([path, problem]) => filled(WORDS.unread, path, problem));
}
