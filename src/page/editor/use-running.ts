/** Starts the project's program on the page's computer, and knows what became of it. */
import { useEffect } from "preact/hooks";
import type { ProjectOptions } from "../../program/project.ts";
import type { Session } from "../session/session.ts";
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
}

/** The next worker is made ready once the program in this one has had the processor for its start. */
const WARM_UP_DELAY_MS = 400;

function runStateOf({ state, failure, isRunning }: Session): RunState {
  if (failure) return "failed";
  if (isRunning) return "running";
  return state.name === "stopped" ? "stopped" : "ended";
}

/** `compiles` is what the compiler last found of the project as it is now. */
export function useRunning(editor: EditorContext, compiles: boolean): Running {
  const { computer, workspace, program } = editor;
  const { session } = computer;
  const isOwn = session.hasStarted && runningFolder(computer.router.state) === workspace.folder;
  const isMended = session.failure?.kind === "build" && compiles;

  useEffect(() => {
    const timer = setTimeout(() => program && computer.warmUp(program), WARM_UP_DELAY_MS);
    return (): void => clearTimeout(timer);
  }, [computer, workspace.folder, session.runs]);

  const start = (options: ProjectOptions): void => {
    if (!program) return;
    session.start({ program: { ...program, ...options } });
    focusScreen();
    // On a phone the screen is below the code.
    document.getElementById(SCREEN_ID)?.scrollIntoView({ block: "nearest" });
  };
  return {
    state: isOwn && !isMended ? runStateOf(session) : "idle",
    run: (): void => start({}),
    runWith: (options): void => {
      setOptions(editor, options);
      start(options);
    },
  };
}
