/** The editor's way to assignments: a button, and a pane that is loaded when it is first wanted. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Pair, say } from "../../platform/language.ts";
import type { Computer } from "../../session/computer.ts";
import { ALL_ASSIGNMENTS } from "../../session/route.ts";
import { useModule } from "../../widgets/hooks.ts";
import { Action } from "../../widgets/workbench.tsx";
import type { EditorContext } from "../editor-context.ts";
import { PROGRESS_FILE } from "./progress.ts";

const ASSIGNMENTS_WORD: Pair = ["Assignments", "作业"];

/** The pane is up while the address names an assignment, or the project answers one. */
export function useAssignmentPane(
  { router }: Computer,
  editor: EditorContext | undefined,
): { button: JSX.Element; pane: JSX.Element | undefined } {
  const folder = editor?.workspace.folder;
  const [closedIn, setClosedIn] = useState<string>();
  const isAnswer = editor?.workspace.files.has(PROGRESS_FILE) === true;
  const isUp = router.state.assignment !== undefined || (isAnswer && closedIn !== folder);
  const loaded = useModule(isUp, () => import("./pane.tsx"));
  const toggle = (): void => {
    setClosedIn(isUp ? folder : undefined);
    router.replace({ assignment: isUp || isAnswer ? undefined : ALL_ASSIGNMENTS });
  };
  const button = (
    <Action run={toggle} pressed={isUp}>
      {say(ASSIGNMENTS_WORD)}
    </Action>
  );
  return { button, pane: editor && isUp && loaded ? <loaded.Pane editor={editor} /> : undefined };
}
