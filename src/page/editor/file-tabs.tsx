/** A tab for each of the project's files, and under the code what can be done with the open one. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Pair, useSay } from "../platform/language.ts";
import { freePath } from "../platform/projects/names.ts";
import { nameInProject, pathIn } from "../platform/projects/workspace.ts";
import { useBytes } from "../platform/storage/fetching.ts";
import { Action } from "../widgets/workbench.tsx";
import * as actions from "./actions.ts";
import { attempt, type Desk } from "./desk.ts";
import { EncodingMenu } from "./encoding-menu.tsx";
import type { Question } from "./name-dialog.tsx";
import { WORDS as SHARED } from "./words.ts";

const WORDS = {
  files: ["Files", "文件"],
  newFile: ["New file", "新建文件"],
  rename: ["Rename the file", "重命名文件"],
  duplicate: ["Duplicate the file", "复制文件"],
  download: ["Download", "下载"],
  thisFile: ["This file", "当前文件"],
} satisfies Record<string, Pair>;

interface Props {
  desk: Desk;
  ask(question: Question): void;
}

function freeName({ computer, workspace }: Desk, name: string): string {
  return nameInProject(freePath(computer.disk.state.files, pathIn(workspace.folder, name)));
}

export function FileTabs({ desk, ask }: Props): JSX.Element {
  const say = useSay();
  const { workspace, file, show } = desk;
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const open = strip.current?.querySelector<HTMLElement>("[aria-current]");
    strip.current?.scrollTo({ left: (open?.offsetLeft ?? 0) - strip.current.clientWidth / 2 });
  }, [file]);
  const create = (): void => {
    const use = (name: string): void => actions.createFile(desk, name, new Uint8Array());
    ask({ title: WORDS.newFile, suggestion: freeName(desk, file ? "PART.H" : "MAIN.C"), use });
  };
  return (
    <div class="file-tabs">
      <nav ref={strip} aria-label={say(WORDS.files)}>
        {workspace.tabs.map((path) => (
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

export function FileBar({ desk, ask, path }: Props & { path: string }): JSX.Element {
  const say = useSay();
  const name = nameInProject(path);
  const contents = desk.workspace.files.get(name) ?? new Uint8Array();
  const bytes = useBytes(contents);
  const rename = (): void =>
    ask({ title: WORDS.rename, suggestion: name, use: (chosen) => actions.renameFile(desk, path, chosen) });
  const duplicate = (): void =>
    ask({
      title: WORDS.duplicate,
      suggestion: freeName(desk, name),
      use: (chosen) => actions.createFile(desk, chosen, contents),
    });
  return (
    <fieldset class="row file-bar" aria-label={say(WORDS.thisFile)}>
      <Action run={rename}>{say(SHARED.rename)}</Action>
      <Action run={duplicate}>{say(SHARED.duplicate)}</Action>
      <Action run={() => actions.downloadFile(desk, path)}>{say(WORDS.download)}</Action>
      <Action run={() => attempt(() => actions.deleteFile(desk, path))}>{say(SHARED.remove)}</Action>
      {bytes && <EncodingMenu desk={desk} bytes={bytes} />}
    </fieldset>
  );
}
