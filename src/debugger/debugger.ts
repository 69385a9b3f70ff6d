/** Stops, steps and slows a traced program as it is ordered to, and sends out snapshots of it. */
import type { Machine } from "../../bios/machine.ts";
import { scanMemory } from "../../bios/scan-out.ts";
import type { Inspection, Values, Watcher } from "../program/inspection.ts";
import type { Progress } from "./album.ts";
import { Breakpoints } from "./breakpoints.ts";
import { type Call, viewsOf } from "./call.ts";
import type { LastStop } from "./last-stop.ts";
import { NO_ORDERS, type Order } from "./order.ts";
import { outline } from "./outline.ts";
import { type Cell, type Collision, type Picked, pickedOn, placeOf, type Snapshot, type Wait } from "./snapshot.ts";
import { Stepper } from "./stepper.ts";
import type { Pacer, Supervisor } from "./supervisor.ts";
import type { Moment, Tracer } from "./tracer.ts";

/** What a program can tell of itself. */
export interface Inspectable {
  /** A compiled program has one. */
  watcher?: Watcher;
  data?(): unknown;
  /** If the function just entered is a test for room, the cells that are in the way. */
  obstacles?(name: string, args: readonly unknown[]): Cell[];
}

export interface DebuggerOptions {
  machine: Machine;
  program: Inspectable;
  /** The probe that the program reports to. */
  tracer: Tracer;
  pacer: Pacer;
  send(snapshot: Snapshot): void;
  order?: Order;
  /** The replay stops being flat out as this statement is about to run. */
  statement?: number;
  /** A replay need not remember the calls before this time. If it is infinite, none are remembered. */
  historyFrom?: number;
  lastStop: LastStop;
  /** Keeps a spare machine informed, if there is one. */
  tell?(progress: Progress): void;
}

const SNAPSHOT_GAP_MS = 100;
const SLOW_CALL_MS = 350;
const COLLISION_SHOWN_MS = 1500;
const TRACE_ROWS = 120;
/** The host's clock is slow to read. */
const STATEMENTS_A_LOOK = 4096;

export class Debugger implements Supervisor {
  readonly #options: DebuggerOptions;
  readonly #breakpoints: Breakpoints;
  readonly #stepper: Stepper;
  #order: Required<Order>;
  /** Until the flat-out stage is over, nothing stops the program. */
  #arrived = false;
  #ended = false;
  #wait: Wait | undefined;
  #collision: Collision | undefined;
  #sentAt = Number.NEGATIVE_INFINITY;
  /** Whether anything has happened since the last snapshot. */
  #stale = true;
  #toldAt = Number.NEGATIVE_INFINITY;
  #nextLook = 0;
  /** The values at the stop before the latest, and whether the program has gone on since the latest. */
  #stopBefore: Values | undefined;
  #hasMoved = true;
  readonly #onMoment = (moment: Moment, call: Call | undefined): void => {
    if (moment === "function" && call) this.#lookForCollision(call);
    if (this.#arrived) this.#atMoment(moment);
    else if (moment === "line") this.#onTheWay(call);
    if (this.#stepper.lastStatement >= this.#nextLook) this.#tellIfDue();
  };

  constructor(options: DebuggerOptions) {
    const { machine, program, tracer, order, statement, historyFrom = 0 } = options;
    this.#options = options;
    this.#order = { ...NO_ORDERS, ...order };
    this.#breakpoints = new Breakpoints(program.watcher);
    this.#breakpoints.place(this.#order);
    this.#stepper = new Stepper(tracer, this.#breakpoints);
    tracer.skimming = historyFrom > 0;
    tracer.watch(machine.vga);
    // A game that is on its way to a time passes millions of moments that nobody will ask about.
    const needsEveryMoment = !Number.isFinite(historyFrom) || historyFrom <= 0 || statement !== undefined;
    if (needsEveryMoment) tracer.onMoment = this.#onMoment;
  }

  get paused(): boolean {
    return this.#arrived && this.#order.go === "pause";
  }

  obey(order: Order): void {
    this.#order = { ...this.#order, ...order };
    if (order.breakpoints || order.cursor) this.#breakpoints.place(this.#order);
    if (order.go) this.#stepper.begin(order.origin);
    if (order.go && order.go !== "pause" && (!this.#ended || order.origin)) this.#hasMoved = true;
    this.#stale = true;
  }

  /** The program has ended, by itself or by a fault. Its last state goes out now, and again after any order. */
  ended(): void {
    this.#ended = true;
    this.#arrived = true;
    this.#wait = undefined;
    this.#send();
  }

  waiting(until: number): void {
    const { machine, pacer, historyFrom = 0 } = this.#options;
    this.#wait = { since: machine.clock.now, until };
    this.#stale = true;
    if (machine.clock.now >= historyFrom) this.#remember();
    if (!this.#arrived || this.#order.go !== "frame") return;
    const hasChanged = pacer.show();
    if (hasChanged) this.#pause();
  }

  resumed(): void {
    this.#wait = undefined;
  }

  arrived(): void {
    this.#arrived = true;
    this.#stale = true;
    const { pacer, historyFrom = 0 } = this.#options;
    if (Number.isFinite(historyFrom)) this.#remember();
    pacer.show();
  }

  tapeEnded(): void {
    if (this.#order.pausesAtEnd) this.#pause();
  }

  heardInput(): void {
    this.#stale = true;
  }

  resting(): number {
    if (this.paused || this.#ended) {
      if (this.#stale) this.#send();
      return Number.POSITIVE_INFINITY;
    }
    // The clock is on show, so the last snapshot of a running machine is always out of date.
    if (this.#options.pacer.now() - this.#sentAt >= SNAPSHOT_GAP_MS) this.#send();
    return SNAPSHOT_GAP_MS;
  }

  #pause(): void {
    this.obey({ go: "pause" });
  }

  #remember(): void {
    const { tracer } = this.#options;
    tracer.skimming = false;
    tracer.onMoment = this.#onMoment;
  }

  /** In the flat-out stage nothing stops the program but the statement that it is bound for. */
  #onTheWay(call: Call | undefined): void {
    const { tracer, pacer, statement } = this.#options;
    if (call) this.#stepper.reachStatement(call, "run");
    if (tracer.statement === statement) {
      pacer.arrive();
      if (this.paused) pacer.hold(0);
    }
    this.#stepper.leave();
  }

  #atMoment(moment: Moment): void {
    const stops = this.#stepper.reach(moment, this.#order);
    if (stops) this.#pause();
    if (this.paused) this.#options.pacer.hold(0);
    else if (this.#order.slow && moment === "call") this.#linger();
    this.#stepper.leave();
  }

  /** Gives the eye time for a call that has changed the picture. */
  #linger(): void {
    const { pacer } = this.#options;
    const hasChanged = pacer.show();
    if (!hasChanged) return;
    this.#send();
    pacer.hold(SLOW_CALL_MS);
  }

  #lookForCollision({ name, args }: Call): void {
    const { program, machine } = this.#options;
    const cells = program.obstacles?.(name, args);
    if (cells && cells.length > 0) this.#collision = { test: name, cells, ms: machine.clock.now };
  }

  #picked(): Picked | undefined {
    if (!this.#order.pick) return undefined;
    const { machine, tracer } = this.#options;
    const [x, y] = this.#order.pick;
    return pickedOn(scanMemory(machine), x, y, () => viewsOf(tracer.paint.ownerOf(x, y)));
  }

  #state(): Snapshot["state"] {
    if (this.#ended) return "ended";
    return this.paused ? "paused" : "running";
  }

  /** What has changed is marked only at a stop, and against the stop before. */
  #inspection(): Inspection | undefined {
    const { program, lastStop } = this.#options;
    const { watcher } = program;
    const isStopped = this.#state() !== "running";
    if (watcher && isStopped && this.#hasMoved) {
      this.#stopBefore = lastStop.exchange(watcher.copyValues());
      this.#stepper.noteStop();
      this.#hasMoved = false;
    }
    return watcher?.inspect(this.#order.query, isStopped ? this.#stopBefore : undefined);
  }

  /** A replay, and a program that is too slow for real time, send no snapshots, but the spare must keep up with them. */
  #tellIfDue(): void {
    this.#nextLook = this.#stepper.lastStatement + STATEMENTS_A_LOOK;
    if (this.#options.pacer.now() - this.#toldAt >= SNAPSHOT_GAP_MS) this.#tell();
  }

  #tell(): void {
    const { machine, pacer, tell } = this.#options;
    const { lastStatement: statement, wanted } = this.#stepper;
    tell?.({ statement, ms: machine.clock.now, isStopped: this.#state() !== "running", wanted });
    this.#toldAt = pacer.now();
  }

  #send(): void {
    const { machine, tracer, program, pacer, send } = this.#options;
    const isRecent = this.#collision && machine.clock.now - this.#collision.ms < COLLISION_SHOWN_MS;
    const inspection = this.#inspection();
    this.#tell();
    send({
      ...placeOf(machine, tracer, this.#stepper),
      state: this.#state(),
      wait: this.#wait,
      comingKeys: this.#ended ? [] : pacer.comingKeys(),
      serial: this.#order.serial,
      mishap: tracer.mishap,
      trace: outline(tracer.history(), this.#order.filter, TRACE_ROWS),
      picked: this.#picked(),
      data: program.data?.(),
      collision: isRecent ? this.#collision : undefined,
      inspection,
    });
    this.#sentAt = pacer.now();
    this.#stale = false;
  }
}
