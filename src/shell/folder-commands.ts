/** CD, MD and RD. DOS called a folder a directory, and so do its messages. */
import { FOLDER } from "../../bios/disk.ts";
import { DosError } from "../../bios/dos-error.ts";
import { removeFolderAt } from "../../bios/folders.ts";
import { hasWildcard } from "../../bios/wildcards.ts";
import type { Pair } from "../program/language.ts";
import { machine } from "../turboc/process.ts";
import { printf } from "../turboc/stdio.ts";
import { type Command, CommandError, type Invocation, required } from "./command.ts";
import {
  entriesAt,
  entryAt,
  folderNamed,
  newPath,
  onlyOne,
  placeOf,
  REFUSALS,
  refuseOtherDrive,
  shownFolder,
} from "./names.ts";
import { dosText } from "./terminal.ts";

const WORDS = {
  invalid: ["Invalid directory - {0}", "目录无效 - {0}"],
  exists: ["A file or directory has that name already - {0}", "已有同名的文件或目录 - {0}"],
  notEmpty: ["The directory is not empty - {0}", "目录不是空的 - {0}"],
  inUse: ["Attempt to remove current directory - {0}", "不能删除当前目录 - {0}"],
} satisfies Record<string, Pair>;

function existingFolder(word: string): string {
  refuseOtherDrive(word);
  const folder = folderNamed(word);
  if (folder === undefined) throw new CommandError(WORDS.invalid, word);
  return folder;
}

/** A pattern is the way into a folder whose name the keyboard cannot type. */
function folderMatching(pattern: string): string {
  const folders = entriesAt(placeOf(pattern)).filter((entry) => entry.isFolder);
  if (folders.length === 0) throw new CommandError(WORDS.invalid, pattern);
  return onlyOne(folders, pattern).path;
}

function change({ words }: Invocation): undefined {
  const { disk } = machine();
  const [word] = words;
  if (word === undefined || /^c:$/i.test(word)) printf("%s\n", dosText(shownFolder(disk.folder)));
  else disk.folder = hasWildcard(word) ? folderMatching(word) : existingFolder(word);
}

function make({ words }: Invocation): undefined {
  const word = required(words[0]);
  const place = placeOf(word.replace(/(?<=[^\\:])\\$/, ""));
  if (entryAt(place)) throw new CommandError(WORDS.exists, word);
  const isMade = machine().disk.write(`${newPath(place)}/`, FOLDER);
  if (!isMade) throw new CommandError(REFUSALS.diskFull);
}

function remove({ words }: Invocation): undefined {
  const word = required(words[0]);
  const folder = existingFolder(word);
  try {
    removeFolderAt(machine().disk, folder);
  } catch (error) {
    if (!(error instanceof DosError)) throw error;
    if (error.reason === "currentFolder") throw new CommandError(WORDS.inUse, word);
    throw new CommandError(WORDS.notEmpty, word);
  }
}

export const CD: Command = {
  names: ["CD", "CHDIR"],
  usage: ["[directory]", "[目录]"],
  purpose: ["Shows or changes the current directory", "显示或改变当前目录"],
  maxWords: 1,
  run: change,
};

export const MD: Command = {
  names: ["MD", "MKDIR"],
  usage: ["directory", "目录"],
  purpose: ["Makes a directory", "建立目录"],
  maxWords: 1,
  run: make,
};

export const RD: Command = {
  names: ["RD", "RMDIR"],
  usage: ["directory", "目录"],
  purpose: ["Removes an empty directory", "删除空目录"],
  maxWords: 1,
  run: remove,
};
