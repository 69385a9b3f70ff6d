/** The editor: a project's code on one side, and on the other the same machine and disk as the Play view's. */

import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { isSourceOrHeader } from "../../project/code.ts";
import { COMMON } from "../platform/common-words.ts";
import { type Pair, say, useSay } from "../platform/language.ts";
import { notify } from "../platform/notices.ts";
import type { Computer } from "../session/computer.ts";
import { CodeEditor, type Position } from "../widgets/code/code-editor.tsx";
import { useFindings } from "../widgets/code/use-findings.ts";
import { Link } from "../widgets/link.tsx";
import { TouchKeys } from "../widgets/touch-keys.tsx";
import { Workbench } from "../widgets/workbench.tsx";
import { useAssignmentPane } from "./assignment/use-pane.tsx";
import { BreakpointList } from "./debugger/breakpoint-list.tsx";
import { DebugButton, Debugger, FaultMessage, faultOf, TakeUpButton } from "./debugger/entrances.tsx";
import { useDebugging } from "./debugger/use-debugging.ts";
import type { Desk } from "./desk.ts";
import { type Example, ExampleScreen } from "./example-screen.tsx";
import { FileBar } from "./file-tabs.tsx";
import { DataFile } from "./files/data-file.tsx";
import { FileArea } from "./files/file-area.tsx";
import { goTo, Messages } from "./messages.tsx";
import { focusCode, NameDialog, type Question } from "./name-dialog.tsx";
import { Options } from "./options.tsx";
import { printInstead } from "./printout.tsx";
import { ProjectsDialog } from "./projects-dialog.tsx";
import { RunScreen } from "./run-screen.tsx";
import { ShareDialog } from "./share-dialog.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useDesk } from "./use-desk.ts";
import { useRunning } from "./use-running.ts";
import { useShortcuts } from "./use-shortcuts.ts";
import "./editor.css";

const SAVES_ITSELF: Pair = [
  "Every change is saved at once, on the disk in this browser. Download keeps a copy elsewhere.",
  "每次修改都会立即保存到本浏览器中的磁盘上。如需另存，请用“下载”。",
];

/** The dialog that is up. A question asks for a name. */
type Popup = "projects" | "share" | Question | undefined;

function usePrinting({ workspace }: Desk): void {
  const latest = useRef(workspace);
  latest.current = workspace;
  useEffect(() => {
    const ending = new AbortController();
    printInstead(() => latest.current, ending.signal);
    return (): void => ending.abort();
  }, []);
}

function Editor({ desk, reveal }: { desk: Desk; reveal: Position | undefined }): JSX.Element {
  const { computer, workspace, file, program } = desk;
  const { diagnostics, suggestedDelayDivisor } = useFindings(program, computer.disk.state.files) ?? {};
  const running = useRunning(desk, diagnostics?.every(({ severity }) => severity !== "error") === true);
  const [popup, setPopup] = useState<Popup>();
  const [example, setExample] = useState<Example>();
  const [isEnlarged, setEnlarged] = useState(false);
  const closePopup = (): void => setPopup(undefined);
  usePrinting(desk);

  const clearScreen = (): void => {
    running.stop();
    setExample(undefined);
  };
  const debugging = useDebugging(desk, running, clearScreen);
  const fault = faultOf({ desk, debugging });
  const runPlainly = (): void => {
    debugging.end();
    setExample(undefined);
    running.run();
  };
  const run = debugging.run ?? runPlainly;
  const stop = (): void => {
    clearScreen();
    debugging.end();
    setEnlarged(false);
    setTimeout(focusCode);
  };
  const stopLatest = useRef(stop);
  stopLatest.current = (): void => {
    clearScreen();
    debugging.end();
  };
  const showExample = useCallback((name: string, source: string): void => {
    stopLatest.current();
    setExample({ name, source });
  }, []);
  useShortcuts({
    "Ctrl+F9": run,
    "Ctrl+Enter": run,
    "Ctrl+F2": stop,
    "Alt+F5": () => setEnlarged(!isEnlarged),
    "Ctrl+S": () => notify("editor", { text: () => say(SAVES_ITSELF) }),
  });

  // As in Turbo C, a program that does not compile leaves the cursor at its first error.
  const firstError = running.state === "failed" ? diagnostics?.find(({ severity }) => severity === "error") : undefined;
  const { runs } = computer.status.state;
  const runShown = useRef<number>();
  useEffect(() => {
    if (!firstError || runShown.current === runs) return;
    runShown.current = runs;
    setEnlarged(false);
    goTo(desk, firstError);
  }, [firstError, runs]);
  useEffect(() => {
    if (running.state !== "running" && !matchMedia("(pointer: coarse)").matches) focusCode();
  }, [workspace.folder]);

  const showsMonitor = !example && !debugging.start;
  return (
    <>
      <div class="column writing" hidden={isEnlarged} data-keeps-focus>
        <Toolbar
          desk={desk}
          onRun={run}
          onStop={running.state === "running" || example || debugging.start ? stop : undefined}
          onProjects={() => setPopup("projects")}
          onShare={() => setPopup("share")}
        >
          <DebugButton desk={desk} debugging={debugging} />
        </Toolbar>
        <FileArea key={workspace.folder} desk={desk} ask={setPopup}>
          {file && !isSourceOrHeader(file) && (
            <DataFile key={file} desk={desk} path={file} reveal={reveal} viewRef={debugging.view} />
          )}
          {file && isSourceOrHeader(file) && (
            <CodeEditor
              disk={computer.disk}
              file={file}
              encoding={workspace.stored.encoding}
              diagnostics={diagnostics}
              reveal={reveal}
              onExample={showExample}
              extensions={debugging.extension}
              viewRef={debugging.view}
            />
          )}
          {/* With a bar of its own for each file, a double click on Delete cannot reach the next. */}
          {file && <FileBar key={`bar ${file}`} desk={desk} ask={setPopup} path={file} view={debugging.view} />}
        </FileArea>
        <Messages
          desk={desk}
          diagnostics={diagnostics}
          fault={fault && <FaultMessage debugging={debugging} text={fault} />}
        />
      </div>
      <div class="column watching">
        {example && <ExampleScreen computer={computer} example={example} onClose={stop} />}
        {debugging.start && <Debugger desk={desk} debugging={debugging} />}
        {showsMonitor && (
          <RunScreen
            desk={desk}
            running={running}
            suggestedDivisor={suggestedDelayDivisor}
            isEnlarged={isEnlarged}
            onEnlarge={() => setEnlarged(!isEnlarged)}
          >
            <TakeUpButton debugging={debugging} />
          </RunScreen>
        )}
        <TouchKeys keys={computer.keys} />
        {showsMonitor && debugging.breakpoints.length > 0 && <BreakpointList desk={desk} debugging={debugging} />}
        {!example && <Options desk={desk} />}
      </div>
      {popup === "projects" && <ProjectsDialog desk={desk} ask={setPopup} onClose={closePopup} />}
      {popup === "share" && <ShareDialog desk={desk} onClose={closePopup} />}
      {typeof popup === "object" && <NameDialog question={popup} onClose={closePopup} />}
    </>
  );
}

export function EditorView({ computer }: { computer: Computer }): JSX.Element {
  const { desk, reveal } = useDesk(computer);
  const assignment = useAssignmentPane(computer, desk);
  const tools = (
    <>
      {assignment.button}
      <Link router={computer.router} to={{ view: "disk" }}>
        {useSay()(COMMON.disk)}
      </Link>
    </>
  );
  return (
    <Workbench router={computer.router} name="edit" tools={tools}>
      {assignment.pane}
      {desk && <Editor desk={desk} reveal={reveal} />}
    </Workbench>
  );
}
