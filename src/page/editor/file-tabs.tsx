/** The tabs over the code, and under it what can be done with the open file. */

import { redo, undo } from "@codemirror/commands";
import type { Command, EditorView } from "@codemirror/view";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { folderOf } from "../../../bios/disk.ts";
import { isSourceOrHeader } from "../../program/file-kinds.ts";
import { type Pair, say } from "../platform/language.ts";
import { freePath } from "../projects/names.ts";
import { nameInProject, pathIn } from "../projects/workspace.ts";
import { useBytes } from "../storage/fetching.ts";
import { useShowsTouchKeys } from "../widgets/hooks.ts";
import { Action } from "../widgets/workbench.tsx";
import * as actions from "./actions.ts";
import { attempt, type EditorContext } from "./editor-context.ts";
import { EncodingMenu } from "./encoding-menu.tsx";
import { focusCode, type Question } from "./name-dialog.tsx";
import { WORDS as SHARED } from "./words.ts";

const WORDS = {
  files: ["Files", "文件"],
  newFile: ["New file", "新建文件"],
  rename: ["Rename the file", "重命名文件"],
  duplicate: ["Duplicate the file", "复制文件"],
  download: ["Download", "下载"],
  undo: ["Undo", "撤销"],
  redo: ["Redo", "重做"],
  thisFile: ["This file", "当前文件"],
} satisfies Record<string, Pair>;

interface Props {
  editor: EditorContext;
  ask(question: Question): void;
}

function freeName({ computer, workspace }: EditorContext, name: string): string {
  return nameInProject(freePath(computer.disk.state.files, pathIn(workspace.folder, name)));
}

interface TabsProps extends Props {
  tabs: readonly string[];
  /** What stands before the tabs. */
  children: ComponentChildren;
}

export function FileTabs({ editor, ask, tabs, children }: TabsProps): JSX.Element {
  const { file, show } = editor;
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const open = strip.current?.querySelector<HTMLElement>("[aria-current]");
    if (open) strip.current?.scrollTo({ left: open.offsetLeft + (open.offsetWidth - strip.current.clientWidth) / 2 });
  }, [file]);
  const create = (): void => {
    const use = (name: string): void => actions.createFile(editor, name, new Uint8Array());
    const suggestion = freeName(editor, file ? `${folderOf(nameInProject(file))}PART.H` : "MAIN.C");
    ask({ title: WORDS.newFile, suggestion, use });
  };
  return (
    <div class="file-tabs">
      {children}
      <nav ref={strip} aria-label={say(WORDS.files)}>
        {tabs.map((path) => (
          <button key={path} type="button" aria-current={path === file || undefined} onClick={() => show(path)}>
            {nameInProject(path)}
          </button>
        ))}
      </nav>
      <button type="button" title={say(WORDS.newFile)} aria-label={say(WORDS.newFile)} onClick={create}>
        +
      </button>
    </div>
  );
}

/** A phone's keyboard has no Ctrl+Z. */
function UndoButtons({ view }: { view: RefObject<EditorView> }): JSX.Element {
  const button = (label: Pair, command: Command): JSX.Element => (
    <button
      type="button"
      class="button undo"
      // The focus stays in the code, so the keyboard stays open.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => view.current && command(view.current)}
    >
      {say(label)}
    </button>
  );
  return (
    <>
      {button(WORDS.undo, undo)}
      {button(WORDS.redo, redo)}
    </>
  );
}

export function FileBar({
  editor,
  ask,
  path,
  view,
  children,
}: Props & { path: string; view: RefObject<EditorView>; children: ComponentChildren }): JSX.Element {
  const name = nameInProject(path);
  const contents = editor.workspace.files.get(name) ?? new Uint8Array();
  const bytes = useBytes(contents);
  const isTouched = useShowsTouchKeys();
  const remove = (): void => {
    attempt(() => actions.deleteFile(editor, path));
    if (!isTouched) setTimeout(focusCode);
  };
  const rename = (): void =>
    ask({ title: WORDS.rename, suggestion: name, use: (chosen) => actions.renameFile(editor, path, chosen) });
  const duplicate = (): void =>
    ask({
      title: WORDS.duplicate,
      suggestion: freeName(editor, name),
      use: (chosen) => actions.createFile(editor, chosen, contents, path),
    });
  return (
    <fieldset class="row file-bar" aria-label={say(WORDS.thisFile)}>
      {children}
      {isTouched && <UndoButtons view={view} />}
      <Action run={rename}>{say(SHARED.rename)}</Action>
      <Action run={duplicate}>{say(SHARED.duplicate)}</Action>
      <Action run={() => actions.downloadFile(editor, path)}>{say(WORDS.download)}</Action>
      <Action run={remove}>{say(SHARED.remove)}</Action>
      {bytes && isSourceOrHeader(path) && <EncodingMenu editor={editor} bytes={bytes} />}
    </fieldset>
  );
}
