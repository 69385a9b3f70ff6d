/** The Compare view: two programs on the same keys, and the first thing in which they differ. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { decodeSource } from "../../compiler/encoding.ts";
import { TOURS } from "../../games/tours/index.ts";
import type { Site } from "../../program/probe.ts";
import { isProject, nameOf, type Runnable } from "../../program/project.ts";
import { blankTape, type Tape } from "../../program/tape.ts";
import type { Request } from "../../worker/compare-main.ts";
import { SOURCES } from "../debugger/sources.ts";
import { tapeFromFile } from "../debugger/tapes.ts";
import { COMMON } from "../platform/common-words.ts";
import { listenToMouse } from "../platform/input/mouse.ts";
import { currentLanguage, type Pair, say } from "../platform/language.ts";
import { wallClock } from "../platform/wall-clock.ts";
import { CATALOGUE, isBuiltIn } from "../programs/catalogue.ts";
import { sourceFiles } from "../programs/samples.ts";
import type { Computer } from "../session/computer.ts";
import { focusScreen, SCREEN_ID } from "../widgets/focus.ts";
import { Picker } from "../widgets/picker.tsx";
import { TouchKeys } from "../widgets/touch-keys.tsx";
import { Action, Picture, Scroller, Workbench } from "../widgets/workbench.tsx";
import { Comparison } from "./comparison.ts";
import { QuirkSwitches } from "./quirk-switches.tsx";
import {
  candidatesOn,
  levelled,
  quirksOf,
  routeAfterChoice,
  sharedTape,
  sidesOf,
  standInFor,
  startingFiles,
  touredGame,
} from "./sides.ts";
import { type Opened, pathOf, SourcePane } from "./source-pane.tsx";
import { Details, Headline } from "./verdict.tsx";
import "./compare.css";
import { readBytes } from "../../../bios/contents.ts";

const WORDS = {
  tours: ["Tours", "巡游"],
  watch: ["Watch", "观看"],
  live: ["Live keys", "实时按键"],
  load: ["Load tape", "载入磁带"],
  differences: ["Differing pixels", "不同的像素"],
  verdict: ["The verdict", "结论"],
  yourKeys: ["your keys", "你的按键"],
  noKeys: ["the start alone, with no keys", "仅启动过程，没有按键"],
} as const satisfies Record<string, Pair>;

const SIDE_LABELS: readonly Pair[] = [
  ["Left", "左边"],
  ["Right", "右边"],
];

type TitledTape = Tape & { title: Pair };

/** A change is checked once the typing has paused. */
const QUIET_MS = 600;
const NO_KEYS: readonly TitledTape[] = [{ ...blankTape(), end: 10_000, title: WORDS.noKeys }];

function labelOf(side: Runnable): string {
  return isBuiltIn(side) ? say(CATALOGUE[side].name) : nameOf(side);
}

interface ChooserProps {
  label: Pair;
  candidates: readonly Runnable[];
  chosen: Runnable;
  onChoose(chosen: Runnable): void;
}

function SideChooser({ label, candidates, chosen, onChoose }: ChooserProps): JSX.Element {
  const byName = new Map([...candidates, chosen].map((each) => [nameOf(each), each]));
  const choose = (name: string): void => onChoose(byName.get(name) ?? chosen);
  return (
    <label class="field">
      {say(label)}
      <select value={nameOf(chosen)} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {[...byName].map(([name, each]) => (
          <option key={name} value={name}>
            {labelOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CompareView({ computer }: { computer: Computer }): JSX.Element {
  const language = currentLanguage();
  const { router, disk } = computer;
  const route = router.state;
  const { files } = disk.state;
  const comparison = useMemo(() => new Comparison(), []);
  const status = comparison.status.value;
  /** A tape that the user has loaded or played, in place of the tours. */
  const [ownTape, setOwnTape] = useState<TitledTape>();
  const [opened, setOpened] = useState<Opened>();
  const checkTimer = useRef<ReturnType<typeof setTimeout>>();

  const sources = useMemo(() => sourceFiles(files), [files]);
  const paths = [...sources.keys()];
  const candidates = useMemo(() => candidatesOn(files), [[...files.keys()].join()]);
  const sides = sidesOf(route, candidates);
  const sidesKey = JSON.stringify(sides);
  const quirks = quirksOf(sides);
  const mended = route.mend ? route.mend.split(",") : [];
  const switchedOn = quirks.filter((quirk) => !mended.includes(quirk));
  const tours = TOURS.get(touredGame(sides) ?? "");
  const tapes = ownTape ? [ownTape] : (tours ?? NO_KEYS);
  const request = useMemo(
    (): Request => ({
      sides: sides.map(levelled),
      names: sides.map(labelOf),
      tapes: tapes.map((tape) => sharedTape(tape, sides, switchedOn)),
      sources,
      files: startingFiles(sides, files),
      language,
    }),
    [sidesKey, switchedOn.join(), ownTape, files, language],
  );

  const keepKeys = (): void => {
    const { recording } = comparison;
    if (recording) setOwnTape({ ...recording, title: WORDS.yourKeys });
  };
  // The old verdict goes before the change is painted. Keys that were being played are kept, and checked.
  useLayoutEffect(() => {
    if (comparison.isLive) keepKeys();
    comparison.reset();
    checkTimer.current = setTimeout(() => comparison.check(request), QUIET_MS);
    return (): void => clearTimeout(checkTimer.current);
  }, [request]);
  useLayoutEffect(() => setOpened(undefined), [sidesKey]);
  useLayoutEffect(focusScreen, []);
  useEffect(() => {
    computer.keyTarget = comparison;
    for (const { element } of comparison.displays) {
      listenToMouse(element, () => comparison.isLive, comparison.send.bind(comparison));
    }
    return (): void => {
      computer.keyTarget = undefined;
      comparison.dispose();
      const standIn = standInFor(router.state.program, disk.state.files);
      if (standIn) router.replace({ program: standIn });
    };
  }, []);

  const switchTo = (tape: TitledTape | undefined): void => {
    comparison.reset();
    setOwnTape(tape);
    if (tape === ownTape) void comparison.check(request);
  };
  const loadTape = async ([file]: File[]): Promise<void> => {
    const tape = await tapeFromFile(file);
    if (!tape) return;
    switchTo({ ...tape, title: [file.name, file.name] });
    // One game's keys mean nothing to the other.
    const isOtherGame = tours && !isProject(tape.program) && tape.program !== touredGame(sides);
    if (isOtherGame) router.go({ program: tape.program, against: undefined });
  };
  const playLive = (): void => {
    // A check that is about to begin would end the play.
    clearTimeout(checkTimer.current);
    const fresh = sharedTape({ ...blankTape(wallClock()), releases: [] }, sides, switchedOn);
    comparison.playLive(request, fresh, keepKeys);
  };
  const isWatching = status.state === "playing" && !status.isLive;
  const hasRun =
    status.state === "same" || status.state === "different" || (status.state === "failed" && status.ms > 0);
  const tools = (
    <>
      {tours && (
        <Action pressed={!ownTape && !comparison.isLive} run={() => switchTo(undefined)}>
          {say(WORDS.tours)}
        </Action>
      )}
      <Picker label={say(WORDS.load)} accept=".json,.zip" onPick={loadTape} />
      <Action
        pressed={isWatching}
        disabled={!hasRun && !isWatching}
        run={() => (isWatching ? comparison.check(request) : comparison.replay())}
      >
        {say(WORDS.watch)}
      </Action>
      <Action pressed={comparison.isLive} run={comparison.isLive ? keepKeys : playLive}>
        {say(WORDS.live)}
      </Action>
    </>
  );

  const names = sides.map(labelOf);
  const textOf = (side: number, file: string): string | undefined => {
    const program = sides[side];
    if (!isProject(program)) return SOURCES.get(file);
    const bytes = sources.get(pathOf(file, program, paths));
    return bytes && decodeSource(readBytes(bytes), program.encoding);
  };
  const open = (side: number, { file, line }: Site): void =>
    setOpened({ side, file: pathOf(file, sides[side], paths), line });
  const choose = (side: number, chosen: Runnable): void => {
    const changes = routeAfterChoice(sides, side, chosen);
    // The user's keys go on to the new pair, unless it is about another game.
    const next = sidesOf({ ...route, ...changes }, candidates);
    if (touredGame(next) !== touredGame(sides)) switchTo(undefined);
    router.go(changes);
  };
  return (
    <Workbench router={router} name="compare" tools={tools}>
      <Headline status={status} names={names} titles={tapes.map(({ title }) => title)} />
      <div class="three" id={SCREEN_ID} role="application" aria-label={say(COMMON.screen)} tabIndex={-1}>
        {sides.map((chosen, side) => (
          <div key={side}>
            <Picture display={comparison.displays[side]} label={names[side]} />
            <SideChooser
              label={SIDE_LABELS[side]}
              candidates={candidates}
              chosen={chosen}
              onChoose={(other) => choose(side, other)}
            />
          </div>
        ))}
        <figure class={status.state === "different" ? undefined : "unused"}>
          <Picture display={comparison.displays[2]} label={say(WORDS.differences)} />
          <figcaption>{say(WORDS.differences)}</figcaption>
        </figure>
      </div>
      {comparison.isLive && <TouchKeys keys={computer.keys} program={touredGame(sides)} />}
      <Scroller class="verdict" label={say(WORDS.verdict)}>
        <Details status={status} names={names} isCompiled={sides.map(isProject)} textOf={textOf} onOpen={open} />
      </Scroller>
      {quirks.length > 0 && (
        <QuirkSwitches quirks={quirks} mended={mended} onChange={(off) => router.go({ mend: off.join() })} />
      )}
      <SourcePane
        disk={disk}
        sides={sides}
        paths={paths}
        opened={opened}
        onOpen={setOpened}
        unrun={status.state === "same" ? status.unrun : undefined}
      />
    </Workbench>
  );
}
