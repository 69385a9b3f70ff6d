/** DEL. It names each file that it deletes, and puts it into the bin. */

import { folderOf, ROOT } from "../../bios/disk.ts";
import { isDiskPath } from "../../bios/dos-names.ts";
import { type Entry, entryNamedExactly } from "../../bios/paths.ts";
import { BIN, isInBin, nextDeletion, pathInBin } from "../program/bin-paths.ts";
import type { Pair } from "../program/language.ts";
import { machine } from "../turboc/process.ts";
import { type Command, type Invocation, required } from "./command.ts";
import { contentsOf, existingFiles, folderNamed, shownFolder } from "./names.ts";
import type { Terminal } from "./terminal.ts";

const WORDS = {
  askAll: ["Delete {0} files", "删除 {0} 个文件"],
  askEach: ["Delete {0}", "删除 {0}"],
  askForGood: ["The bin cannot take {0}. Delete it for good", "{0} 无法放入回收站。永久删除"],
  binned: ["Deleted {0}", "已删除 {0}"],
  gone: ["Deleted {0} for good", "已永久删除 {0}"],
  count: ["{0} file(s) deleted", "已删除 {0} 个文件"],
  inBin: ["{0} file(s) are in the bin, {1}", "{0} 个文件已放入回收站 {1}"],
} satisfies Record<string, Pair>;

function shownFile({ path, name }: Entry): string {
  const folder = folderOf(path);
  return `${shownFolder(folder)}${folder === ROOT ? "" : "\\"}${name}`;
}

/** The file may be in the bin already, or its path too long there; and its folder may need an entry once it is empty. */
function binCanTake({ path }: Entry, deletion: number): boolean {
  const { disk } = machine();
  const target = pathInBin(deletion, path);
  const bin = entryNamedExactly(disk, ROOT, BIN);
  return !isInBin(path) && isDiskPath(target) && disk.room(target) >= 0 && (!bin || isInBin(bin.path));
}

function deleteFile(file: Entry, deletion: number, terminal: Terminal): "binned" | "gone" | "kept" {
  const goesToBin = binCanTake(file, deletion);
  if (!goesToBin && !terminal.confirm(WORDS.askForGood, file.name)) return "kept";
  const { disk } = machine();
  const contents = contentsOf(file);
  disk.write(file.path, undefined);
  if (goesToBin) disk.write(pathInBin(deletion, file.path), contents);
  terminal.say(goesToBin ? WORDS.binned : WORDS.gone, shownFile(file));
  return goesToBin ? "binned" : "gone";
}

function del({ words, switches, terminal }: Invocation): undefined {
  const word = required(words[0]);
  const files = existingFiles(word);
  const asksForEach = switches.has("/P");
  const isMany = files.length > 1 || folderNamed(word) !== undefined;
  if (isMany && !asksForEach && !terminal.confirm(WORDS.askAll, files.length)) return;
  const deletion = nextDeletion(machine().disk.files.keys());
  const counts = { binned: 0, gone: 0, kept: 0 };
  for (const file of files) {
    const isMeant = asksForEach ? terminal.confirm(WORDS.askEach, file.name) : true;
    if (isMeant) counts[deleteFile(file, deletion, terminal)]++;
  }
  terminal.say(WORDS.count, counts.binned + counts.gone);
  if (counts.binned > 0) terminal.say(WORDS.inBin, counts.binned, shownFolder(`${BIN}/${deletion}`));
}

export const DEL: Command = {
  names: ["DEL", "ERASE"],
  usage: ["pattern [/P]", "文件 [/P]"],
  purpose: ["Deletes files, into the bin; /P asks about each", "删除文件，放入回收站；/P 逐个询问"],
  maxWords: 1,
  switches: ["/P"],
  run: del,
};
