/** Starts and stops the project's program on the page's computer, and knows what became of it. */
import { useEffect, useState } from "preact/hooks";
import type { ProjectOptions } from "../../program/project.ts";
import type { Status } from "../session/computer.ts";
import { focusScreen, SCREEN_ID } from "../widgets/focus.ts";
import { type EditorContext, runningFolder } from "./editor-context.ts";
import { setOptions } from "./options.tsx";

/** "idle" means that the computer has some other program, or none. */
export type RunState = "idle" | "running" | "stopped" | "ended" | "failed";

export interface Running {
  state: RunState;
  run(): void;
  /** Stores these options in the project, and runs it with them. */
  runWith(options: ProjectOptions): void;
  stop(): void;
}

/** The next worker is made ready once the program in this one has had the processor for its start. */
const WARM_UP_DELAY_MS = 400;

function stateOf({ stopped, crash, runs }: Status, stoppedRun: number | undefined): RunState {
  if (crash !== undefined) return "failed";
  if (!stopped) return "running";
  return stoppedRun === runs ? "stopped" : "ended";
}

/** `compiles` is what the compiler last found of the project as it is now. */
export function useRunning(editor: EditorContext, compiles: boolean): Running {
  const { computer, workspace, program } = editor;
  const status = computer.status.value;
  const [stoppedRun, setStoppedRun] = useState<number>();
  const isOwn = computer.hasStarted && runningFolder(computer.router.state) === workspace.folder;
  const isMended = status.crash !== undefined && status.unbuilt && compiles;

  useEffect(() => {
    const timer = setTimeout(() => program && computer.warmUp(program), WARM_UP_DELAY_MS);
    return (): void => clearTimeout(timer);
  }, [computer, workspace.folder, status.runs]);

  const start = (options: ProjectOptions): void => {
    if (!program) return;
    computer.start({ program: { ...program, ...options } });
    focusScreen();
    // On a phone the screen is below the code.
    document.getElementById(SCREEN_ID)?.scrollIntoView({ block: "nearest" });
  };
  return {
    state: isOwn && !isMended ? stateOf(status, stoppedRun) : "idle",
    run: (): void => start({}),
    runWith: (options): void => {
      setOptions(editor, options);
      start(options);
    },
    stop: (): void => {
      if (!isOwn || status.stopped) return;
      setStoppedRun(status.runs);
      computer.halt();
    },
  };
}
