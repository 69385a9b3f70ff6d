/** The commands that end the prompt with a request: to compile and run, or to edit. */
import { dosName } from "../../bios/disk.ts";
import { machine } from "../turboc/process.ts";
import { type Command, CommandError, type Invocation, required } from "./command.ts";
import type { Request } from "./request.ts";

/** The source file on the disk that a word names, with or without its ".C" or ".CPP". */
export function findSource(word: string): string | undefined {
  const spellings = /\.(c|cpp)$/i.test(word) ? [word] : [`${word}.C`, `${word}.CPP`];
  return spellings.map(dosName).find((name) => name !== undefined && machine().disk.read(name));
}

function existingSource(word: string): string {
  const file = findSource(word);
  if (file === undefined) throw new CommandError(["File not found - {0}", "找不到文件 - {0}"], word);
  return file;
}

/** Libraries such as GRAPHICS.LIB are passed over: the whole library is always there. */
function compile({ words }: Invocation): Request {
  const options = words.filter((word) => word.startsWith("-"));
  const names = words.filter((word) => !word.startsWith("-") && !/\.lib$/i.test(word));
  required(names[0]);
  return { kind: "compile", files: names.map(existingSource), options };
}

function edit({ words, hasEditor }: Invocation): Request {
  if (!hasEditor)
    throw new CommandError([
      "There is no editor here. TC opens it in the page.",
      "这里没有编辑器。TC 只能在网页中打开它。",
    ]);
  const [word] = words;
  if (word === undefined) return { kind: "edit" };
  const file = findSource(word) ?? dosName(word.includes(".") ? word : `${word}.C`);
  if (file === undefined) throw new CommandError(["Invalid file name - {0}", "文件名无效 - {0}"], word);
  return { kind: "edit", file };
}

export const TC: Command = {
  names: ["TC"],
  usage: ["[file]", "[文件]"],
  purpose: ["Opens the editor", "打开编辑器"],
  maxWords: 1,
  run: edit,
};

export const TCC: Command = {
  names: ["TCC"],
  usage: ["name [name...]", "文件 [文件...]"],
  purpose: ["Compiles C or C++ files and runs them", "编译并运行 C 或 C++ 文件"],
  maxWords: Number.POSITIVE_INFINITY,
  run: compile,
};
