/** The C editor, beside the same machine and disk as the Play view's. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatDiagnostic } from "../../compiler/diagnostics.ts";
import { TETRIS_2013_DIVISOR } from "../../games/tetris2013/delay-divisor.ts";
import { isCProgram } from "../../program/program.ts";
import { COMMON } from "../platform/common-words.ts";
import type { Computer } from "../platform/computer.ts";
import { currentLanguage, type Pair, useSay } from "../platform/language.ts";
import type { Route } from "../platform/route.ts";
import { encodeSource, OUR_TETRIS, sourceFiles } from "../platform/samples.ts";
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
  const running = isCProgram(route.program) ? route.program.split(",") : [];
  const [file, setFile] = useState(running[0] ?? OUR_TETRIS);
  const [reveal, setReveal] = useState<Position>();
  useEffect(
    () => setFile((shown) => (running.length === 0 || running.includes(shown) ? shown : running[0])),
    [route.program],
  );
  // A header, or one file of several, belongs to the program that ran last.
  const program = running.length > 0 && (running.includes(file) || !isCProgram(file)) ? route.program : file;
  const { diagnostics, suggestedDelayDivisor: suggested } = useFindings(program, files) ?? {};
  const sources = sourceFiles(files);

  const start = (changes: Partial<Route> = {}): void => {
    if (!files.has(file) && sources.has(file)) disk.change(new Map([[file, sources.get(file)]]));
    const divisor = program === route.program ? route.divisor : program === OUR_TETRIS ? TETRIS_2013_DIVISOR : 1;
    router.go({ program, divisor, ...changes });
    computer.reset();
  };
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
          <Action disabled={!isCProgram(program)} run={() => start()}>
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
              if (sources.has(diagnostic.file.toUpperCase())) setFile(diagnostic.file.toUpperCase());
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
        {suggested !== undefined && program === route.program && route.divisor === 1 && (
          <div class="notice">
            <p>{say(WORDS.suggestion)}</p>
            <Action run={() => start({ divisor: suggested })}>{say(WORDS.divide, suggested)}</Action>
          </div>
        )}
        <div class="row options">
          <Tick on={route.unlimited} set={(unlimited) => router.go({ unlimited })}>
            {say(WORDS.unlimited)}
          </Tick>
          <Tick on={route.checked} set={(checked) => router.go({ checked })}>
            {say(WORDS.checked)}
          </Tick>
          <label class="field">
            {say(WORDS.divisor)}
            <input
              type="number"
              min={1}
              max={0xffff}
              value={route.divisor}
              onChange={({ currentTarget: input }) =>
                input.reportValidity() && router.go({ divisor: input.valueAsNumber || 1 })
              }
            />
          </label>
        </div>
        <ScreenReader computer={computer} />
      </div>
    </Workbench>
  );
}
