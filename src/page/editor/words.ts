/** Words that several parts of the editor use. */
import type { Pair } from "../platform/language.ts";

export const WORDS = {
  projects: ["Projects", "项目"],
  loose: ["Loose files in C:\\", "C:\\ 下的零散文件"],
  rename: ["Rename", "重命名"],
  duplicate: ["Duplicate", "复制"],
  remove: ["Delete", "删除"],
} satisfies Record<string, Pair>;
