/** Writes a rename to all its files at once, and takes it back from all of them at once. */
import { bytesInMemory } from "../../../../bios/contents.ts";
import type { Texts } from "../../../navigation/reader.ts";
import type { Renaming } from "../../../navigation/rename.ts";
import { Refusal } from "../../../program/refusal.ts";
import { COMMON } from "../../platform/common-words.ts";
import { type Pair, say } from "../../platform/language.ts";
import { dismiss, listed, notify } from "../../platform/notices.ts";
import { apply } from "../../projects/edits.ts";
import { withNamesReplaced } from "../../projects/exact-edits.ts";
import { nameInProject } from "../../projects/workspace.ts";
import type { DiskStore } from "../../storage/disk-store.ts";
import { breakpointsOf, saveBreakpoints } from "../debugger/saved-breakpoints.ts";
import { attempt, type EditorContext } from "../editor-context.ts";
import { sourceText } from "./snapshot.ts";

const WORDS = {
  done: ["{0} is now {1}. Places: {2}; files: {3}.", "已将 {0} 重命名为 {1}，共 {2} 处，涉及 {3} 个文件。"],
  left: [
    " It was left where the compiler cannot tell what it means: {0}.",
    "以下位置编译器无法判断其含义，未作修改：{0}。",
  ],
  undo: ["Undo the rename", "撤销重命名"],
  changed: ["{0} has changed meanwhile, so nothing was renamed.", "{0} 在此期间被修改过，因此未重命名。"],
  notUndone: [
    "{0} has been edited since, so the rename was not taken back. Rename it again instead.",
    "{0} 之后又被修改过，因此未撤销重命名。请再重命名一次。",
  ],
  onlyHere: [
    "The name has changed in this file only, because {0} has been edited since the rename.",
    "名字只在当前文件中改变了，因为 {0} 在重命名之后又被修改过。",
  ],
} satisfies Record<string, Pair>;

const MOST_KEPT = 50;

type Side = "before" | "after";

/** The files of one rename, by their paths. */
interface Rename {
  readonly encoding: string | undefined;
  readonly files: ReadonlyMap<string, Readonly<Record<Side, Uint8Array>>>;
}

/** The latest last. */
let renames: readonly Rename[] = [];

/** Throws a `Refusal` with these words if a file is as it was neither before the rename nor after it. */
function switchTo(side: Side, disk: DiskStore, { encoding, files }: Rename, refusal: Pair): void {
  const editedSince = [...files].filter(([path, versions]) => {
    const bytes = bytesInMemory(disk.state.files.get(path));
    return (
      !bytes || Object.values(versions).every((each) => sourceText(each, encoding) !== sourceText(bytes, encoding))
    );
  });
  if (editedSince.length > 0) throw new Refusal(refusal, listed(editedSince.map(([path]) => nameInProject(path))));
  apply(disk, new Map(Array.from(files, ([path, versions]) => [path, versions[side]])));
  // A breakpoint is found again by the text of its line.
  for (const [path, versions] of files) {
    const lines = sourceText(versions[side], encoding).split("\n");
    const kept = breakpointsOf(path).map((each) => ({ ...each, text: lines[each.line - 1]?.trim() ?? "" }));
    saveBreakpoints(path, kept);
  }
}

/** `texts` are those that the renaming was worked out from. Throws a `Refusal`. */
export function applyRename(editor: EditorContext, texts: Texts, renaming: Renaming, names: [string, string]): void {
  const { disk } = editor.computer;
  const { encoding } = editor.workspace.stored;
  const versions = Array.from(renaming.edits, ([path, edits]) => {
    const before = bytesInMemory(disk.state.files.get(path));
    if (!before || sourceText(before, encoding) !== texts.get(path))
      throw new Refusal(WORDS.changed, nameInProject(path));
    return [path, { before, after: withNamesReplaced(before, encoding, edits) }] as const;
  });
  const rename = { encoding, files: new Map(versions) };
  switchTo("after", disk, rename, WORDS.changed);
  renames = [...renames, rename].slice(-MOST_KEPT);
  const { edits, left } = renaming;
  const places = [...edits.values()].flat().length;
  const text = (): string =>
    say(WORDS.done, ...names, places, edits.size) + (left.length > 0 ? say(WORDS.left, listed(left)) : "");
  const undo = (): void => attempt(() => switchTo("before", disk, rename, WORDS.notUndone));
  notify("rename", { text, actions: [{ label: WORDS.undo, run: undo }, { label: COMMON.close }] });
}

/** Undo or Redo has changed one file's text. If that was its part of a rename, the other files follow. */
export function followUndo(disk: DiskStore, path: string, from: string, to: string): void {
  for (const rename of renames.toReversed()) {
    const versions = rename.files.get(path);
    if (!versions) continue;
    const [before, after] = [versions.before, versions.after].map((bytes) => sourceText(bytes, rename.encoding));
    if (!(from === after && to === before) && !(from === before && to === after)) continue;
    dismiss("rename");
    attempt(() => switchTo(to === before ? "before" : "after", disk, rename, WORDS.onlyHere));
    return;
  }
}
