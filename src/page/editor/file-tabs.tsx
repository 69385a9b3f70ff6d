/** A tab for each of the project's files, and under the code what can be done with the open one. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { encodingOf } from "../../compiler/encoding.ts";
import { ENCODING_TITLES, encodingNamed } from "../../program/encodings.ts";
import { type Pair, useSay } from "../platform/language.ts";
import { apply, storing } from "../platform/projects/edits.ts";
import { freePath } from "../platform/projects/names.ts";
import { nameInProject, pathIn } from "../platform/projects/workspace.ts";
import { useBytes } from "../platform/storage/fetching.ts";
import { Action } from "../widgets/workbench.tsx";
import * as actions from "./actions.ts";
import { attempt, type Desk } from "./desk.ts";
import type { Question } from "./name-dialog.tsx";
import { WORDS as SHARED } from "./words.ts";

const WORDS = {
  files: ["Files", "文件"],
  newFile: ["New file", "新建文件"],
  rename: ["Rename the file", "重命名文件"],
  duplicate: ["Duplicate the file", "复制文件"],
  download: ["Download", "下载"],
  thisFile: ["This file", "当前文件"],
  encoding: ["Encoding", "编码"],
  guessed: ["{0} (guessed)", "{0}（自动判断）"],
  marked: ["{0} (by its byte order mark)", "{0}（依据文件的 BOM）"],
} satisfies Record<string, Pair>;

/** In the list of encodings: the file has a mark, which counts for more than the project's choice. */
const BY_MARK = "mark";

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

/** Choosing an encoding changes how the project's bytes are read, and none of the bytes. */
function EncodingChooser({ desk: { computer, workspace }, bytes }: { desk: Desk; bytes: Uint8Array }): JSX.Element {
  const say = useSay();
  const named = workspace.stored.encoding;
  const guessed = encodingOf(bytes);
  const choose = (encoding: string): void =>
    attempt(() => apply(computer.disk, storing(workspace, { encoding: encoding || undefined })));
  const read = encodingOf(bytes, named);
  const isByMark = named !== undefined && read !== encodingNamed(named);
  const choices = new Set([...ENCODING_TITLES.keys(), ...(named ? [named] : [])]);
  return (
    <label class="field">
      <span class="unseen">{say(WORDS.encoding)}</span>
      <select
        title={say(WORDS.encoding)}
        value={isByMark ? BY_MARK : (named ?? "")}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{say(WORDS.guessed, ENCODING_TITLES.get(guessed) ?? guessed)}</option>
        {isByMark && (
          <option value={BY_MARK} disabled>
            {say(WORDS.marked, ENCODING_TITLES.get(read) ?? read)}
          </option>
        )}
        {Array.from(choices, (encoding) => (
          <option key={encoding} value={encoding}>
            {ENCODING_TITLES.get(encoding) ?? encoding}
          </option>
        ))}
      </select>
    </label>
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
      {bytes && <EncodingChooser desk={desk} bytes={bytes} />}
    </fieldset>
  );
}
