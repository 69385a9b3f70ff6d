/**
 * The page's handle on a machine under the debugger. It writes to a copy of the user's disk.
 *
 * With a spare machine, going back shows one of its stills, and the live machine stays paused where it is. What the
 * stills cannot answer, such as an older statement or a key that takes another way, is a replay from the start.
 */

import { signal } from "@preact/signals";
import type { Frame } from "../../../bios/scan-out.ts";
import { LastStop } from "../../debugger/last-stop.ts";
import { NO_ORDERS, type Order } from "../../debugger/order.ts";
import type { Snapshot } from "../../debugger/snapshot.ts";
import type { Recollection } from "../../debugger/spare.ts";
import { reasonOf } from "../../program/refusal.ts";
import type { Command, Launch, Report } from "../../worker/protocol.ts";
import { Display } from "../platform/display/display.ts";
import { hearOfTyping } from "../platform/input/chinese.ts";
import { currentLanguage, say } from "../platform/language.ts";
import { settings } from "../platform/settings.ts";
import { type ProgramTape, TapeRecorder } from "../session/tape-recorder.ts";
import { SpareClient } from "./spare-client.ts";
import { TracedWorker } from "./traced-worker.ts";

export interface PlayerState {
  snapshot: Snapshot | undefined;
  error: string | undefined;
  /** The standing orders, which hold through a seek. */
  order: Order;
  /** Whether the snapshot is still of an earlier run, or of the place that is being gone back from. */
  seeking: boolean;
}

export type LoadOptions = Partial<Omit<Launch, "tape" | "language">>;

/** What the live machine has shown, which is put back after the stills. */
interface LiveState {
  snapshot?: Snapshot;
  /** The latest of each file that it has written, and of each of the other kinds. */
  written: Map<string, Report>;
  others: Map<Report["type"], Report>;
}

/** The reports that hold until the next of their kind. */
const LASTING: readonly Report["type"][] = ["took-over", "frame", "tone"];

export class Player {
  readonly #state = signal<PlayerState>({ snapshot: undefined, error: undefined, order: {}, seeking: false });
  readonly display: Display = new Display(document.createElement("div"));
  onReport: ((report: Report) => void) | undefined;
  /** Hears every report too, and of each time that the run is told again from its start. */
  observer: { hear(report: Report): void; rewind(): void } | undefined;
  readonly #worker = new TracedWorker({
    frame: (frame): void => this.#hearFrame(frame),
    report: (report): void => this.#hear(report),
    failed: (error): void => this.#fail(error),
  });
  readonly #spare = new SpareClient();
  readonly #lastStop = new LastStop();
  #recorder: TapeRecorder | undefined;
  #options: LoadOptions = {};
  #live: LiveState = { written: new Map(), others: new Map() };
  #liveFrame: Frame | undefined;
  /** The statement whose still is on show or on its way, if the live machine is not on show. */
  #past: { statement: number; isMoving: boolean } | undefined;
  /** Whether the replay is bound for the statement from which the standing order's step begins. */
  #stepsOnArrival = false;

  constructor() {
    this.display.look = { crt: false, phosphor: "colour" };
  }

  get state(): PlayerState {
    return this.#state.value;
  }

  /** Calls `watcher` now and after each change. Gives the function that stops it. */
  watch(watcher: (state: PlayerState) => void): () => void {
    return this.#state.subscribe(watcher);
  }

  get tape(): (ProgramTape & { end: number }) | undefined {
    return this.#recorder?.tape;
  }

  load(tape: ProgramTape, options: LoadOptions = {}): void {
    const order: Order = { ...this.state.order, go: "run", ...options.order };
    const { repeatDelay: delay, repeatRate: rate } = settings.value;
    const lastStop = this.#lastStop.memory;
    const launch = { files: new Map(), ...options, tape, order, lastStop, language: currentLanguage() };
    this.#options = options;
    this.#live = { written: new Map(), others: new Map() };
    this.#past = undefined;
    this.#stepsOnArrival = false;
    this.observer?.rewind();
    this.#recorder = new TapeRecorder(tape, () => this.#live.snapshot?.ms ?? 0);
    this.#worker.launch(launch, [{ type: "repeat", settings: { delay, rate } }]);
    if (options.hasSpare) this.#spare.launch(launch);
    this.#update({ order, error: undefined, seeking: true });
  }

  /** Goes back, or on, to a time on the tape, and stops there. */
  seek(ms: number, order: Order = {}): void {
    this.#replay({ from: ms, statement: undefined }, order);
  }

  /** Goes back to a counted statement, such as a snapshot's `previousLine` or a call's, and stops before it runs. */
  rewind(statement: number, order: Order = {}): void {
    const { snapshot } = this.#live;
    const standsStill = snapshot && snapshot.state !== "running" && snapshot.serial === this.state.order.serial;
    if (!standsStill && !this.#past) {
      this.replayTo(statement, order);
      return;
    }
    this.#update({ order: { ...this.state.order, ...order, go: "pause" }, seeking: true });
    this.#recall(statement, true);
  }

  /** The same by a replay, which passes the present breakpoints. */
  replayTo(statement: number, order: Order = {}): void {
    this.#replay({ from: undefined, statement }, order);
  }

  give(order: Order): void {
    const { breakpoints, go = "pause" } = order;
    this.#update({ order: { ...this.state.order, ...order } });
    if (breakpoints) this.#spare.place(breakpoints);
    if (this.#past || this.#stepsOnArrival) {
      // The live machine is given the rest when its turn comes, and a move that is on its way when it arrives.
      if (breakpoints) this.#worker.send({ type: "order", order: { breakpoints } });
      if (this.#past?.isMoving === false) this.#recall(this.#past.statement, go !== "pause");
    } else if (this.#worker.next) {
      this.#worker.next.order = this.state.order;
    } else {
      this.#worker.send({ type: "order", order });
    }
  }

  send(command: Command): void {
    const takesAnotherWay = command.type === "down" || command.type === "text";
    if (this.#past && takesAnotherWay) this.#replayPast(this.#past.statement);
    this.#worker.send(command);
  }

  dispose(): void {
    hearOfTyping({ type: "ended" });
    this.#worker.dispose();
    this.#spare.dispose();
  }

  #replay(destination: Pick<Launch, "from" | "statement">, order: Order): void {
    const { tape } = this;
    if (tape) this.load(tape, { ...this.#options, ...destination, order: { ...order, go: "pause" } });
  }

  #recall(statement: number, isMove: boolean): void {
    const { order } = this.state;
    this.#past = { statement, isMoving: isMove };
    const asked = isMove ? order : { ...order, go: "pause" as const };
    this.#spare.recall({ statement, order: asked, isMove }, (recollection, written) => {
      if (recollection.found === "nothing") this.#replayPast(statement);
      else if (recollection.found === "beyond") this.#returnToLive(recollection.origin);
      else this.#showStill(recollection, written, order);
    });
  }

  #showStill({ snapshot, screen }: Recollection & { found: "still" }, written: readonly Report[], asked: Order): void {
    const { standingOn: statement = 0 } = snapshot;
    this.#past = { statement, isMoving: false };
    if (this.state.order !== asked) this.#recall(statement, false);
    if (screen) this.#showAgain(screen.frame, [...written, { type: "frame", text: screen.text }]);
    this.#pass({ type: "snapshot", snapshot });
  }

  /** The step that began at a still goes on from where the live machine stands. */
  #returnToLive(origin: number): void {
    const { written, others } = this.#live;
    this.#past = undefined;
    this.#showAgain(this.#liveFrame, [...written.values(), ...others.values()]);
    this.#handOver(origin);
  }

  /** Gives the live machine the orders that were held back. It has the breakpoints already. */
  #handOver(origin?: number): void {
    this.#worker.send({ type: "order", order: { ...this.state.order, breakpoints: undefined, origin } });
  }

  #showAgain(frame: Frame | undefined, reports: readonly Report[]): void {
    if (frame) this.display.present(frame);
    this.observer?.rewind();
    for (const report of reports) this.#pass(report);
  }

  /** Brings the live machine to a statement of the past, and has it take the step that is under way from there. */
  #replayPast(statement: number): void {
    const { order } = this.state;
    const isStepping = this.#past?.isMoving === true && order.go !== "pause";
    // The stop on the way must not be taken for the end of the step.
    this.replayTo(statement, isStepping ? { serial: NO_ORDERS.serial } : {});
    this.#stepsOnArrival = isStepping;
    if (isStepping) this.#update({ order });
  }

  #hearFrame(frame: Frame): void {
    this.#liveFrame = frame;
    if (!this.#past) this.display.present(frame);
  }

  #hear(report: Report): void {
    this.#recorder?.add(report);
    this.#spare.follow(report);
    if (report.type === "written") this.#live.written.set(report.name, report);
    if (LASTING.includes(report.type)) this.#live.others.set(report.type, report);
    if (report.type === "snapshot" && this.#stepsOnArrival) {
      this.#stepsOnArrival = false;
      this.#handOver();
      return;
    }
    if (report.type === "snapshot") this.#live.snapshot = report.snapshot;
    if (!this.#past) this.#pass(report);
  }

  #pass(report: Report): void {
    this.observer?.hear(report);
    hearOfTyping(report);
    if (report.type === "snapshot") this.#update({ snapshot: report.snapshot, seeking: false });
    this.onReport?.(report);
  }

  #fail(error: Error): void {
    // A run that failed before its first snapshot must not be taken for the run before it.
    const snapshot = this.state.seeking ? undefined : this.state.snapshot;
    this.#live.snapshot = undefined;
    this.#spare.dispose();
    this.#past = undefined;
    this.#update({ error: say(reasonOf(error)), snapshot, seeking: false });
  }

  #update(changes: Partial<PlayerState>): void {
    this.#state.value = { ...this.state, ...changes };
  }
}
