/** The row over the code: which project, running and sharing it, and a menu for the rest. */
import type { ComponentChildren, JSX } from "preact";
import { type Pair, say } from "../platform/language.ts";
import { foundAs, LOOSE, nameInProject, projectFolders } from "../projects/workspace.ts";
import { Action } from "../widgets/workbench.tsx";
import { type EditorContext, openPath } from "./editor-context.ts";
import { MoreMenu } from "./more-menu.tsx";
import { SHARE } from "./share-dialog.tsx";
import { WORDS as SHARED } from "./words.ts";

const WORDS = {
  project: ["Project", "当前项目"],
  run: ["Run", "运行"],
  runOne: ["Run {0}", "运行 {0}"],
  stop: ["Stop", "停止"],
} satisfies Record<string, Pair>;

interface Props {
  editor: EditorContext;
  onRun(): void;
  /** Absent while there is nothing to stop. */
  onStop?(): void;
  onProjects(): void;
  onShare(): void;
  /** More buttons, after Stop. */
  children?: ComponentChildren;
}

export function Toolbar({ editor, onRun, onStop, onProjects, onShare, children }: Props): JSX.Element {
  const { computer, workspace, program } = editor;
  const isOneOfSeveral = program !== undefined && workspace.programs.length > 1;
  const main = foundAs(workspace, program)?.main ?? nameInProject(program?.sources[0] ?? "");
  return (
    <div class="row toolbar">
      <label class="field">
        <span class="unseen">{say(WORDS.project)}</span>
        <select
          value={workspace.folder}
          onChange={({ currentTarget }) => openPath(computer, `${currentTarget.value}/`)}
        >
          {[...new Set([...projectFolders(computer.disk.state.files), workspace.folder])].map((folder) => (
            <option key={folder} value={folder}>
              {folder === LOOSE ? say(SHARED.loose) : folder}
            </option>
          ))}
        </select>
      </label>
      <Action run={onProjects}>{say(SHARED.projects)}</Action>
      <button type="button" class="button run" title="Ctrl+F9, Ctrl+Enter" disabled={!program} onClick={onRun}>
        {isOneOfSeveral ? say(WORDS.runOne, main) : say(WORDS.run)}
      </button>
      <Action run={() => onStop?.()} disabled={!onStop} title="Ctrl+F2">
        {say(WORDS.stop)}
      </Action>
      {children}
      <span class="spacer" />
      <Action run={onShare}>{say(SHARE)}</Action>
      <MoreMenu editor={editor} />
    </div>
  );
}
