/** The Learn view: a machine under the debugger, with the inspectors beside it. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { decodeSource } from "../../compiler/encoding.ts";
import type { CallView } from "../../debug/call.ts";
import { type GameName, REPORTED, reportedFunctions } from "../../games/concordance.ts";
import { QUIRK_SCENARIOS } from "../../games/scenarios.ts";
import { isProject, nameOf, type Runnable } from "../../program/project.ts";
import { formatTape } from "../../program/tape-format.ts";
import type { Computer } from "../platform/computer.ts";
import type { LoadOptions } from "../platform/debugging/player.ts";
import { type Place, SOURCES } from "../platform/debugging/sources.ts";
import { shareTape, tapeFromAddress, tapeFromFile } from "../platform/debugging/tapes.ts";
import { download } from "../platform/download.ts";
import { type Pair, useSay } from "../platform/language.ts";
import { freshTape } from "../platform/route.ts";
import { useStore } from "../platform/store.ts";
import type { ProgramTape } from "../platform/tape-recorder.ts";
import { LiveScreen } from "../widgets/debugging/live-screen.tsx";
import { Transport } from "../widgets/debugging/transport.tsx";
import { usePlayer } from "../widgets/debugging/use-player.ts";
import { useTouchScreen } from "../widgets/hooks.ts";
import { Picker } from "../widgets/picker.tsx";
import { TouchControls } from "../widgets/touch-controls.tsx";
import { Action, Scroller, Workbench } from "../widgets/workbench.tsx";
import { LESSONS, type Tab } from "./content/lessons.ts";
import { type Bookmark, LessonCard, LessonList } from "./lesson-card.tsx";
import { ConcordancePanel } from "./panels/concordance.tsx";
import { DataPanel } from "./panels/data.tsx";
import { FlowPanel } from "./panels/flow.tsx";
import { GalleryPanel } from "./panels/gallery.tsx";
import { MachinePanel } from "./panels/machine.tsx";
import { SourcePanel } from "./panels/source.tsx";
import { TracePanel } from "./panels/trace.tsx";
import "./learn.css";
import { CATALOGUE } from "../platform/catalogue.ts";

const TABS: Readonly<Record<Tab, Pair>> = {
  lessons: ["Lessons", "课程"],
  data: ["Data", "数据"],
  machine: ["Machine", "机器"],
  trace: ["Trace", "调用记录"],
  source: ["Source", "源程序"],
  flow: ["Flow", "流程图"],
  quirks: ["Quirks", "缺陷"],
  concordance: ["Concordance", "函数对照"],
};

const WORDS = {
  save: ["Save tape", "保存磁带"],
  load: ["Load tape", "载入磁带"],
  share: ["Share", "分享"],
  inspectors: ["Inspectors", "观察窗"],
} as const satisfies Record<string, Pair>;

const NO_FILTER = { text: "", showsIdle: false };
const GAMES = Object.keys(REPORTED) as GameName[];

/** The C files that a tape carries, or else the games' own source. */
function sourcesOf(tape: ProgramTape | undefined): ReadonlyMap<string, string> {
  const files = tape && isProject(tape.program) ? tape.files.filter(([, name]) => /\.[CH](PP)?$/i.test(name)) : [];
  return new Map([
    ...files.map(([, name, bytes]) => [name, decodeSource(bytes ?? new Uint8Array())] as const),
    ...SOURCES,
  ]);
}

export function LearnView({ computer }: { computer: Computer }): JSX.Element {
  const say = useSay();
  const { router, disk } = computer;
  const player = usePlayer(computer);
  const { snapshot, order } = useStore(player);
  const [tab, setTab] = useState<Tab>(isProject(router.state.program) ? "source" : "lessons");
  const [bookmark, setBookmark] = useState<Bookmark>();
  const [pointed, setPointed] = useState<CallView>();
  const [place, setPlace] = useState<Place>();
  const { tape } = player;
  const program = nameOf(tape?.program ?? "");
  const sources = useMemo(() => sourcesOf(tape), [program, tape?.files.length]);
  const hasTouchScreen = useTouchScreen();

  const load = (loaded: ProgramTape | undefined, options: LoadOptions = {}): void => {
    if (!loaded) return;
    const order = { stopAt: "", slow: false, filter: NO_FILTER, ...options.order };
    player.load(loaded, { files: new Map(disk.state.files), ...options, order });
    setPlace(undefined);
  };
  const start = (name: Runnable): void => load(freshTape({ ...router.state, program: name }));
  useEffect(() => {
    const [shared, played] = [tapeFromAddress(), computer.tape];
    if (shared) load(shared, { from: 0 });
    else if (!played || played.program === "dos") start("tetris2013");
    else if (isProject(played.program)) load(freshTape(router.state), { order: { go: "line" } });
    else load(played);
  }, []);

  const openLesson = (next: Bookmark | undefined): void => {
    setBookmark(next);
    if (!next) {
      setTab("lessons");
      return;
    }
    const lesson = LESSONS[next[0]];
    const { tab: shown, at, until = "", filter = "", slow = false, tape: own } = lesson.steps[next[1]];
    const go = until || next[1] === lesson.steps.length - 1 ? "run" : "pause";
    load(own ?? lesson.tape, {
      from: at,
      files: new Map(),
      order: { go, stopAt: until, slow, filter: { ...NO_FILTER, text: filter } },
    });
    setTab(shown);
  };
  const openSource = (opened: Place): void => {
    setPlace(opened);
    setPointed(undefined);
    setTab("source");
  };
  const switchQuirk = (quirk: string, on: boolean): void => {
    const { program: game } = QUIRK_SCENARIOS[quirk];
    const base = tape?.program === game ? tape : { ...freshTape({ ...router.state, program: game }), quirks: [] };
    load({ ...base, quirks: [...(base.quirks ?? []).filter((name) => name !== quirk), ...(on ? [quirk] : [])] });
  };

  const panels: Record<Tab, () => JSX.Element | undefined> = {
    lessons: () => <LessonList onOpen={openLesson} />,
    data: () => snapshot && <DataPanel snapshot={snapshot} />,
    machine: () => snapshot && <MachinePanel snapshot={snapshot} />,
    trace: () => (
      <TracePanel
        calls={snapshot?.trace ?? []}
        filter={order.filter ?? NO_FILTER}
        onFilter={(filter) => player.give({ filter })}
        onPoint={setPointed}
        onOpen={({ site }) => openSource(site)}
      />
    ),
    source: () => <SourcePanel files={sources} running={snapshot?.site} chosen={place} onChoose={setPlace} />,
    flow: () => snapshot && <FlowPanel snapshot={snapshot} />,
    quirks: () => <GalleryPanel on={tape?.quirks ?? []} onSwitch={switchQuirk} />,
    concordance: () => <ConcordancePanel onOpen={openSource} />,
  };
  const tools = (
    <>
      {[...GAMES, ...[router.state.program].filter(isProject)].map((name) => (
        <Action key={nameOf(name)} pressed={nameOf(name) === program} run={() => start(name)}>
          {isProject(name) ? nameOf(name) : say(CATALOGUE[name as GameName].name)}
        </Action>
      ))}
      <Action run={() => player.tape && download("tape.json", formatTape(player.tape), "application/json")}>
        {say(WORDS.save)}
      </Action>
      <Picker
        label={say(WORDS.load)}
        accept=".json"
        onPick={async ([file]) => load(await tapeFromFile(file), { from: 0 })}
      />
      <Action run={() => player.tape && shareTape(player.tape)}>{say(WORDS.share)}</Action>
    </>
  );
  const names = GAMES.includes(program as GameName)
    ? reportedFunctions(program as GameName).map(({ name }) => name)
    : [];
  return (
    <Workbench router={router} name="learn" tools={tools}>
      <div class="machine-side">
        <LiveScreen player={player} pointed={pointed} />
        <Transport player={player} names={names.sort()} />
        {bookmark && <LessonCard at={bookmark} onOpen={openLesson} />}
        {hasTouchScreen && (
          <div class="touch-box">
            <TouchControls keys={computer.keys} program={program} />
          </div>
        )}
      </div>
      <div class="inspectors">
        <nav class="segments" aria-label={say(WORDS.inspectors)}>
          {(Object.keys(TABS) as Tab[]).map((name) => (
            <Action key={name} pressed={name === tab} run={() => setTab(name)}>
              {say(TABS[name])}
            </Action>
          ))}
        </nav>
        {tab === "trace" || tab === "source" ? (
          panels[tab]()
        ) : (
          <Scroller key={tab} class="padded" label={say(TABS[tab])}>
            {panels[tab]()}
          </Scroller>
        )}
      </div>
    </Workbench>
  );
}
