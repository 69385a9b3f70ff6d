/** What the readers of archives have in common. */
import type { Pair } from "../program/language.ts";

/** One thing in an archive, under the name that the archive has for it. A folder's ends with a slash. */
export type Entry = { name: string; bytes: Uint8Array } | { name: string; problem: Pair };

export const PROBLEMS = {
  notArchive: ["this is not a {0} file, or it is damaged", "这不是 {0} 文件，或者已经损坏"],
  locked: ["it is locked with a password", "文件有密码"],
  damaged: ["it is damaged", "文件已损坏"],
  split: [
    "it is one part of a split archive; pack the files into one",
    "这只是分卷压缩包的一部分，请把文件打包成一个压缩包",
  ],
  method: [
    "it is packed by the method {0}, which cannot be read; pack it again as an ordinary zip",
    "它的压缩方法是 {0}，无法读取；请重新压缩成普通的 zip 文件",
  ],
} satisfies Record<string, Pair>;
