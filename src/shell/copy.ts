/** COPY and REN: the commands that make one name from another. */

import type { Contents } from "../../bios/contents.ts";
import { DISK_BYTES, folderOf } from "../../bios/disk.ts";
import { upperCase } from "../../bios/dos-names.ts";
import { type Entry, splitPath } from "../../bios/paths.ts";
import { hasWildcard } from "../../bios/wildcards.ts";
import type { Pair } from "../program/language.ts";
import { machine } from "../turboc/process.ts";
import { type Command, CommandError, type Invocation, required, TOO_MANY_WORDS } from "./command.ts";
import {
  bytesOf,
  contentsOf,
  entryAt,
  existingFiles,
  folderNamed,
  newPath,
  type Place,
  placeOf,
  REFUSALS,
} from "./names.ts";

const WORDS = {
  ontoItself: ["File cannot be copied onto itself", "不能把文件复制到它自身"],
  duplicate: ["Duplicate file name - {0}", "文件名重复 - {0}"],
  notAName: ["REN takes a new name, not a path - {0}", "REN 的新名字不能带路径 - {0}"],
  notAFile: ["REN renames files, not directories - {0}", "REN 只能给文件改名，不能给目录改名 - {0}"],
  overwrite: ["Overwrite {0}", "覆盖 {0}"],
  cut: ["{0} is taken only up to its Ctrl+Z. /B takes all of it.", "{0} 只取到 Ctrl+Z 为止。用 /B 可取全部内容。"],
  copied: ["{0} file(s) copied", "已复制 {0} 个文件"],
} satisfies Record<string, Pair>;

/** Ends a text file. */
const CTRL_Z = 0x1a;

function stemAndType(name: string): { stem: string; type: string } {
  const dot = name.lastIndexOf(".");
  return dot < 0 ? { stem: name, type: "" } : { stem: name.slice(0, dot), type: name.slice(dot + 1) };
}

/** In a target, `?` keeps the source's letter in that place, and `*` all the rest. */
function filledIn(pattern: string, source: string): string {
  return pattern.replace(/\?|\*.*/g, (wildcard, at: number) =>
    wildcard === "?" ? source.charAt(at) : source.slice(at),
  );
}

function nameFrom(source: Entry, pattern: string): string {
  const from = stemAndType(source.name);
  const to = stemAndType(pattern);
  const stem = filledIn(to.stem, from.stem);
  const type = filledIn(to.type, from.type);
  return type === "" ? stem : `${stem}.${type}`;
}

/** Writes one file, asking first if that would replace another. False if the answer is no. */
function writeCopy(place: Place, contents: Contents, asks: boolean, { terminal }: Invocation): boolean {
  const { disk } = machine();
  const existing = entryAt(place);
  if (existing?.isFolder) throw new CommandError(WORDS.duplicate, existing.name);
  if (existing && asks) {
    // The question depends on that file, so a tape must hear of it.
    contentsOf(existing);
    const mayOverwrite = terminal.confirm(WORDS.overwrite, existing.name);
    if (!mayOverwrite) return false;
  }
  const isWritten = disk.write(existing?.path ?? newPath(place), contents);
  if (!isWritten) throw new CommandError(REFUSALS.diskFull);
  return true;
}

/** Gives the number of files copied. */
function copyEach(sources: readonly Entry[], target: Place, invocation: Invocation): number {
  const placeFor = (source: Entry): Place => ({ ...target, name: nameFrom(source, target.name) });
  if (sources.some((source) => entryAt(placeFor(source))?.path === source.path))
    throw new CommandError(WORDS.ontoItself);
  // All are taken first, since one's copy may replace another.
  const contents = sources.map(contentsOf);
  let copied = 0;
  for (const [at, source] of sources.entries()) {
    const isCopied = writeCopy(placeFor(source), contents[at], !invocation.switches.has("/Y"), invocation);
    if (isCopied) copied++;
  }
  return copied;
}

/** Without /B, DOS joins files as text: each as far as its Ctrl+Z, and one Ctrl+Z after them all. */
function joined(sources: readonly Entry[], { switches, terminal }: Invocation): Uint8Array {
  const isText = !switches.has("/B");
  const parts = sources.map((source) => {
    const bytes = bytesOf(source);
    const end = isText ? bytes.indexOf(CTRL_Z) : -1;
    if (end < 0) return bytes;
    if (end < bytes.length - 1) terminal.say(WORDS.cut, source.name);
    return bytes.subarray(0, end);
  });
  if (isText) parts.push(Uint8Array.of(CTRL_Z));
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (length > DISK_BYTES) throw new CommandError(REFUSALS.diskFull);
  const whole = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Gives the number of files written: 1, or 0 if the user would not overwrite. */
function join(sources: readonly Entry[], target: Place, invocation: Invocation): number {
  const [first] = sources;
  const place = { ...target, name: nameFrom(first, target.name) };
  const bytes = joined(sources, invocation);
  // COPY A+B adds to A, which loses nothing unless A has been cut.
  const isAppending = entryAt(place)?.path === first.path && !bytesOf(first).subarray(0, -1).includes(CTRL_Z);
  const isWritten = writeCopy(place, bytes, !invocation.switches.has("/Y") && !isAppending, invocation);
  return isWritten ? 1 : 0;
}

/** The words are `from`, any number of `+ from`, and perhaps `to`. */
function sourcesAndTarget(words: readonly string[]): { from: string[]; to: string } {
  const from = [required(words[0])];
  let at = 1;
  for (; words[at] === "+"; at += 2) from.push(required(words[at + 1]));
  if (at + 1 < words.length) throw new CommandError(TOO_MANY_WORDS, words[at + 1]);
  return { from, to: words[at] ?? "." };
}

function copy(invocation: Invocation): undefined {
  const { from, to } = sourcesAndTarget(invocation.words);
  const sources = from.flatMap(existingFiles);
  const folder = folderNamed(to);
  const target = folder === undefined ? placeOf(to) : { folder, name: "*.*" };
  let copied: number;
  if (from.length > 1) {
    copied = join(sources, target, invocation);
  } else if (sources.length > 1 && !hasWildcard(target.name)) {
    // COPY *.TXT ALL.TXT joins too, and does not take ALL.TXT into itself.
    const others = sources.filter(({ path }) => path !== entryAt(target)?.path);
    copied = join(others, target, invocation);
  } else {
    copied = copyEach(sources, target, invocation);
  }
  invocation.terminal.say(WORDS.copied, copied);
}

/** The new path of each file. Throws unless all can be renamed, so that none is left half done. */
function planRenaming(files: readonly Entry[], pattern: string): Map<string, Entry> {
  const plan = new Map<string, Entry>();
  const planned = new Set<string>();
  for (const file of files) {
    const place = { folder: folderOf(file.path), name: nameFrom(file, pattern) };
    const path = newPath(place);
    const holder = entryAt(place);
    // A long name may change its capitals and nothing else.
    const isTaken = holder !== undefined && (holder.path !== file.path || path === file.path);
    if (isTaken || planned.has(upperCase(path))) throw new CommandError(WORDS.duplicate, holder?.name ?? place.name);
    plan.set(path, file);
    planned.add(upperCase(path));
  }
  return plan;
}

function rename({ words }: Invocation): undefined {
  const { disk } = machine();
  const from = required(words[0]);
  const to = required(words[1]);
  if (splitPath(to).folder !== "") throw new CommandError(WORDS.notAName, to);
  if (folderNamed(from) !== undefined) throw new CommandError(WORDS.notAFile, from);
  for (const [path, file] of planRenaming(existingFiles(from), to)) {
    // The old name goes first, so that the bytes need no room twice. Its folder may then need an entry of its own.
    if (disk.room(path) < 0) throw new CommandError(REFUSALS.diskFull);
    const contents = contentsOf(file);
    disk.write(file.path, undefined);
    disk.write(path, contents);
  }
}

export const COPY: Command = {
  names: ["COPY"],
  usage: ["from[+from] [to] [/Y] [/B]", "来源[+来源] [目标] [/Y] [/B]"],
  purpose: ["Copies or joins files; /Y overwrites unasked", "复制或合并文件；/Y 覆盖时不询问"],
  maxWords: Number.POSITIVE_INFINITY,
  // A copy in memory cannot fail to verify.
  switches: ["/Y", "/B", "/V"],
  run: copy,
};

export const REN: Command = {
  names: ["REN", "RENAME"],
  usage: ["from to", "原名 新名"],
  purpose: ["Renames files", "给文件改名"],
  maxWords: 2,
  run: rename,
};
