/**
 * From the words of a command to the disk's files and folders. A program's paths are taken leniently, but a person's
 * must lead exactly where they say: a command that guessed could delete the wrong file.
 */

import { type Contents, readBytes } from "../../bios/contents.ts";
import { dosName, isDiskPath, upperCase } from "../../bios/dos-names.ts";
import { type Entry, entriesOf, entryNamedExactly, findFolder, splitPath } from "../../bios/paths.ts";
import { hasWildcard, matches } from "../../bios/wildcards.ts";
import type { Pair } from "../program/language.ts";
import { machine } from "../turboc/process.ts";
import { CommandError } from "./command.ts";

export const REFUSALS = {
  noFile: ["File not found - {0}", "找不到文件 - {0}"],
  noPath: ["Path not found - {0}", "找不到路径 - {0}"],
  noDrive: ["Invalid drive specification - {0}", "驱动器无效 - {0}"],
  badName: ["Invalid file name - {0}", "文件名无效 - {0}"],
  badPattern: [
    "A pattern must fit 8.3 characters, with * only at the end of a part - {0}",
    "通配符须符合 8.3 格式，且 * 只能在主名或扩展名的末尾 - {0}",
  ],
  several: ["More than one name matches {0}", "有多个名字符合 {0}"],
  diskFull: ["Insufficient disk space", "磁盘空间不足"],
} satisfies Record<string, Pair>;

/** DOS passes over the rest of any other pattern, so that `*OLD.TXT` would mean every text file. */
const WHOLE_PATTERN = /^[^*.]{0,8}\*?(\.[^*.]{0,3}\*?)?$/;

/** A folder that exists, and a name or a pattern in it. */
export interface Place {
  folder: string;
  name: string;
}

export function refuseOtherDrive(word: string): void {
  if (/^(?!c:)[a-z]:/i.test(word)) throw new CommandError(REFUSALS.noDrive, word);
}

/** The folder that a whole word names, if it does. */
export function folderNamed(word: string): string | undefined {
  return hasWildcard(word) ? undefined : findFolder(machine().disk, word, entryNamedExactly);
}

export function placeOf(word: string): Place {
  refuseOtherDrive(word);
  const { folder: typedFolder, name } = splitPath(word);
  const folder = findFolder(machine().disk, typedFolder, entryNamedExactly);
  if (folder === undefined) throw new CommandError(REFUSALS.noPath, word);
  // `README.` is DOS's way to say that a name has no type.
  return { folder, name: name.replace(/\.$/, "") };
}

/** The entry that has exactly this name, long or short. */
export function entryAt({ folder, name }: Place): Entry | undefined {
  return entryNamedExactly(machine().disk, folder, name);
}

/** The files and folders that a name or a pattern stands for. */
export function entriesAt(place: Place): Entry[] {
  const { folder, name } = place;
  if (!hasWildcard(name)) {
    const entry = entryAt(place);
    return entry ? [entry] : [];
  }
  if (!WHOLE_PATTERN.test(name)) throw new CommandError(REFUSALS.badPattern, name);
  return entriesOf(machine().disk, folder).filter((entry) => matches(name, entry.shortName));
}

/** The files that a word stands for: one or more. A folder stands for all its files. */
export function existingFiles(word: string): Entry[] {
  const folder = folderNamed(word);
  const entries = entriesAt(folder === undefined ? placeOf(word) : { folder, name: "*.*" });
  const files = entries.filter((entry) => !entry.isFolder);
  if (files.length === 0) throw new CommandError(REFUSALS.noFile, word);
  // A tape holds only the files that have been looked at, and its replay must find these.
  for (const { path } of files) machine().disk.look(path);
  return files;
}

export function fileNamed(word: string): Entry | undefined {
  const entry = entryAt(placeOf(word));
  return entry?.isFolder ? undefined : entry;
}

export function onlyOne(entries: readonly Entry[], word: string): Entry {
  if (entries.length > 1) throw new CommandError(REFUSALS.several, word);
  return entries[0];
}

/** The disk's path for a new file or folder. A name that fits DOS is put in capitals, and a long one is kept as typed. */
export function newPath({ folder, name }: Place): string {
  const fitsDos = dosName(name) === upperCase(name);
  const path = folder + (fitsDos ? upperCase(name) : name);
  if (name === "" || !isDiskPath(path)) throw new CommandError(REFUSALS.badName, name);
  return path;
}

/** What a file holds, with nothing read. */
export function contentsOf({ path, name }: Entry): Contents {
  const contents = machine().disk.look(path);
  // Another tab may have deleted it while the command waited for an answer.
  if (!contents) throw new CommandError(REFUSALS.noFile, name);
  return contents;
}

export function bytesOf(file: Entry): Uint8Array {
  return readBytes(contentsOf(file));
}

/** A folder as DOS writes it: `C:\GAME\SAVES`. */
export function shownFolder(path: string): string {
  return `C:\\${path.replace(/\/$/, "").replaceAll("/", "\\")}`;
}
