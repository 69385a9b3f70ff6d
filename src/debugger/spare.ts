/**
 * A second machine that runs the same tape a little behind the live one, so that a step back needs no replay. The live
 * machine knows which statements going back would lead to; the spare has yet to pass them, and takes a still at each.
 *
 *   statements ──────────●──────●────●───▷───○──○──○───▶
 *                        stills        spare   wanted   live
 *
 * While the program runs, most wanted statements are soon wanted no more. So the spare waits before each, and takes a
 * still only if the wish lasts, or the live machine stops.
 */
import type { Contents } from "../../bios/contents.ts";
import type { Frame } from "../../bios/scan-out.ts";
import type { Values } from "../program/inspection.ts";
import { Album, type Progress } from "./album.ts";
import { type Breakpoint, Breakpoints } from "./breakpoints.ts";
import type { LastStop } from "./last-stop.ts";
import { NO_ORDERS, type Order } from "./order.ts";
import type { Snapshot } from "./snapshot.ts";
import { Stepper } from "./stepper.ts";
import type { Still, Subject } from "./still.ts";

/** Asks for the still of a statement or, unless the order is to pause, for where a step forward from it ends. */
export interface Recall {
  /** Comes back in the answer. */
  number: number;
  statement: number;
  order: Order;
  /** False if this still is on show already, and only the variables or the pixel that are asked for have changed. */
  isMove: boolean;
}

export type Recollection =
  /** The screen comes with a move. */
  | { found: "still"; snapshot: Snapshot; screen?: { frame: Frame; text: string[] } }
  /** The step goes on past all the stills. `origin` is for the live machine's order. */
  | { found: "beyond"; origin: number }
  /** Only a replay can tell. */
  | { found: "nothing" };

export interface SpareOptions extends Omit<Subject, "stepper"> {
  breakpoints: readonly Breakpoint[];
  lastStop: LastStop;
  /** Passes on whatever has come for the spare. With `waits`, sleeps first until something has. */
  listen(waits: boolean): void;
  /** `written` is what the run had written by the still that is moved to. */
  answer(number: number, recollection: Recollection, written?: ReadonlyMap<string, Contents | undefined>): void;
}

/** A statement that has been wanted in this many reports of progress gets its still. */
const LASTING_REPORTS = 3;
const STATEMENTS_A_LOOK = 4096;

export class Spare {
  readonly album: Album = new Album();
  readonly #options: SpareOptions;
  readonly #breakpoints: Breakpoints;
  readonly #stepper: Stepper;
  #live: Progress = { statement: 0, ms: 0, isStopped: false, wanted: [] };
  /** For each wanted statement, how many reports have wanted it. */
  #wanted = new Map<number, number>();
  #nextLook = 0;
  #placed: readonly Breakpoint[] = [];
  /** The statements after this one have been passed with the present breakpoints. */
  #placedAt = 0;
  #recall: Recall | undefined;
  #stopBefore: Values | undefined;

  constructor(options: SpareOptions) {
    const { machine, tracer, watcher } = options;
    this.#options = options;
    this.#breakpoints = new Breakpoints(watcher);
    this.#stepper = new Stepper(tracer, this.#breakpoints);
    this.place(options.breakpoints);
    tracer.skimming = true;
    tracer.watch(machine.vga);
    tracer.onMoment = (moment, call): void => {
      if (moment !== "line" || !call) return;
      this.#stepper.reachStatement(call, "run");
      if (tracer.statement >= this.#nextLook) this.#stand(tracer.statement);
    };
  }

  /** The tape must be whole as far as this. */
  follow(live: Progress): void {
    const wanted = live.isStopped ? [...live.wanted, live.statement] : live.wanted;
    this.#live = live;
    this.#wanted = new Map(wanted.map((statement) => [statement, (this.#wanted.get(statement) ?? 0) + 1]));
    this.album.keepOnly((statement) => this.#wanted.has(statement));
  }

  place(breakpoints: readonly Breakpoint[]): void {
    if (JSON.stringify(breakpoints) === JSON.stringify(this.#placed)) return;
    this.#breakpoints.place({ breakpoints, cursor: null });
    this.#placed = breakpoints;
    this.#placedAt = this.#options.tracer.statement;
  }

  /** Only the latest is answered. */
  recall(recall: Recall): void {
    this.#recall = recall;
  }

  #stand(statement: number): void {
    this.#options.listen(false);
    for (;;) {
      const reports = this.#wanted.get(statement) ?? 0;
      const isOwed = reports > 0 && !this.album.at(statement);
      const isDue = this.#live.isStopped || reports >= LASTING_REPORTS;
      const hasCaughtUp = statement >= this.#live.statement;
      if (isOwed && isDue) this.album.take({ ...this.#options, stepper: this.#stepper });
      this.#answer(hasCaughtUp);
      if (!hasCaughtUp && (isDue || !isOwed)) break;
      this.#options.listen(true);
    }
    const ahead = [...this.#wanted.keys()].filter((wanted) => wanted > statement);
    this.#nextLook = Math.min(statement + STATEMENTS_A_LOOK, this.#live.statement, ...ahead);
  }

  #answer(hasCaughtUp: boolean): void {
    if (!this.#recall) return;
    const { number, statement, order, isMove } = this.#recall;
    const { go = "pause" } = order;
    const from = this.album.at(statement);
    const isToCome = go === "pause" ? !from && statement > this.#options.tracer.statement : true;
    if (isToCome && !hasCaughtUp) return;
    this.#recall = undefined;
    const to = from && go !== "pause" ? this.#after(from, go) : from;
    if (!from || !to) this.#options.answer(number, { found: "nothing" });
    else if (to === "beyond") this.#options.answer(number, { found: "beyond", origin: from.reached.call });
    else if (isMove) this.#moveTo(to, number, order);
    else this.#options.answer(number, { found: "still", snapshot: this.#snapshotOf(to, order) });
  }

  #after(from: Still, go: Required<Order>["go"]): ReturnType<Album["after"]> {
    const hasBreakpoints = this.#placed.length > 0;
    if (hasBreakpoints && from.statement < this.#placedAt) return undefined;
    return this.album.after(from, go, hasBreakpoints, this.#live);
  }

  #moveTo(still: Still, number: number, order: Order): void {
    const { lastStop, answer } = this.#options;
    this.#stopBefore = lastStop.exchange(still.values());
    answer(number, { found: "still", snapshot: this.#snapshotOf(still, order), screen: still.screen() }, still.written);
  }

  #snapshotOf(still: Still, order: Order): Snapshot {
    const { serial, pick, query } = { ...NO_ORDERS, ...order };
    return {
      ...still.place,
      state: "paused",
      wait: undefined,
      comingKeys: [],
      breakpoints: this.#breakpoints.views().map(({ line }, at) => ({
        line,
        problem: still.statement > this.#placedAt ? still.place.breakpoints[at].problem : undefined,
      })),
      serial,
      mishap: undefined,
      trace: [],
      picked: pick ? still.picked(...pick) : undefined,
      data: undefined,
      collision: undefined,
      inspection: still.inspect(query, this.#stopBefore),
    };
  }
}
