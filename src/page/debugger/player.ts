/** The page's handle on a machine under the debugger. It writes to a copy of the user's disk. */

import { signal } from "@preact/signals";
import type { Order } from "../../debugger/order.ts";
import type { Snapshot } from "../../debugger/snapshot.ts";
import { reasonOf } from "../../program/refusal.ts";
import type { Command, Launch, Report } from "../../worker/protocol.ts";
import { Display } from "../platform/display/display.ts";
import { hearOfTyping } from "../platform/input/chinese.ts";
import { currentLanguage, say } from "../platform/language.ts";
import { settings } from "../platform/settings.ts";
import { MachineClient } from "../session/machine-client.ts";
import { type ProgramTape, TapeRecorder } from "../session/tape-recorder.ts";

export interface PlayerState {
  snapshot: Snapshot | undefined;
  error: string | undefined;
  /** The standing orders, which hold through a seek. */
  order: Order;
  /** Whether the snapshot is still of an earlier run. */
  seeking: boolean;
}

export type LoadOptions = Partial<Omit<Launch, "tape" | "language">>;

/** A run that has not stopped by then is in an endless loop, and its worker is replaced. */
const STOP_PATIENCE_MS = 1500;

export class Player {
  readonly #state = signal<PlayerState>({ snapshot: undefined, error: undefined, order: {}, seeking: false });
  readonly display: Display = new Display(document.createElement("div"));
  onReport: ((report: Report) => void) | undefined;
  /** Hears every report too, and of each time that the run starts again. */
  observer: { hear(report: Report): void; rewind(): void } | undefined;
  #client: MachineClient | undefined;
  #recorder: TapeRecorder | undefined;
  #options: LoadOptions = {};
  /** Settles when the run in the worker has ended. */
  #running: Promise<void> | undefined;
  /** The launch that is waiting for that. Only the latest counts. */
  #next: Launch | undefined;
  /** Commands for that launch. */
  #early: Command[] = [];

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
    const isQueued = this.#next !== undefined;
    this.#options = options;
    this.#early = [];
    this.observer?.rewind();
    this.#recorder = new TapeRecorder(tape, () => this.#now());
    this.#next = { files: new Map(), ...options, tape, order, language: currentLanguage() };
    this.#update({ order, error: undefined, seeking: true });
    if (!isQueued) void this.#launch();
  }

  /** Goes back, or on, to a time on the tape, and stops there. */
  seek(ms: number, order: Order = {}): void {
    this.#replay({ from: ms, statement: undefined }, order);
  }

  /** Goes back to a counted statement, such as a snapshot's `previousLine` or a call's, and stops before it runs. */
  rewind(statement: number, order: Order = {}): void {
    this.#replay({ from: undefined, statement }, order);
  }

  give(order: Order): void {
    this.#update({ order: { ...this.state.order, ...order } });
    if (this.#next) this.#next.order = this.state.order;
    else this.send({ type: "order", order });
  }

  send(command: Command): void {
    if (this.#next) this.#early.push(command);
    else this.#client?.send(command);
  }

  dispose(): void {
    hearOfTyping({ type: "ended" });
    this.#dropClient();
    this.#next = undefined;
  }

  #now(): number {
    const { seeking, snapshot } = this.state;
    return snapshot && !seeking ? snapshot.ms : 0;
  }

  #replay(destination: Pick<Launch, "from" | "statement">, order: Order): void {
    const { tape } = this;
    if (tape) this.load(tape, { ...this.#options, ...destination, order: { ...order, go: "pause" } });
  }

  async #launch(): Promise<void> {
    if (this.#running) {
      this.#client?.send({ type: "stop" });
      const tooLate = new Promise((resolve) => setTimeout(resolve, STOP_PATIENCE_MS, true));
      const isStuck = await Promise.race([this.#running, tooLate]);
      if (isStuck) this.#dropClient();
    }
    const launch = this.#next;
    this.#next = undefined;
    if (!launch) return;
    this.#client ??= new MachineClient(
      new Worker(new URL("../../worker/debug-main.ts", import.meta.url), { type: "module" }),
      {
        frame: (frame): void => this.display.present(frame),
        report: (report): void => this.#hear(report),
      },
    );
    const client = this.#client;
    const fail = (error: Error): void => {
      if (client !== this.#client) return;
      this.#dropClient();
      if (this.#next) return;
      // A run that failed before its first snapshot must not be taken for the run before it.
      const snapshot = this.state.seeking ? undefined : this.state.snapshot;
      this.#update({ error: say(reasonOf(error)), snapshot, seeking: false });
    };
    client.send({ type: "repeat", settings: { delay: settings.value.repeatDelay, rate: settings.value.repeatRate } });
    for (const command of this.#early.splice(0)) client.send(command);
    this.#running = client.run(launch).then(() => undefined, fail);
  }

  #dropClient(): void {
    this.#client?.stop();
    this.#client = undefined;
    this.#running = undefined;
  }

  #hear(report: Report): void {
    if (this.#next) return;
    this.#recorder?.add(report);
    this.observer?.hear(report);
    hearOfTyping(report);
    if (report.type === "snapshot") this.#update({ snapshot: report.snapshot, seeking: false });
    this.onReport?.(report);
  }

  #update(changes: Partial<PlayerState>): void {
    this.#state.value = { ...this.state, ...changes };
  }
}
