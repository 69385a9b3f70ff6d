/** Among the project's options: which program it is, where that starts, and where its author kept it. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { folderOf, ROOT } from "../../../bios/disk.ts";
import { HOME_PATTERN } from "../../program/project.ts";
import type { ProjectFile } from "../../program/project-file.ts";
import { fileOf, findPrograms, programNamed } from "../../project/programs.ts";
import { type Pair, say } from "../platform/language.ts";
import type { Workspace } from "../projects/workspace.ts";
import type { EditorContext } from "./editor-context.ts";
import { takeProgram } from "./program-choice.ts";

const WORDS = {
  program: ["Program", "程序"],
  start: ["Starts in", "启动文件夹"],
  own: ["The project's folder", "项目文件夹"],
  home: ["Its author's folder", "作者的项目路径"],
  homeRule: ["Type a folder of drive C:, such as C:\\CODE.", "请输入 C: 盘上的文件夹，例如 C:\\CODE。"],
} satisfies Record<string, Pair>;

function foldersOf({ files, stored }: Workspace): string[] {
  const folders = new Set<string>();
  for (const path of [...files.keys(), `${stored.start ?? ROOT}.`]) {
    for (let folder = folderOf(path); folder !== ROOT; folder = folderOf(folder)) folders.add(folder);
  }
  return [...folders].sort();
}

/** Only a folder that came with several programs has this choice. In any other, the open file says which is run. */
function ProgramField({ editor: { computer, workspace } }: { editor: EditorContext }): JSX.Element | null {
  const { code, stored, folder, found } = workspace;
  const programs = useMemo(() => (stored.sources ? findPrograms(code) : found), [workspace]);
  if (programs.length < 2) return null;
  const chosen = programNamed(programs, stored.main ?? "") ?? programs[0];
  return (
    <label class="field">
      {say(WORDS.program)}
      <select
        value={fileOf(chosen, programs)}
        onChange={({ currentTarget }) => takeProgram(computer, folder, currentTarget.value)}
      >
        {programs.map((program) => (
          <option key={fileOf(program, programs)}>{fileOf(program, programs)}</option>
        ))}
      </select>
    </label>
  );
}

export function PlaceOptions({ editor, set }: { editor: EditorContext; set(changes: ProjectFile): void }): JSX.Element {
  const { workspace } = editor;
  const { main, start = ROOT, home } = workspace.stored;
  const folders = foldersOf(workspace);
  const setHome = (input: HTMLInputElement): void => {
    const typed = input.value.trim();
    input.setCustomValidity(typed === "" || HOME_PATTERN.test(typed) ? "" : say(WORDS.homeRule));
    if (input.reportValidity()) set({ home: typed || undefined });
  };
  return (
    <>
      {main !== undefined && <ProgramField editor={editor} />}
      {folders.length > 0 && (
        <label class="field">
          {say(WORDS.start)}
          <select value={start} onChange={({ currentTarget }) => set({ start: currentTarget.value })}>
            <option value={ROOT}>{say(WORDS.own)}</option>
            {folders.map((folder) => (
              <option key={folder}>{folder}</option>
            ))}
          </select>
        </label>
      )}
      {(folders.length > 0 || home !== undefined) && (
        <label class="field">
          {say(WORDS.home)}
          <input key={home} size={12} defaultValue={home} onChange={({ currentTarget }) => setHome(currentTarget)} />
        </label>
      )}
    </>
  );
}
