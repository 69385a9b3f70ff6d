/** Stops, steps and slows a traced program as the page orders, and sends the page snapshots of it. */
import { PowerOff } from "../../bios/machine.ts";
import { scanMemory } from "../../bios/scan-out.ts";
import { type Call, type CallView, chainOf, isIdle, viewOf } from "../debug/call.ts";
import { Fingerprinter, type Print, samePrint } from "../debug/compare.ts";
import { type Collision, hardwareOf, type Snapshot, type Wait } from "../debug/snapshot.ts";
import type { Moment, Tracer } from "../debug/tracer.ts";
import type { TracedGame } from "../games/traced-games.ts";
import type { Site, Variables } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import type { Link } from "./link.ts";
import type { Supervisor } from "./live-host.ts";
import { ProgramRun } from "./program-run.ts";
import type { Launch, Order } from "./protocol.ts";

export type Debuggable = Program & Partial<TracedGame> & { variables?(): Variables };

const SNAPSHOT_GAP_MS = 100;
const SLOW_CALL_MS = 350;
const COLLISION_SHOWN_MS = 1500;
/** An unchanged print is still sent this often, to say how far the run has come. */
const PRINT_GAP_MS = 30;
/** A seek keeps the calls from this long before the last key that it passes. */
const HISTORY_LEAD_MS = 5000;
const TRACE_ROWS = 120;
const STACK_ROWS = 40;

function viewsOf(call: Call | undefined): CallView[] {
  return chainOf(call).slice(-STACK_ROWS).map(viewOf);
}

export class Debugger implements Supervisor {
  readonly #link: Link;
  readonly #tracer: Tracer;
  readonly #program: Debuggable;
  readonly #debuggee: ProgramRun;
  readonly #prints: Fingerprinter | undefined;
  readonly #order: Required<Order>;
  readonly #follows: boolean;
  readonly #historyFrom: number;
  #arrived = false;
  #ended = false;
  #wait: Wait | undefined;
  #collision: Collision | undefined;
  #lastPrint: Print | undefined;
  /** A step by line goes on until it has left this one. */
  #steppedFrom: Site | undefined;
  #sentAt = 0;
  /** Whether the program has run, or an order has come, since the last snapshot. */
  #stale = true;

  constructor(link: Link, launch: Launch, tracer: Tracer, program: Debuggable) {
    this.#link = link;
    this.#tracer = tracer;
    this.#program = program;
    this.#debuggee = new ProgramRun(link, launch, program);
    this.#follows = launch.follows ?? false;
    this.#prints = launch.prints ? new Fingerprinter() : undefined;
    this.#order = {
      go: "run",
      stopAt: "",
      slow: false,
      filter: { text: "", showsIdle: false },
      pick: null,
      ...launch.order,
    };
    this.#debuggee.host.supervisor = this;
    link.paused = false;
    link.deferred.length = link.text.length = 0;
    const target = launch.from ?? launch.tape.end ?? 0;
    this.#historyFrom = (launch.tape.keys.findLast(([ms]) => ms <= target)?.[0] ?? target) - HISTORY_LEAD_MS;
    tracer.skimming = this.#historyFrom > 0;
    tracer.watch(this.#debuggee.machine.vga);
    tracer.onMoment = (moment, call): void => this.#atMoment(moment, call);
  }

  /** A program that ends is still there to be looked at, until the page stops the run. */
  run(): void {
    if (this.#debuggee.run() === undefined) return;
    this.#ended = true;
    this.#arrived = this.#debuggee.machine.vga.dirty = true;
    this.#print(true);
    this.stalled(Number.POSITIVE_INFINITY);
    try {
      this.#stand(() => Number.POSITIVE_INFINITY);
    } catch (error) {
      if (!(error instanceof PowerOff)) throw error;
    }
  }

  waiting(until: number, forKey: boolean): void {
    const { machine } = this.#debuggee;
    this.#wait = { since: machine.clock.now, until };
    this.#stale = true;
    if (machine.clock.now >= this.#historyFrom) this.#tracer.skimming = false;
    this.#print(forKey);
    if (this.#arrived && this.#order.go === "frame" && this.#link.show(machine)) this.obey({ go: "pause" });
  }

  resumed(): void {
    this.#wait = undefined;
  }

  arrived(): void {
    this.#arrived = true;
    this.#tracer.skimming = false;
    this.#link.show(this.#debuggee.machine);
    this.obey({});
  }

  stalled(ms: number): void {
    if (!this.#lastPrint || ms <= this.#lastPrint.ms) return;
    this.#lastPrint = { ...this.#lastPrint, ms };
    this.#link.report({ type: "print", print: this.#lastPrint });
  }

  resting(): number {
    // The clock is on show, so a machine that is running is never up to date.
    if (this.#link.paused ? this.#stale : performance.now() - this.#sentAt >= SNAPSHOT_GAP_MS) this.#send();
    return this.#link.paused ? Number.POSITIVE_INFINITY : SNAPSHOT_GAP_MS;
  }

  obey(order: Order): void {
    Object.assign(this.#order, order);
    if (order.go) this.#steppedFrom = this.#tracer.site;
    this.#link.paused = this.#order.go === "pause";
    this.#stale = true;
  }

  #atMoment(moment: Moment, call: Call | undefined): void {
    if (moment === "function" && call) {
      const cells = this.#program.obstacles?.(call.name, call.args);
      if (cells?.length) this.#collision = { test: call.name, cells, ms: this.#debuggee.machine.clock.now };
    }
    if (!this.#arrived) return;
    const { go, stopAt, slow, filter } = this.#order;
    const isSameLine = moment === "line" && this.#tracer.site?.line === this.#steppedFrom?.line;
    const isSkipped = isSameLine || (moment === "call" && call && isIdle(call) && !filter.showsIdle);
    if ((go === moment && !isSkipped) || (moment !== "line" && call?.name === stopAt)) this.obey({ go: "pause" });
    if (this.#link.paused) {
      this.#stand(() => (this.#link.paused ? Number.POSITIVE_INFINITY : 0));
    } else if (slow && moment === "call" && this.#link.show(this.#debuggee.machine)) {
      const deadline = performance.now() + SLOW_CALL_MS;
      this.#stand(() => (this.#link.paused ? Number.POSITIVE_INFINITY : deadline - performance.now()));
    }
  }

  /** Holds the program where it is, taking orders, for as long as `timeLeft` says. */
  #stand(timeLeft: () => number): void {
    this.#link.show(this.#debuggee.machine);
    for (this.#stale = true; timeLeft() > 0; ) {
      if (this.#stale) this.#send();
      this.#link.mailbox.sleep(timeLeft());
      for (const command of this.#link.mailbox.receive()) {
        if (command.type === "stop") throw new PowerOff();
        if (command.type === "order") this.obey(command.order);
        else this.#link.deferred.push(command);
      }
    }
    this.#debuggee.host.resync();
  }

  #print(always: boolean): void {
    if (!this.#prints) return;
    const { machine } = this.#debuggee;
    const print = this.#prints.take(machine, machine.vga.dirty);
    // The flag is the only news of a redraw, so the picture has to be shown before it is cleared.
    if (this.#arrived || this.#follows) this.#link.show(machine);
    machine.vga.dirty = false;
    if (!always && samePrint(print, this.#lastPrint) && print.ms - (this.#lastPrint?.ms ?? 0) < PRINT_GAP_MS) return;
    this.#lastPrint = print;
    this.#link.report({ type: "print", print });
  }

  #picked(): Snapshot["picked"] {
    if (!this.#order.pick) return undefined;
    const [x, y] = this.#order.pick;
    const { pixels, width } = scanMemory(this.#debuggee.machine);
    const colour = pixels[y * width + x];
    return { x, y, colour, chain: viewsOf(this.#tracer.paint.ownerOf(x, y)) };
  }

  #send(): void {
    const { machine } = this.#debuggee;
    if (this.#wait) this.stalled(machine.clock.now - 1);
    const isRecent = this.#collision && machine.clock.now - this.#collision.ms < COLLISION_SHOWN_MS;
    const snapshot: Snapshot = {
      ...hardwareOf(machine),
      state: this.#ended ? "ended" : this.#link.paused ? "paused" : "running",
      wait: this.#wait,
      stack: viewsOf(this.#tracer.current),
      site: this.#tracer.site,
      trace: this.#tracer.outline(this.#order.filter, TRACE_ROWS),
      picked: this.#picked(),
      data: this.#program.data?.(),
      collision: isRecent ? this.#collision : undefined,
      variables: this.#ended ? undefined : this.#program.variables?.(),
    };
    this.#link.report({ type: "snapshot", snapshot });
    this.#sentAt = performance.now();
    this.#stale = false;
  }
}
