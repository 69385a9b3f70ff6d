/** One side of a comparison: runs its program on a tape, flat out, and notes what it showed and which lines ran. */
import type { FontLoader } from "../../bios/character-rom.ts";
import type { Contents } from "../../bios/contents.ts";
import { Disk } from "../../bios/disk.ts";
import type { Machine, MissingFile } from "../../bios/machine.ts";
import type { Frame } from "../../bios/scan-out.ts";
import { RuntimeFault } from "../compiler/diagnostics.ts";
import { siteName } from "../debugger/call.ts";
import { LineLog } from "../debugger/line-log.ts";
import type { Tracer } from "../debugger/tracer.ts";
import { type Outcome, type PlayOptions, play } from "../launch/play.ts";
import type { Pair } from "../program/language.ts";
import { standInsAmong } from "../program/missing-files.ts";
import type { Site } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { filled, Refusal, reasonOf } from "../program/refusal.ts";
import type { Tape } from "../program/tape.ts";
import type { StoppedRun } from "./findings.ts";
import { type Fingerprint, Fingerprinter, givenFiles, sameFingerprint } from "./fingerprints.ts";
import { LastWriters } from "./last-writers.ts";

export interface Side {
  name: string;
  /** A compiled program lists the lines that have a statement. */
  program: Program & { lines?: readonly Site[] };
  /** The probe that it reports to. */
  tracer: Tracer;
}

export interface Conditions {
  fonts: FontLoader;
  /** The disk that each run starts with. */
  files?: Iterable<readonly [string, Contents]>;
  /** In the host's seconds: for a whole run, and for a stretch of it without a wait. */
  timeout?: number;
  patience?: number;
}

/** Why a program could not be run to the end of a tape. */
export interface Failure {
  ms: number;
  reason: Pair;
  site?: Site;
}

export interface RunRecord {
  /** One for each change. The last is at infinity, unless the run failed. */
  fingerprints: Fingerprint[];
  ms: number;
  frame: Frame;
  failure?: Failure;
  /** The empty loop that it stayed in. Its screen is known for ever, so a difference before that is still found. */
  emptyLoop?: Failure;
  /** The loop that it was still going round an hour after the last key, without looking for another. */
  endlessLoop?: Failure;
  waitsForInput: boolean;
}

const WORDS = {
  hung: [
    "It hangs near {0}: it computed for {1} s without a wait.",
    "程序卡在 {0} 附近：连续计算了 {1} 秒都没有等待。",
  ],
  timeout: ["It had not come to the end of the keys after {0} s.", "运行了 {0} 秒，还没有走完这些按键。"],
  inLoop: ["{0} It was in the loop at {1}.", "{0}它一直在 {1} 的循环里。"],
  endless: ["It never ends, and never asks for a key.", "程序永不结束，也从不读取按键。"],
  emptyLoop: ["It hangs in the empty loop at {0}.", "程序卡在 {0} 的空循环里。"],
} as const satisfies Record<string, Pair>;

/** The host's clock is slow to read. */
const STATEMENTS_A_LOOK = 1024;

function inLoop(ms: number, reason: Pair, site: Site | undefined): Failure {
  return { ms, reason: site ? filled(WORDS.inLoop, reason, siteName(site)) : reason, site };
}

function failureOf(
  { end, fault, ms }: Outcome,
  lines: LineLog,
  hungAt: Site | undefined,
  timeout = 0,
): Failure | undefined {
  if (end === "timeout") return inLoop(ms, filled(WORDS.timeout, timeout), lines.loop);
  if (end !== "fault") return undefined;
  const site = fault instanceof RuntimeFault ? { file: fault.diagnostic.file, line: fault.diagnostic.line } : hungAt;
  return { ms, reason: reasonOf(fault), site };
}

export class SideRunner {
  /** The fonts that a free one has stood in for, on any tape so far. */
  standIns: MissingFile[] = [];
  readonly #side: Side;
  readonly #conditions: Conditions;
  readonly #ranLines = new Set<Site>();

  constructor(side: Side, conditions: Conditions) {
    this.#side = side;
    this.#conditions = conditions;
    side.tracer.skimming = true;
  }

  /** The lines that no tape has run so far. */
  get unrun(): Site[] {
    return [...new Set(this.#side.program.lines)].filter((site) => !this.#ranLines.has(site));
  }

  /** The files named in `skipped` are left out of the fingerprints. */
  follow(tape: Tape, skipped: readonly string[]): RunRecord {
    const { tracer } = this.#side;
    const { patience = Number.POSITIVE_INFINITY, timeout } = this.#conditions;
    const fingerprinter = new Fingerprinter(skipped, givenFiles(tape, this.#conditions.files));
    const fingerprints: Fingerprint[] = [];
    const lines = new LineLog();
    let machine: Machine | undefined;
    let emptyLoop: Failure | undefined;
    let hungAt: Site | undefined;
    /** The host's time when the program was first seen to be busy since its last wait. */
    let busySince: number | undefined;

    tracer.onMoment = (moment, call): void => {
      const { site, statement } = tracer;
      if (moment !== "line" || !site) return;
      lines.add(site, call, machine?.clock.now ?? 0);
      if (statement % STATEMENTS_A_LOOK !== 0) return;
      busySince ??= Date.now();
      if (Date.now() - busySince < 1000 * patience) return;
      hungAt = lines.loop ?? site;
      throw new Refusal(WORDS.hung, siteName(hungAt), patience);
    };
    const onWait = (pc: Machine): void => {
      const fingerprint = fingerprinter.take(pc, pc.vga.dirty);
      pc.vga.dirty = false;
      if (!sameFingerprint(fingerprint, fingerprints.at(-1))) fingerprints.push(fingerprint);
      const { site } = tracer;
      if (pc.isInEmptyLoop && site)
        emptyLoop ??= { ms: fingerprint.ms, reason: filled(WORDS.emptyLoop, siteName(site)), site };
      busySince = undefined;
    };
    const onStart = (pc: Machine): void => {
      machine = pc;
    };
    const outcome = this.#play({ tape, onStart, onWait });
    tracer.onMoment = undefined;
    this.standIns = standInsAmong([...this.standIns, ...outcome.missing]);
    for (const site of lines.sites) this.#ranLines.add(site);

    const { ms, frame, end } = outcome;
    const failure = failureOf(outcome, lines, hungAt, timeout);
    const endlessLoop = end === "limit" ? inLoop(fingerprints.at(-1)?.ms ?? 0, WORDS.endless, lines.loop) : undefined;
    if (machine && end === "exit") fingerprints.push({ ...fingerprinter.take(machine, true), ended: true });
    // What a failed run showed is known only up to the failure.
    const last = fingerprints.at(-1);
    const knownUntil = failure ? ms - 1 : Number.POSITIVE_INFINITY;
    if (last && knownUntil > last.ms) fingerprints.push({ ...last, ms: knownUntil });
    return { fingerprints, ms, frame, failure, emptyLoop, endlessLoop, waitsForInput: end === "input" };
  }

  /** Runs the tape again, as far as this time, noting who writes what. */
  stopAt(tape: Tape, ms: number): StoppedRun {
    const { name, tracer } = this.#side;
    const started: LastWriters[] = [];
    const onStart = (machine: Machine): void => {
      started.push(new LastWriters(machine, tracer));
    };
    const { frame, end } = this.#play({ tape: { ...tape, shots: [ms] }, onStart });
    return { name, frame, hasEnded: end === "exit", lastWriters: started[0] };
  }

  #play(options: Partial<PlayOptions>): Outcome {
    const { fonts, files, timeout } = this.#conditions;
    return play(this.#side.program, { ...options, fonts, timeout, disk: new Disk(files) });
  }
}
