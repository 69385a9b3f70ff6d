/** The commands that work on the disk. Each takes the words after its name. */
import { decodeUnicode, encodeCharacter, fromBytes } from "../../bios/codepage.ts";
import { DISK_BYTES, dosName, totalBytes } from "../../bios/disk.ts";
import { bioskey } from "../turboc/bios.ts";
import { machine } from "../turboc/process.ts";
import { printf, rename, stdout, writeBytes } from "../turboc/stdio.ts";

import { type Command, CommandError, required } from "./command.ts";

type File = readonly [name: string, bytes: Uint8Array];

/** TYPE stops here, since nothing can interrupt it. */
const MAX_TYPED = 64 * 1024;

/** A name or a pattern as DOS compares them: eleven characters, with * spread into question marks. */
function padded(name: string): string {
  const [stem, type = ""] = (
    name
      .toUpperCase()
      .split(/[\\/:]/)
      .pop() ?? ""
  ).split(".");
  const part = (text: string, width: number): string =>
    text.replace(/\*.*/, "?".repeat(width)).padEnd(width).slice(0, width);
  return part(stem, 8) + part(type, 3);
}

function matching(pattern: string): File[] {
  const wanted = padded(pattern.endsWith("*") && !pattern.includes(".") ? `${pattern}.*` : pattern);
  const fits = (name: string): boolean => [...padded(name)].every((letter, at) => `?${letter}`.includes(wanted[at]));
  return machine()
    .disk.list()
    .filter(([name]) => fits(name));
}

function existing(pattern: string | undefined): File[] {
  const files = matching(required(pattern));
  if (files.length === 0) throw new CommandError(["File not found - {0}", "找不到文件 - {0}"], required(pattern));
  return files;
}

function single(pattern: string | undefined): File {
  const files = existing(pattern);
  if (files.length > 1)
    throw new CommandError(["More than one file matches {0}", "有多个文件符合 {0}"], required(pattern));
  return files[0];
}

/** The name that a target makes of a source's, a wildcard keeping the source's letters. */
function targetName(source: string, target: string | undefined): string {
  const letters = [...padded(required(target))].map((letter, at) => (letter === "?" ? padded(source)[at] : letter));
  const name = dosName(`${letters.slice(0, 8).join("").trimEnd()}.${letters.slice(8).join("")}`);
  if (!name) throw new CommandError(["Invalid file name - {0}", "文件名无效 - {0}"], required(target));
  return name;
}

function confirm(question: string): boolean {
  printf("%s (Y/N)? ", question);
  const yes = String.fromCharCode(bioskey(0) & 0xff).toUpperCase() === "Y";
  printf(yes ? "Y\n" : "N\n");
  return yes;
}

function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

function dir(words: readonly string[], programs: readonly string[]): undefined {
  const pattern = words.find((word) => !word.startsWith("/"));
  const files = pattern ? existing(/[.*]/.test(pattern) ? pattern : `${pattern}.*`) : matching("*.*");
  printf("\n Directory of C:\\\n\n");
  if (!pattern) for (const name of programs) printf("%-12s %12s\n", name.toUpperCase(), "<PROGRAM>");
  for (const [name, bytes] of files) printf("%-12s %12s\n", name, grouped(bytes.length));
  printf("%4d file(s) %12s bytes\n", files.length, grouped(totalBytes(files)));
  printf("%25s bytes free\n", grouped(DISK_BYTES - totalBytes(matching("*.*"))));
}

/** A Unicode file is shown in the code page in use. Any other is shown byte for byte, up to a Ctrl-Z. */
function type([pattern]: readonly string[]): undefined {
  const [, file] = single(pattern);
  const unicode = decodeUnicode(file)?.slice(0, MAX_TYPED);
  const encode = (character: string): number[] => encodeCharacter(character, machine().codePage) ?? [0x3f];
  const [text] = fromBytes(unicode === undefined ? file.subarray(0, MAX_TYPED) : [...unicode].flatMap(encode)).split(
    "\x1a",
  );
  writeBytes(text.replaceAll("\x07", ""), stdout);
  if (machine().vga.column > 0) printf("\n");
  if (text.length >= MAX_TYPED) printf("(Only the first %d KB are shown.)\n", MAX_TYPED >> 10);
}

function del([pattern]: readonly string[]): undefined {
  const files = existing(pattern);
  if (files.length > 1 && !confirm(`Delete ${files.length} files`)) return;
  for (const [name] of files) machine().disk.write(name, undefined);
  printf("%d file(s) deleted\n", files.length);
}

function copy([source, target]: readonly string[]): undefined {
  const { disk } = machine();
  let copied = 0;
  for (const [from, bytes] of existing(source)) {
    const to = targetName(from, target);
    if (to === from) throw new CommandError(["File cannot be copied onto itself", "不能把文件复制到它自身"]);
    if (disk.read(to) && !confirm(`Overwrite ${to}`)) continue;
    if (!disk.write(to, bytes)) throw new CommandError(["Insufficient disk space", "磁盘空间不足"]);
    copied++;
  }
  printf("%d file(s) copied\n", copied);
}

function ren([source, target]: readonly string[]): undefined {
  for (const [from] of existing(source)) {
    const to = targetName(from, target);
    if (rename(from, to) !== 0) throw new CommandError(["Duplicate file name - {0}", "文件名重复 - {0}"], to);
  }
}

export const DIR: Command = {
  names: ["DIR"],
  usage: ["[pattern]", "[通配符]"],
  purpose: ["Lists files", "列出文件"],
  maxWords: 1,
  run: ({ words, programs }) => dir(words, programs),
};

export const TYPE: Command = {
  names: ["TYPE"],
  usage: ["file", "文件"],
  purpose: ["Shows a text file", "显示文本文件"],
  maxWords: 1,
  run: ({ words }) => type(words),
};

export const COPY: Command = {
  names: ["COPY"],
  usage: ["from to", "来源 目标"],
  purpose: ["Copies files", "复制文件"],
  maxWords: 2,
  run: ({ words }) => copy(words),
};

export const REN: Command = {
  names: ["REN", "RENAME"],
  usage: ["from to", "原名 新名"],
  purpose: ["Renames files", "给文件改名"],
  maxWords: 2,
  run: ({ words }) => ren(words),
};

export const DEL: Command = {
  names: ["DEL", "ERASE"],
  usage: ["pattern", "文件"],
  purpose: ["Deletes files", "删除文件"],
  maxWords: 1,
  run: ({ words }) => del(words),
};
