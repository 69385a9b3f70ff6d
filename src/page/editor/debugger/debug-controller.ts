/** One program under the debugger: what each of the user's commands does to its machine. */

import { signal } from "@preact/signals";
import type { Breakpoint } from "../../../debugger/breakpoints.ts";
import type { Go, Order } from "../../../debugger/order.ts";
import type { Picked, Snapshot } from "../../../debugger/snapshot.ts";
import { NO_QUERY, type Query } from "../../../program/inspection.ts";
import type { Site } from "../../../program/probe.ts";
import type { Player } from "../../debugger/player.ts";
import type { DebugStart } from "../../session/session.ts";
import type { DiskState } from "../../storage/files.ts";

/** How the program came to where it is, if that needs saying. */
export type StopReason = { kind: "pixel"; x: number; y: number } | { kind: "no-breakpoint" };

interface ControllerState {
  query: Query;
  stopReason: StopReason | undefined;
}

/** A key that is held down must not go on stepping long after it is let go. */
const MAX_WAITING = 5;

export function isWaitingForKey({ wait }: Snapshot): boolean {
  return wait?.until === Number.POSITIVE_INFINITY;
}

export class DebugController {
  readonly #state = signal<ControllerState>({ query: NO_QUERY, stopReason: undefined });
  readonly #player: Player;
  /** The commands that wait for the one before them to end. */
  #waiting: ((snapshot: Snapshot) => void)[] = [];
  /** The statements from which the latest steps began, so that a step back undoes a step of any kind. */
  #trail: number[] = [];
  /** Whether the breakpoints are others than those that the run has been passing. */
  #breakpointsAreNew = false;
  #serial = 0;

  constructor(player: Player) {
    this.#player = player;
    player.watch(() => this.#goOn());
  }

  get state(): ControllerState {
    return this.#state.value;
  }

  /** Undefined while the machine has not yet answered the last command. */
  get snapshot(): Snapshot | undefined {
    const { snapshot, seeking } = this.#player.state;
    return !seeking && snapshot?.serial === this.#serial ? snapshot : undefined;
  }

  load({ tape, order, from }: DebugStart, disk: DiskState): void {
    this.#waiting = [];
    this.#trail = [];
    this.#breakpointsAreNew = false;
    this.#player.load(tape, { ...disk, from, hasSpare: true, order: { ...this.#nextOrder(), ...order } });
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.#breakpointsAreNew = true;
    this.#player.give({ breakpoints });
  }

  look(changes: Partial<Query>): void {
    this.#update({ query: { ...this.state.query, ...changes } });
    this.#player.give({ query: this.state.query });
  }

  forward(go: Go, cursor?: Site): void {
    const move = ({ state, standingOn }: Snapshot): void => {
      if (state === "ended") return;
      const isStep = go !== "run" && go !== "cursor";
      this.#trail = isStep && standingOn !== undefined ? [...this.#trail, standingOn] : [];
      this.#player.give({ ...this.#nextOrder(), go, cursor: cursor ?? null });
    };
    const { snapshot } = this;
    // A free run is steered at once. A step is saved up behind another, unless that one waits for a key.
    if (snapshot?.state === "running" && this.#player.state.order.go === "run") move(snapshot);
    else if (snapshot?.state !== "running" || !isWaitingForKey(snapshot)) this.#add(move);
  }

  pause(): void {
    this.#waiting = [];
    this.#player.give({ go: "pause" });
  }

  stepBack(): void {
    this.#goingBack(({ previousOver }) => this.#rewind(this.#trail.pop() ?? previousOver));
  }

  backInto(): void {
    this.#goingBack(({ previousLine }) => {
      this.#trail = [];
      this.#rewind(previousLine);
    });
  }

  /** A breakpoint that was set after the program passed it is found by passing it again. */
  runBack(): void {
    const toLastBreak = ({ previousBreak }: Snapshot): void => {
      if (previousBreak === undefined) this.#update({ stopReason: { kind: "no-breakpoint" } });
      else this.#trail = [];
      this.#rewind(previousBreak);
    };
    this.#goingBack((snapshot) => {
      this.#waiting.unshift(toLastBreak);
      if (!this.#breakpointsAreNew) return;
      this.#breakpointsAreNew = false;
      if (snapshot.standingOn === undefined) this.#player.seek(snapshot.ms, this.#nextOrder());
      else this.#player.replayTo(snapshot.standingOn, this.#nextOrder());
    });
  }

  /** Stands before the statement that drew a pixel. */
  goToMaker({ x, y, chain }: Picked): void {
    this.#waiting = [];
    this.#trail = [];
    this.#rewind(chain.at(-1)?.statement);
    this.#update({ stopReason: { kind: "pixel", x, y } });
  }

  /** What every move begins with. */
  #nextOrder(): Order {
    this.#serial++;
    this.#update({ query: { ...this.state.query, frame: 0 }, stopReason: undefined });
    return { serial: this.#serial, query: this.state.query, pick: null, pausesAtEnd: false };
  }

  #rewind(statement: number | undefined): void {
    if (statement !== undefined) this.#player.rewind(statement, this.#nextOrder());
  }

  #goingBack(command: (snapshot: Snapshot) => void): void {
    if (this.snapshot?.state === "running") this.pause();
    this.#add(command);
  }

  #add(command: (snapshot: Snapshot) => void): void {
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push(command);
    this.#goOn();
  }

  #goOn(): void {
    while (this.#waiting.length > 0 && this.snapshot && this.snapshot.state !== "running") {
      this.#waiting.shift()?.(this.snapshot);
    }
  }

  #update(changes: Partial<ControllerState>): void {
    this.#state.value = { ...this.state, ...changes };
  }
}
