/** What the editor does when a linked folder's changes come in: it follows renamed files, and says what it has kept. */
import { PROJECT_FILE } from "../../../program/project-file.ts";
import { type Pair, say } from "../../platform/language.ts";
import { listed, notify } from "../../platform/notices.ts";
import { pathIn } from "../../projects/workspace.ts";
import type { Computer } from "../../session/computer.ts";
import { followRename, stopProgramWith } from "../actions.ts";
import type { FolderChanges } from "./intake.ts";

const WORDS = {
  displaced: [
    "The folder has another version of {0}. The one from this page is in the bin, under Projects.",
    "文件夹中的 {0} 已是另一个版本。本页面原来的版本已放入回收站（见“项目”）。",
  ],
  removed: ["Deleted here, to match the folder: {0}.", "为与文件夹保持一致，这里已删除：{0}。"],
} satisfies Record<string, Pair>;

export function followFolderChanges(computer: Computer, project: string, folderChanges: FolderChanges): void {
  const { router } = computer;
  const { removed, renamed, displaced } = folderChanges;
  for (const name of removed) stopProgramWith(computer, pathIn(project, name));
  for (const [oldName, newName] of renamed) {
    const from = pathIn(project, oldName);
    followRename(from, pathIn(project, newName));
    if (router.state.file === from) router.replace({ file: pathIn(project, newName) });
  }
  const deleted = removed.filter((name) => !renamed.has(name));
  const replaced = displaced.filter((name) => !removed.includes(name) && name !== PROJECT_FILE);
  if (deleted.length > 0) notify("folder-deleted", { text: () => say(WORDS.removed, listed(deleted)) });
  if (replaced.length > 0) notify("folder-replaced", { text: () => say(WORDS.displaced, listed(replaced)) });
}
