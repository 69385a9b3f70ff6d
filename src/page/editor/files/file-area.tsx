/** The open file, with the ways to the others: a tab for each of a few files, or a tree for many. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { isCode } from "../../../program/file-kinds.ts";
import { PROJECT_FILE } from "../../../program/project-file.ts";
import { type Pair, say } from "../../platform/language.ts";
import { LOOSE, pathIn } from "../../projects/workspace.ts";
import { PROGRESS_FILE } from "../assignment/progress.ts";
import type { EditorContext } from "../editor-context.ts";
import { FileTabs } from "../file-tabs.tsx";
import type { Question } from "../name-dialog.tsx";
import { FileTree } from "./file-tree.tsx";
import { isFolder } from "./tree.ts";
import "./files.css";

const ALL_FILES: Pair = ["All files", "全部文件"];

/** A project with more files than this has a tree, and tabs for the last few that were opened. */
const MAX_TABS = 8;
const RECENT_TABS = 5;
/** As in the style sheets: the view is one column, in which the tree lies over the code. */
const NARROW = "(max-width: 1000px)";

/** The project's files and folders, but for the editor's own records. In the root, other files are not the project's. */
function pathsOf({ computer, workspace: { folder, tabs } }: EditorContext): string[] {
  if (folder === LOOSE) return [...tabs];
  const root = pathIn(folder, "");
  const hidden = [root, root + PROJECT_FILE, root + PROGRESS_FILE].filter((path) => !tabs.includes(path));
  return [...computer.disk.state.files.keys()].filter((path) => path.startsWith(root) && !hidden.includes(path));
}

function codeFirst(a: string, b: string): number {
  return Number(isCode(b)) - Number(isCode(a)) || a.localeCompare(b);
}

/** The files that were opened last. A tab keeps its place while it is among them. */
function useRecent({ computer, file }: EditorContext): string[] {
  const recent = useRef<string[]>([]);
  const present = recent.current.filter((path) => computer.disk.state.files.has(path));
  recent.current = !file || present.includes(file) ? present : [...present, file].slice(-RECENT_TABS);
  return recent.current;
}

interface Props {
  editor: EditorContext;
  ask(question: Question): void;
  /** The open file. */
  children: ComponentChildren;
}

export function FileArea({ editor, ask, children }: Props): JSX.Element {
  const [wantsTree, setWantsTree] = useState(() => !matchMedia(NARROW).matches);
  const recent = useRecent(editor);
  const { folder, tabs: codePaths } = editor.workspace;
  const paths = useMemo(() => pathsOf(editor), [editor.computer.disk.state.files, folder, codePaths.join("\n")]);
  const files = useMemo(() => paths.filter((path) => !isFolder(path)), [paths]);
  const isLarge = files.length > MAX_TABS;
  const showsTree = isLarge && wantsTree;
  const tabs = isLarge ? recent : files.toSorted(codeFirst);
  const open = (path: string): void => {
    if (matchMedia(NARROW).matches) setWantsTree(false);
    // On a touch screen the focus would raise the keyboard, over a file that may only be wanted for a look.
    if (matchMedia("(pointer: coarse)").matches) editor.computer.router.replace({ file: path });
    else editor.show(path);
  };
  return (
    <div class="file-area">
      <FileTabs editor={editor} ask={ask} tabs={tabs}>
        {isLarge && (
          <button type="button" class="tree-switch" aria-expanded={showsTree} onClick={() => setWantsTree(!showsTree)}>
            {say(ALL_FILES)}
          </button>
        )}
      </FileTabs>
      {showsTree && <FileTree editor={editor} paths={paths} onOpen={open} />}
      <div class="open-file">{children}</div>
    </div>
  );
}
