/** The debugger, in the monitor's place beside the code: the screen, the steps, the variables and the calls. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { decodeSource } from "../../../compiler/encoding.ts";
import type { Snapshot } from "../../../debugger/snapshot.ts";
import { isNameOf, type Site } from "../../../program/probe.ts";
import { usePlayer } from "../../debugger/use-player.ts";
import { currentLanguage, type Pair, say } from "../../platform/language.ts";
import { spelledOn } from "../../projects/names.ts";
import type { DebugStart } from "../../session/session.ts";
import type { ProgramTape } from "../../session/tape-recorder.ts";
import { focusScreen, SCREEN_ID } from "../../widgets/focus.ts";
import { Scroller } from "../../widgets/workbench.tsx";
import type { EditorContext } from "../editor-context.ts";
import { useShortcuts } from "../use-shortcuts.ts";
import { BreakpointList } from "./breakpoint-list.tsx";
import { CallStack } from "./call-stack.tsx";
import { Controls } from "./controls.tsx";
import type { DebuggerProps } from "./debug-buttons.tsx";
import { DebugController } from "./debug-controller.ts";
import { DebugScreen } from "./debug-screen.tsx";
import type { Pointer } from "./gutter.ts";
import { watchesOf } from "./saved-breakpoints.ts";
import { codeOn, isEditedSince, pathOnDisk } from "./start.ts";
import { type Phase, phaseOf, statusOf } from "./status.ts";
import { useKeptFiles } from "./use-kept-files.ts";
import { Variables, valuesNamedIn } from "./variables.tsx";
import "./debugger.css";
import { readBytes } from "../../../../bios/contents.ts";

const WORDS = {
  variables: ["Variables", "变量"],
  calls: ["Calls and breakpoints", "调用和断点"],
} satisfies Record<string, Pair>;

const POINTING: readonly Phase[] = ["waiting", "paused", "fault"];

/** The line of the chosen call, in the file on the disk. */
function pointerOf(
  editor: EditorContext,
  run: DebugStart,
  { inspection, mishap }: Snapshot,
  frame: number,
): Pointer | undefined {
  const site = (frame === 0 && mishap?.site) || inspection?.frames.at(frame)?.site;
  const [name, bytes] = [...codeOn(run.tape)].find(([path]) => site && isNameOf(site.file, path)) ?? [];
  const path = name && spelledOn(editor.computer.disk.state.files, pathOnDisk(run, name));
  if (!inspection || !site || !bytes || !path) return undefined;
  const code = decodeSource(readBytes(bytes), editor.workspace.stored.encoding).split("\n")[site.line - 1] ?? "";
  const innermost = mishap ? "fault" : "next";
  return { path, line: site.line, kind: frame === 0 ? innermost : "caller", values: valuesNamedIn(code, inspection) };
}

/** A line on the disk, as the run names it. */
function inRun<Line extends Site>(run: DebugStart, site: Line): Line {
  const file = [...codeOn(run.tape).keys()].find((path) => pathOnDisk(run, path) === site.file);
  return { ...site, file: file ?? site.file };
}

function hasInputAfter({ keys, mouse }: ProgramTape, ms: number): boolean {
  return [keys, mouse].some((track) => (track?.at(-1)?.[0] ?? 0) > ms);
}

export function DebugPanel({ editor, debugging, start }: DebuggerProps & { start: DebugStart }): JSX.Element {
  const language = currentLanguage();
  const { computer, workspace } = editor;
  const player = usePlayer(computer);
  const controller = useMemo(() => new DebugController(player), [player]);
  const { snapshot, seeking, error } = player.state;
  const { query, stopReason } = controller.state;
  const watchField = useRef<HTMLInputElement>(null);

  const loaded = useRef<DebugStart>();
  const run = { ...start, tape: (loaded.current === start && player.tape) || start.tape };
  const options = JSON.stringify(workspace.stored);
  const startOptions = useMemo(() => options, [start]);
  const isOutdated = options !== startOptions || isEditedSince(run, computer.disk.state.files);
  const phaseOfRun = (): Phase => {
    if (error !== undefined) return "failed";
    if (isOutdated) return "outdated";
    return snapshot && !seeking ? phaseOf(snapshot) : "seeking";
  };
  const phase = phaseOfRun();

  // The lines of an edited file are not the run's, so its breakpoints are held back.
  const breakpoints = debugging.breakpoints.map((breakpoint) => inRun(run, breakpoint));
  useLayoutEffect(() => {
    if (isOutdated) controller.pause();
    else controller.setBreakpoints(breakpoints);
  }, [JSON.stringify(breakpoints), isOutdated]);
  const watches = watchesOf(workspace.folder);
  useLayoutEffect(() => controller.look({ watches }), [watches.join("\n")]);
  useKeptFiles(player, computer.disk, start);
  useLayoutEffect(() => {
    loaded.current = start;
    controller.load(start, computer.disk.state);
    focusScreen();
  }, [start]);

  const told = useRef("");
  useLayoutEffect(() => {
    if (phase === "seeking") return;
    const isPointing = snapshot !== undefined && POINTING.includes(phase);
    const pointer = isPointing ? pointerOf(editor, run, snapshot, query.frame) : undefined;
    const fault = phase === "fault" ? statusOf(phase, snapshot, undefined, false) : undefined;
    const resume = (): void => {
      focusScreen();
      controller.forward("run");
    };
    const finding = { pointer, fault, resume: phase === "paused" ? resume : undefined };
    // A pointer that is the same again must not scroll the code.
    const key = JSON.stringify([phase, pointer, fault, snapshot?.serial]);
    if (key !== told.current) debugging.setFinding(finding);
    told.current = key;
  }, [snapshot, phase, language]);
  // Each move shows the file that it ends in. The focus stays, so that a key meant for a game does not edit it.
  const { pointer } = debugging.finding;
  useEffect(() => {
    if (pointer && pointer.path !== editor.file) computer.router.replace({ file: pointer.path });
  }, [pointer]);
  // On a phone the code and the screen are not in sight together.
  const runsFreely = player.state.order.go === "run";
  useEffect(() => {
    const needsScreen = phase === "waiting" || (phase === "running" && runsFreely);
    const hasJumped = phase === "fault" || (phase === "paused" && (runsFreely || stopReason?.kind === "pixel"));
    if (phase === "waiting") focusScreen();
    if (needsScreen) document.getElementById(SCREEN_ID)?.scrollIntoView({ block: "nearest" });
    if (hasJumped) debugging.view.current?.dom.scrollIntoView({ block: "nearest" });
  }, [phase]);

  const watchWord = (): void => {
    const state = debugging.view.current?.state;
    const { empty, head = 0 } = state?.selection.main ?? {};
    const range = empty ? state?.wordAt(head) : state?.selection.main;
    if (!watchField.current) return;
    watchField.current.value = (range && state?.sliceDoc(range.from, range.to)) ?? "";
    watchField.current.focus();
  };
  useShortcuts({ "Ctrl+F7": watchWord });

  const inspection = phase === "outdated" || phase === "failed" ? undefined : snapshot?.inspection;
  const cursor = (): Site | undefined => {
    const site = debugging.cursor();
    return site && inRun(run, site);
  };
  return (
    <div class="debugger">
      <DebugScreen player={player} onChoose={isOutdated ? undefined : (picked) => controller.goToMaker(picked)} />
      <Controls
        controller={controller}
        phase={phase}
        canGoBack={seeking || snapshot?.previousLine !== undefined}
        hasBreakpoints={breakpoints.length > 0}
        cursor={cursor}
        restart={debugging.begin}
      >
        {statusOf(phase, snapshot, stopReason, hasInputAfter(run.tape, snapshot?.ms ?? 0))}
      </Controls>
      <div class="inspection">
        <Scroller label={say(WORDS.variables)}>
          <Variables
            controller={controller}
            inspection={inspection}
            folder={workspace.folder}
            watchField={watchField}
          />
        </Scroller>
        <Scroller label={say(WORDS.calls)}>
          {inspection && inspection.depth > 0 && <CallStack controller={controller} inspection={inspection} />}
          <BreakpointList editor={editor} debugging={debugging} views={inspection && snapshot?.breakpoints} />
        </Scroller>
      </div>
    </div>
  );
}
