/** The tree beside the code of a large project. Only the rows in sight are in the page, so its size does not matter. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Pair, say } from "../../platform/language.ts";
import { pathIn } from "../../projects/workspace.ts";
import type { EditorContext } from "../editor-context.ts";
import { foldersAround, isFolder, type Row, rowAfterKey, Tree } from "./tree.ts";

const WORDS = {
  tree: ["The project's files", "项目中的文件"],
  find: ["Find a file", "查找文件"],
  none: ["No file has that in its name.", "没有名称含此内容的文件。"],
} satisfies Record<string, Pair>;

/** A finger needs more room. */
const ROW_PX = { mouse: 24, finger: 38 };
const SPARE_ROWS = 10;
const CURSOR_ID = "tree-cursor";

interface Props {
  editor: EditorContext;
  paths: readonly string[];
  onOpen(path: string): void;
}

function shortSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 * 1024 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}

export function FileTree({ editor, paths, onOpen }: Props): JSX.Element {
  const { computer, workspace, file = "" } = editor;
  const root = pathIn(workspace.folder, "");
  // Each keystroke in the code brings a new list of the same paths.
  const tree = useMemo(() => new Tree(root, paths), [root, paths.join("\n")]);
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const [sought, setSought] = useState("");
  const rows = useMemo(() => (sought ? tree.matching(sought) : tree.rows(open)), [tree, open, sought]);
  const [cursorPath, setCursorPath] = useState(file);
  const cursor = Math.max(
    0,
    rows.findIndex(({ path }) => path === cursorPath),
  );
  const [scrollTop, setScrollTop] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const rowHeight = matchMedia("(pointer: coarse)").matches ? ROW_PX.finger : ROW_PX.mouse;

  useLayoutEffect(() => {
    setOpen((before) => new Set([...before, ...foldersAround(file, root)]));
    setCursorPath(file);
  }, [file]);
  // Scrolls the list and not the page.
  useLayoutEffect(() => {
    const box = list.current;
    const top = cursor * rowHeight;
    box?.scrollTo({ top: Math.min(top, Math.max(box.scrollTop, top + rowHeight - box.clientHeight)) });
  }, [rows[cursor]?.path, sought]);

  const toggle = (folder: string): void => {
    const changed = new Set(open);
    if (!changed.delete(folder)) changed.add(folder);
    setOpen(changed);
  };
  const choose = ({ path }: Row): void => {
    setCursorPath(path);
    if (isFolder(path)) toggle(path);
    else onOpen(path);
  };
  const onKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, altKey, metaKey, repeat } = event;
    const row = rows[cursor];
    if (!row || ctrlKey || altKey || metaKey) return;
    const next = rowAfterKey(rows, cursor, key);
    if (next === undefined && key !== "Enter") return;
    event.preventDefault();
    if (isFolder(row.path) && key === (open.has(row.path) ? "ArrowLeft" : "ArrowRight")) toggle(row.path);
    // Space shows a file and leaves the focus here.
    else if (key === " " && !isFolder(row.path)) computer.router.replace({ file: row.path });
    else if (next !== undefined && key !== " ") setCursorPath(rows[next].path);
    else if (!repeat) choose(row);
  };
  const onFieldKey = (event: KeyboardEvent): void => {
    if (event.isComposing || rows.length === 0 || (event.key !== "ArrowDown" && event.key !== "Enter")) return;
    event.preventDefault();
    if (event.key === "Enter") choose(rows[cursor]);
    else list.current?.focus();
  };

  const item = (row: Row, at: number): JSX.Element => {
    const { path, name, level, position, siblings } = row;
    return (
      // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree has the focus and the keys.
      <div
        key={path}
        id={at === cursor ? CURSOR_ID : undefined}
        role="treeitem"
        title={name}
        aria-label={name}
        aria-level={level}
        aria-posinset={position}
        aria-setsize={siblings}
        aria-expanded={isFolder(path) ? open.has(path) : undefined}
        aria-selected={path === file}
        style={{ top: at * rowHeight, height: rowHeight, "--level": level }}
        // The second click of a double click would close the folder again.
        onClick={({ detail }) => detail < 2 && choose(row)}
      >
        <span>{name}</span>
        {!isFolder(path) && <small>{shortSize(computer.disk.state.files.get(path)?.length ?? 0)}</small>}
      </div>
    );
  };
  const first = Math.floor(scrollTop / rowHeight) - SPARE_ROWS;
  const last = Math.ceil((scrollTop + innerHeight) / rowHeight) + SPARE_ROWS;
  const isInPage = (at: number): boolean => at === cursor || (at >= first && at <= last);
  return (
    <div class="file-tree">
      <label class="field">
        <span class="unseen">{say(WORDS.find)}</span>
        <input
          type="search"
          placeholder={say(WORDS.find)}
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setSought(currentTarget.value.trim())}
          onKeyDown={onFieldKey}
        />
      </label>
      {rows.length === 0 && <p role="status">{say(WORDS.none)}</p>}
      <div
        ref={list}
        role="tree"
        aria-label={say(WORDS.tree)}
        aria-activedescendant={CURSOR_ID}
        hidden={rows.length === 0}
        tabIndex={0}
        data-scrolls
        onKeyDown={onKey}
        onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
      >
        <div style={{ height: rows.length * rowHeight }}>
          {rows.flatMap((row, at) => (isInPage(at) ? [item(row, at)] : []))}
        </div>
      </div>
    </div>
  );
}
