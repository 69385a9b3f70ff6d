/** What the comparison has come to: in one line, and in full. */
import type { JSX } from "preact";
import type { Different, Failed, Same } from "../../compare/comparison.ts";
import { type CallView, siteName } from "../../debugger/call.ts";
import type { Site } from "../../program/probe.ts";
import { CallChain } from "../debugger/call-chain.tsx";
import { breadcrumbs } from "../debugger/live-screen.tsx";
import { type Pair, say } from "../platform/language.ts";
import { MissingFiles } from "../widgets/missing-files.tsx";
import { Action } from "../widgets/workbench.tsx";
import type { Status } from "./comparison.ts";

const WORDS = {
  checking: ["Checking…", "正在检查……"],
  same: ["The same to the end.", "直到结束都相同。"],
  different: ["Different.", "不同。"],
  failed: ["Could not run.", "无法运行。"],
  tape: ["{0} ({1} of {2})", "{0}（第 {1} 段，共 {2} 段）"],
  soFar: ["They agree so far, up to {0} s.", "目前一致，已到 {0} 秒。"],
  compared: ["Screens and files were compared for {0} s: {1}.", "已比较屏幕和文件 {0} 秒：{1}。"],
  tours: ["all {0} tours", "全部 {0} 段巡游"],
  firstAt: ["The first difference is at {0} s: {1}.", "第一处差异出现在 {0} 秒：{1}。"],
  notBuilt: ["{0} does not compile.", "{0} 无法编译。"],
  stoppedAt: ["{0} stopped at {1} s: {2}.", "{0} 在 {1} 秒时停止：{2}。"],
  broken: ["The comparison could not be loaded. Reload the page to try again.", "比较功能加载失败。请刷新页面重试。"],
  neverWritten: ["never wrote it", "没有写过它"],
  allRan: ["The keys ran every line of {0}.", "这些按键执行了 {0} 的每一行。"],
  unrun: [
    "Lines of {0} that the keys never ran, and that were not compared: {1}. They are marked in the gutter.",
    "{0} 有 {1} 行从未被这些按键执行，因此没有比较。它们已在行号旁标出。",
  ],
} as const satisfies Record<string, Pair>;

/** The four states differ in their words, their signs and their colours. */
const STATES = {
  checking: { look: "checking", sign: "…", words: WORDS.checking },
  playing: { look: "checking", sign: "…", words: WORDS.checking },
  same: { look: "same", sign: "=", words: WORDS.same },
  different: { look: "different", sign: "≠", words: WORDS.different },
  failed: { look: "failed", sign: "!", words: WORDS.failed },
  broken: { look: "failed", sign: "!", words: WORDS.failed },
} as const satisfies Record<Status["state"], object>;

const UNRUN_LINKED = 12;

function seconds(ms: number, digits: number): string {
  return (ms / 1000).toFixed(digits);
}

interface HeadlineProps {
  status: Status;
  /** Of the two sides, and of the tapes. */
  names: readonly string[];
  titles: readonly Pair[];
}

export function Headline({ status, names, titles }: HeadlineProps): JSX.Element {
  const title = (tape: number): string => say(titles[tape] ?? titles[0]);
  const detail = (): string => {
    switch (status.state) {
      case "checking":
        return titles.length > 1 ? say(WORDS.tape, title(status.tape), status.tape + 1, titles.length) : "";
      case "playing":
        return say(WORDS.soFar, seconds(status.agreesUntil, 1));
      case "same":
        return say(
          WORDS.compared,
          seconds(status.ms, 1),
          titles.length > 1 ? say(WORDS.tours, titles.length) : title(0),
        );
      case "different":
        return say(WORDS.firstAt, seconds(status.ms, 3), title(status.tape));
      case "failed":
        if (status.tape === undefined) return say(WORDS.notBuilt, names[status.side]);
        return say(WORDS.stoppedAt, names[status.side], seconds(status.ms, 3), title(status.tape));
      case "broken":
        return say(WORDS.broken);
    }
  };
  const { look, sign, words } = STATES[status.state];
  return (
    <p class="headline" data-verdict={look}>
      <span class="sign" aria-hidden="true">
        {sign}
      </span>
      <span>
        <b role="status">{say(words)}</b> {detail()}
      </span>
    </p>
  );
}

interface DetailsProps<Shown> {
  status: Shown;
  names: readonly string[];
  /** Whether each side is compiled, and so tells which of its lines ran. */
  isCompiled: readonly boolean[];
  textOf(side: number, file: string): string | undefined;
  onOpen(side: number, site: Site): void;
}

function Coverage({ status, names, isCompiled, onOpen }: DetailsProps<Same>): JSX.Element {
  const ofSide = (lines: readonly Site[], side: number): JSX.Element => (
    <div key={side}>
      <p>{say(lines.length === 0 ? WORDS.allRan : WORDS.unrun, names[side], lines.length)}</p>
      <div class="row" data-keeps-focus>
        {lines.slice(0, UNRUN_LINKED).map((site) => (
          <Action key={siteName(site)} run={() => onOpen(side, site)}>
            {siteName(site)}
          </Action>
        ))}
        {lines.length > UNRUN_LINKED && "…"}
      </div>
    </div>
  );
  return <>{status.unrun.map((lines, side) => isCompiled[side] && ofSide(lines, side))}</>;
}

function Findings({ status, names, textOf, onOpen }: DetailsProps<Different>): JSX.Element {
  const writer = (chain: readonly CallView[], side: number): JSX.Element => (
    <div key={side} class="culprit">
      <p>
        <b>{names[side]}</b> {chain.length > 0 ? <code>{breadcrumbs(chain)}</code> : say(WORDS.neverWritten)}
      </p>
      <CallChain chain={chain} textOf={(file) => textOf(side, file)} onOpen={(site) => onOpen(side, site)} />
    </div>
  );
  return (
    <>
      {status.findings.map(({ text, writers }) => (
        <div key={text[0]}>
          <p class="finding">{say(text)}</p>
          {writers.map(writer)}
        </div>
      ))}
    </>
  );
}

function Reason({ status: { reason, side, site }, onOpen }: DetailsProps<Failed>): JSX.Element {
  return (
    <div data-keeps-focus>
      <pre>{say(reason)}</pre>
      {site && site.line > 0 && <Action run={() => onOpen(side, site)}>{siteName(site)}</Action>}
    </div>
  );
}

function StateDetails({ status, ...rest }: DetailsProps<Status>): JSX.Element | null {
  if (status.state === "same") return <Coverage status={status} {...rest} />;
  if (status.state === "different") return <Findings status={status} {...rest} />;
  return status.state === "failed" ? <Reason status={status} {...rest} /> : null;
}

export function Details(props: DetailsProps<Status>): JSX.Element {
  const { status } = props;
  return (
    <>
      <StateDetails {...props} />
      <MissingFiles files={("standIns" in status && status.standIns) || []} />
    </>
  );
}
