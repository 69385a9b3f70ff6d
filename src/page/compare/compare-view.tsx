/** The Compare view: a C program, the port, and the pixels in which they differ. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { decodeSource } from "../../compiler/encoding.ts";
import { tourOf2013 } from "../../games/scenarios.ts";
import { QUIRKS } from "../../games/tetris2013/quirks.ts";
import { isProject, isSource, nameOf, type Project } from "../../program/project.ts";
import type { Computer } from "../platform/computer.ts";
import type { Player } from "../platform/debugging/player.ts";
import { SOURCES } from "../platform/debugging/sources.ts";
import { tapeFromFile } from "../platform/debugging/tapes.ts";
import { type Pair, useSay } from "../platform/language.ts";
import { QUIRK_TEXTS } from "../platform/quirk-texts.ts";
import { freshTape } from "../platform/route.ts";
import { OUR_TETRIS, sourceFiles } from "../platform/samples.ts";
import { useStore } from "../platform/store.ts";
import type { ProgramTape } from "../platform/tape-recorder.ts";
import { CodeEditor, type Position } from "../widgets/code/code-editor.tsx";
import { FileChooser } from "../widgets/code/file-chooser.tsx";
import { useFindings } from "../widgets/code/use-findings.ts";
import { breadcrumbs } from "../widgets/debugging/live-screen.tsx";
import { Picker } from "../widgets/picker.tsx";
import { Action, Picture, Scroller, Tick, Workbench } from "../widgets/workbench.tsx";
import { Comparison, type Pace, type Verdict } from "./comparison.ts";

const WORDS = {
  tour: ["Tour tape", "示例磁带"],
  watch: ["Watch the tape", "观看磁带"],
  live: ["Live keys", "实时按键"],
  load: ["Load tape", "载入磁带"],
  port: ["The port", "移植版"],
  differences: ["Differing pixels", "不同的像素"],
  verdict: ["The verdict", "结论"],
  agree: ["No difference up to {0} s.", "到 {0} 秒为止没有差异。"],
  differ: ["The first difference is at {0} s.", "第一处差异出现在 {0} 秒。"],
  pixels: ["{0} pixels differ; the first is {1}.", "有 {0} 个像素不同，第一个位于 {1}。"],
  palette: ["Only the palettes differ.", "只有调色板不同。"],
  file: ["{0} differs at byte {1}: {2} against {3}.", "{0} 的第 {1} 个字节不同：{2} 对 {3}。"],
  quirks: ["The port's quirks", "移植版的缺陷开关"],
  hint: [
    "Change point+=100 in the source, or mend a quirk in the port.",
    "试着修改源程序里的 point+=100，或修正移植版的某个缺陷。",
  ],
} as const satisfies Record<string, Pair>;

const QUIET_MS = 600;

interface SideProps {
  name: string;
  player: Player;
  sourceOf(file: string): string | undefined;
  onOpen?(position: Position): void;
}

/** The call that drew the first differing pixel on one side, and its line of source. */
function Culprit({ name, player, sourceOf, onOpen }: SideProps): JSX.Element {
  const { snapshot, order, error } = useStore(player);
  const chain = (order.pick && snapshot?.picked?.chain) || [];
  const site = chain.at(-1)?.site;
  const where = site && `${site.file}:${site.line}`;
  return (
    <div class="culprit">
      {error && <pre role="alert">{error}</pre>}
      {site && (
        <>
          <p>
            <b>{name}</b> <code>{breadcrumbs(chain)}</code>
          </p>
          <p>
            {onOpen ? <Action run={() => onOpen({ line: site.line, column: 1 })}>{where}</Action> : where}{" "}
            <code>{sourceOf(site.file)?.split("\n")[site.line - 1]?.trim()}</code>
          </p>
        </>
      )}
    </div>
  );
}

function Summary({ agreesUntil, difference }: Verdict): JSX.Element {
  const say = useSay();
  if (!difference) return <p class="agree">{say(WORDS.agree, (agreesUntil / 1000).toFixed(1))}</p>;
  const { ms, pixels, files = [] } = difference;
  return (
    <p class="differ" role="status">
      {say(WORDS.differ, (ms / 1000).toFixed(3))}{" "}
      {pixels?.first && say(WORDS.pixels, pixels.count, pixels.first.join(", "))}
      {pixels?.count === 0 && files.length === 0 && say(WORDS.palette)}
      {files.map(({ name, offset, values }) => ` ${say(WORDS.file, name, offset, values[0] ?? "—", values[1] ?? "—")}`)}
    </p>
  );
}

export function CompareView({ computer }: { computer: Computer }): JSX.Element {
  const say = useSay();
  const { router, disk } = computer;
  const comparison = useMemo(() => new Comparison(), []);
  const verdict = useStore(comparison);
  const { files } = useStore(disk);
  const sources = sourceFiles(files);
  const named = router.state.program;
  const [program, setProgram] = useState<Project>(isProject(named) ? named : { sources: [OUR_TETRIS] });
  const [quirks, setQuirks] = useState<readonly string[]>(QUIRKS);
  const [input, setInput] = useState<{ tape: ProgramTape; pace: Pace }>(() => ({ tape: tourOf2013(), pace: "check" }));
  const [reveal, setReveal] = useState<Position>();
  const diagnostics = useFindings(program, files)?.diagnostics;

  useEffect(() => (): void => comparison.dispose(), [comparison]);
  useEffect(() => {
    computer.keyTarget = {
      send: (command): void =>
        void (input.pace === "live" && !comparison.state.difference && comparison.port.send(command)),
    };
    comparison.start({ ...input.tape, quirks: [...quirks] }, program, sources, input.pace);
    return (): void => {
      computer.keyTarget = undefined;
    };
  }, [input]);
  // After a change, the keys so far are played again, so that it shows at once.
  const isFirst = useRef(true);
  useEffect(() => {
    if (isFirst.current) {
      isFirst.current = false;
      return undefined;
    }
    const again = (): void => {
      const played = input.pace === "live" ? comparison.port.tape : undefined;
      const tape = played ? { ...played, files: played.files.filter(([, name]) => !sources.has(name)) } : input.tape;
      setInput({ tape, pace: played ? "live" : "check" });
    };
    const timer = setTimeout(again, QUIET_MS);
    return (): void => clearTimeout(timer);
  }, [program, quirks, files]);

  const loadTape = async ([chosen]: File[]): Promise<void> => {
    const tape = await tapeFromFile(chosen);
    if (tape) setInput({ tape: { ...tape, program: "tetris2013" }, pace: "check" });
  };
  const tools = (
    <>
      <Action run={() => setInput({ tape: tourOf2013(), pace: "check" })}>{say(WORDS.tour)}</Action>
      <Picker label={say(WORDS.load)} accept=".json" onPick={loadTape} />
      <Action disabled={input.pace === "live"} run={() => setInput({ ...input, pace: "watch" })}>
        {say(WORDS.watch)}
      </Action>
      <Action
        pressed={input.pace === "live"}
        run={() => setInput({ tape: freshTape({ ...router.state, program: "tetris2013" }), pace: "live" })}
      >
        {say(WORDS.live)}
      </Action>
    </>
  );
  const panels = [
    [nameOf(program), comparison.c.display],
    [say(WORDS.port), comparison.port.display],
    [say(WORDS.differences), comparison.differences],
  ] as const;
  const cSource = (file: string): string => decodeSource(sources.get(file.toUpperCase()) ?? new Uint8Array());
  return (
    <Workbench router={router} name="compare" tools={tools}>
      <div class="three" id="screen" tabIndex={-1}>
        {panels.map(([label, display], at) => (
          <figure key={at}>
            <Picture display={display} label={label} />
            <figcaption>{label}</figcaption>
          </figure>
        ))}
      </div>
      <div class="column">
        <FileChooser
          names={[...sources.keys()].filter(isSource)}
          file={nameOf(program)}
          onChoose={(file) => setProgram({ sources: file.split(",") })}
        />
        <CodeEditor disk={disk} file={program.sources[0]} diagnostics={diagnostics} reveal={reveal} />
      </div>
      <Scroller class="verdict" label={say(WORDS.verdict)}>
        <Summary {...verdict} />
        <Culprit name={nameOf(program)} player={comparison.c} sourceOf={cSource} onOpen={setReveal} />
        <Culprit name={say(WORDS.port)} player={comparison.port} sourceOf={(file) => SOURCES.get(file)} />
        {!verdict.difference && <p>{say(WORDS.hint)}</p>}
        <fieldset>
          <legend>{say(WORDS.quirks)}</legend>
          {QUIRKS.map((quirk) => (
            <Tick
              key={quirk}
              on={quirks.includes(quirk)}
              set={(on) => setQuirks(QUIRKS.filter((name) => (name === quirk ? on : quirks.includes(name))))}
            >
              {say(QUIRK_TEXTS[quirk][0])}
            </Tick>
          ))}
        </fieldset>
      </Scroller>
    </Workbench>
  );
}
