/** The debugger's part in the editor before its own code is loaded: breakpoints, and the ways to start it. */
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { bytesInMemory } from "../../../../bios/contents.ts";
import { decodeSource } from "../../../compiler/encoding.ts";
import type { Breakpoint } from "../../../debugger/breakpoints.ts";
import type { Go } from "../../../debugger/order.ts";
import type { Site } from "../../../program/probe.ts";
import type { Project } from "../../../program/project.ts";
import { spelledOn } from "../../projects/names.ts";
import { isCode, projectOf } from "../../projects/workspace.ts";
import type { ProgramTape } from "../../session/tape-recorder.ts";
import { attempt, type EditorContext } from "../editor-context.ts";
import type { Running } from "../use-running.ts";
import { useShortcuts } from "../use-shortcuts.ts";
import { RUN_IS_OVER } from "./debugged-files.ts";
import {
  debuggerExtension,
  type Pointer,
  scrollToLine,
  showBreakpoints,
  showPointer,
  toggleBreakpoint,
} from "./gutter.ts";
import { breakpointsOf, relocate, saveBreakpoints } from "./saved-breakpoints.ts";
import { freshStart, isEditedSince, pathOnDisk, projectOn, recordedStart, type Start } from "./start.ts";
import { keepDebuggedFiles } from "./use-kept-files.ts";

/** What the debugger says of the code. */
export interface Finding {
  pointer?: Pointer;
  /** The message of a fault. */
  fault?: string;
  /** Lets the program go on, if it is paused. */
  resume?(): void;
}

export interface Debugging {
  /** How the debugger was started, while it is up. */
  start: Start | undefined;
  /** Those of the open project. */
  breakpoints: readonly Breakpoint[];
  finding: Finding;
  setFinding(finding: Finding): void;
  /** For the code's editor. */
  extension: Extension;
  view: RefObject<EditorView>;
  /** The line that the cursor is in. */
  cursor(): Site | undefined;
  /** Starts the program afresh. By default it runs to a breakpoint, or if there is none stands at its first line. */
  begin(go?: Go): void;
  /** Goes to where the ordinary run is now, or to its fault. Absent if there is no such run of the present code. */
  takeUpRun: (() => void) | undefined;
  /** As in Turbo C, Run goes on from a pause, and stops at breakpoints. Absent where an ordinary run will do. */
  run: (() => void) | undefined;
  end(): void;
}

/** A file may have changed in another view or another tab, or have been replaced. */
function useRelocatedBreakpoints({ computer, workspace }: EditorContext): void {
  const { files } = computer.disk.state;
  useLayoutEffect(() => {
    for (const path of workspace.tabs.filter((each) => breakpointsOf(each).length > 0)) {
      const bytes = bytesInMemory(files.get(path));
      if (!bytes) continue;
      const text = decodeSource(bytes, workspace.stored.encoding);
      saveBreakpoints(path, relocate(text.split("\n"), breakpointsOf(path)));
    }
  }, [files, workspace.folder]);
}

function useGutter(
  { file = "", computer }: EditorContext,
  pointer: Pointer | undefined,
): Pick<Debugging, "extension" | "view"> {
  const view = useRef<EditorView>(null);
  const extension = useMemo(() => (isCode(file) ? debuggerExtension(file) : []), [file]);
  const list = breakpointsOf(file);
  const here = pointer?.path === file ? pointer : undefined;
  useLayoutEffect(() => {
    view.current?.dispatch({ effects: [showBreakpoints.of(list), showPointer.of(here)] });
  }, [extension, JSON.stringify(list), here, computer.disk.state.files]);
  // By then the editor has put back the place that it had in this file.
  useEffect(() => {
    if (here) requestAnimationFrame(() => view.current && scrollToLine(view.current, here.line));
  }, [here]);
  return { extension, view };
}

/** `onBegin` is to stop whatever else is on the screen. */
export function useDebugging(editor: EditorContext, running: Running, onBegin: () => void): Debugging {
  const { computer, workspace, file, program } = editor;
  const { router, disk, tape } = computer;
  useRelocatedBreakpoints(editor);
  const [session, setSession] = useState<{ start: Start; folder: string }>();
  const [finding, setFinding] = useState<Finding>({});
  const start = session?.folder === workspace.folder ? session.start : undefined;
  const { extension, view } = useGutter(editor, start && finding.pointer);
  const breakpoints = workspace.tabs.flatMap((path) =>
    breakpointsOf(path).map(({ line, condition }) => ({ file: path, line, condition })),
  );

  const open = (next: Start, folder: string = workspace.folder): void => {
    onBegin();
    setFinding({});
    setSession({ start: next, folder });
  };
  const cursor = (): Site | undefined => {
    const state = view.current?.state;
    return file && state ? { file, line: state.doc.lineAt(state.selection.main.head).number } : undefined;
  };
  const begin = (go: Go = breakpoints.length > 0 ? "run" : "line"): void => {
    if (program) open(freshStart(computer, program, { go, cursor: cursor() }));
  };
  const { crash, faulted, runs } = computer.status.value;
  const hasRun = running.state !== "idle" && (crash === undefined || faulted);
  const canTakeUp = hasRun && tape !== undefined && !isEditedSince({ tape }, disk.state.files);
  const takeUpRun = (): void => {
    const isOver = faulted || running.state === "ended";
    const { tape: soFar } = computer;
    if (soFar)
      open({ tape: soFar, order: { go: isOver ? "run" : "pause" }, keptUntil: isOver ? RUN_IS_OVER : soFar.end });
  };

  // An address of the Learn view has named a user's program, or a tape of one.
  const handed = router.state.debug;
  const openHanded = (given: Project | ProgramTape): void => {
    router.replace({ debug: undefined });
    const next = "keys" in given ? recordedStart(computer, given) : freshStart(computer, given, { go: "line" });
    const main = spelledOn(disk.state.files, pathOnDisk(next, projectOn(next.tape).sources[0]));
    if (main) router.replace({ file: main });
    open(next, main ? projectOf(main) : workspace.folder);
  };
  // The editor first puts a file of its own choice into the address, and would undo an earlier change.
  const isSettled = router.state.file === (file ?? `${workspace.folder}/`);
  useEffect(() => {
    const timer = handed && isSettled ? setTimeout(() => attempt(() => openHanded(handed))) : undefined;
    return (): void => clearTimeout(timer);
  }, [handed, isSettled]);
  useEffect(() => {
    if (!start) setSession(undefined);
  }, [workspace.folder]);
  // Something else, such as a dropped file, has started an ordinary run.
  useEffect(() => {
    if (running.state === "running") setSession(undefined);
  }, [runs]);

  const toggle = (): void => {
    if (file && isCode(file) && view.current)
      toggleBreakpoint(file, view.current, view.current.state.selection.main.head);
  };
  const starters = { F7: () => begin("line"), F8: () => begin("line"), F4: () => begin("cursor") };
  // Many a program has a menu on F1 to F4.
  useShortcuts({ "Ctrl+F8": toggle, ...(!start && starters) }, running.state === "running" ? ["F4"] : []);
  return {
    start,
    breakpoints,
    finding: start ? finding : {},
    setFinding,
    extension,
    view,
    cursor,
    begin,
    takeUpRun: canTakeUp ? takeUpRun : undefined,
    run: (start && finding.resume) ?? (breakpoints.length > 0 ? () => begin() : undefined),
    end: (): void => {
      keepDebuggedFiles();
      setSession(undefined);
    },
  };
}
