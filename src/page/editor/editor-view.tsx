/** The C editor, beside the same machine and disk as the Play view's. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatDiagnostic } from "../../compiler/diagnostics.ts";
import { TETRIS_2013_DIVISOR } from "../../games/tetris2013/delay-divisor.ts";
import { isProject, isSource, type Project, type ProjectOptions } from "../../program/project.ts";
import { COMMON } from "../platform/common-words.ts";
import type { Computer } from "../platform/computer.ts";
import { currentLanguage, type Pair, useSay } from "../platform/language.ts";
import { routeOptions } from "../platform/route.ts";
import { encodeSource, OUR_TETRIS, sourceFiles } from "../platform/samples.ts";
import { keptPath } from "../platform/storage/folders.ts";
import { useStore } from "../platform/store.ts";
import { CodeEditor, type Position } from "../widgets/code/code-editor.tsx";
import { FileChooser } from "../widgets/code/file-chooser.tsx";
import { useFindings } from "../widgets/code/use-findings.ts";
import { Link } from "../widgets/link.tsx";
import { Monitor } from "../widgets/monitor.tsx";
import { ScreenReader } from "../widgets/screen-reader.tsx";
import { Action, Scroller, Tick, Workbench } from "../widgets/workbench.tsx";

const WORDS = {
  run: ["Run", "运行"],
  stop: ["Stop", "停止"],
  standby: ["Press Run to compile and start the file.", "点“运行”，编译并启动这个文件。"],
  create: ["New", "新建"],
  unlimited: ["Unlimited CPU speed", "不限 CPU 速度"],
  checked: ["Check array bounds", "检查数组越界"],
  divisor: ["Delay divisor", "延时除数"],
  suggestion: [
    "This program's delays are huge: its author's PC ran them too fast.",
    "这个程序的延时参数非常大：作者的电脑把延时跑得太快了。",
  ],
  divide: ["Divide them by {0}", "把延时除以 {0}"],
  messages: ["The compiler's messages", "编译器消息"],
  clean: [
    "No errors. Drop a .C file on the page to run your own.",
    "没有错误。把 .C 文件拖到页面上，就能运行你自己的程序。",
  ],
} as const satisfies Record<string, Pair>;

const NEW_PROGRAM = '#include <stdio.h>\n\nint main(void)\n{\n    printf("Hello\\n");\n    return 0;\n}\n';

export function EditorView({ computer }: { computer: Computer }): JSX.Element {
  const say = useSay();
  const { router, disk } = computer;
  const route = useStore(router);
  const { files } = useStore(disk);
  const current = isProject(route.program) ? route.program : undefined;
  const running = current?.sources.map((source) => keptPath(files, source)) ?? [];
  const options = routeOptions(route);
  const [file, setFile] = useState(route.file ?? running[0] ?? OUR_TETRIS);
  const [reveal, setReveal] = useState<Position>();
  useEffect(
    () => setFile((shown) => (running.length === 0 || running.includes(shown) ? shown : running[0])),
    [running.join()],
  );
  // A header, or one file of several, belongs to the program that ran last.
  const isCurrent = current !== undefined && (running.includes(file) || !isSource(file));
  const delayDivisor = file === OUR_TETRIS ? TETRIS_2013_DIVISOR : undefined;
  const program: Project = isCurrent ? current : { ...options, sources: [file], delayDivisor };
  const { diagnostics, suggestedDelayDivisor: suggested } = useFindings(program, files) ?? {};
  const sources = sourceFiles(files);

  const start = (changes: ProjectOptions = {}): void => {
    if (!files.has(file) && sources.has(file)) disk.change(new Map([[file, sources.get(file)]]));
    router.go({ program: { ...program, ...changes }, file: undefined });
    computer.reset();
  };
  const setOptions = (changes: ProjectOptions): void =>
    router.go({ program: current ? { ...current, ...changes } : route.program, defaults: { ...options, ...changes } });
  const create = (): void => {
    let n = 1;
    while (sources.has(`NEW${n}.C`)) n++;
    disk.change(new Map([[`NEW${n}.C`, encodeSource(NEW_PROGRAM)]]));
    setFile(`NEW${n}.C`);
  };
  return (
    <Workbench
      router={router}
      name="edit"
      tools={
        <Link router={router} to={{ view: "disk" }}>
          {say(COMMON.disk)}
        </Link>
      }
    >
      <div class="column">
        <div class="row">
          <FileChooser names={[...sources.keys()]} file={file} onChoose={setFile} />
          <Action run={create}>{say(WORDS.create)}</Action>
          <Action disabled={!program.sources.every(isSource)} run={() => start()}>
            {say(WORDS.run)}
          </Action>
          <Action disabled={running.length === 0} run={() => computer.halt()}>
            {say(WORDS.stop)}
          </Action>
        </div>
        <CodeEditor disk={disk} file={file} diagnostics={diagnostics} reveal={reveal} />
        <Scroller class="messages" label={say(WORDS.messages)}>
          {diagnostics?.length === 0 && <p>{say(WORDS.clean)}</p>}
          {diagnostics?.map((diagnostic, at) => {
            const open = (): void => {
              const path = keptPath(sources, diagnostic.file);
              if (sources.has(path)) setFile(path);
              setReveal({ ...diagnostic });
            };
            return (
              <button key={at} type="button" class={diagnostic.severity} data-keeps-focus onClick={open}>
                {formatDiagnostic(diagnostic, currentLanguage())}
              </button>
            );
          })}
        </Scroller>
      </div>
      <div class="column">
        <Monitor computer={computer} notice={running.length === 0 ? say(WORDS.standby) : undefined} />
        {suggested !== undefined && isCurrent && (options.delayDivisor ?? 1) === 1 && (
          <div class="notice">
            <p>{say(WORDS.suggestion)}</p>
            <Action run={() => start({ delayDivisor: suggested })}>{say(WORDS.divide, suggested)}</Action>
          </div>
        )}
        <div class="row options">
          <Tick on={options.cpu === "unlimited"} set={(on) => setOptions({ cpu: on ? "unlimited" : undefined })}>
            {say(WORDS.unlimited)}
          </Tick>
          <Tick on={options.checked ?? false} set={(checked) => setOptions({ checked })}>
            {say(WORDS.checked)}
          </Tick>
          <label class="field">
            {say(WORDS.divisor)}
            <input
              type="number"
              min={1}
              max={0xffff}
              value={options.delayDivisor ?? 1}
              onChange={({ currentTarget: input }) =>
                input.reportValidity() && setOptions({ delayDivisor: input.valueAsNumber || 1 })
              }
            />
          </label>
        </div>
        <ScreenReader computer={computer} />
      </div>
    </Workbench>
  );
}
