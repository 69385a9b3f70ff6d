/** Keeps a running program's call stack, its latest calls, and what each drew. Its memory is bounded. */
import type { Vga } from "../../bios/vga.ts";
import type { Mishap, Probe, Site } from "../program/probe.ts";
import type { Call } from "./call.ts";
import { PaintLog } from "./paint-log.ts";

/** The points at which a program can be stopped: on entering a function, after a library call, before a statement. */
export type Moment = "function" | "call" | "line";

const HISTORY = 32_768;
/** A call starts with a box that is inside out, and so empty. */
const FAR = 0x7fff;
const NO_ARGUMENTS: readonly unknown[] = [];

function grow(call: Call, left: number, top: number, right: number, bottom: number): void {
  if (left < call.left) call.left = left;
  if (top < call.top) call.top = top;
  if (right > call.right) call.right = right;
  if (bottom > call.bottom) call.bottom = bottom;
}

export class Tracer implements Probe {
  /** The innermost call in progress. */
  current: Call | undefined;
  /** Where the program is. */
  site: Site | undefined;
  /**
   * The number of the statement in progress. Statements are counted from 1 as they begin, and a tape fixes the count,
   * so a replay can go back to any of them.
   */
  statement = 0;
  /** The fault that has ended the run. */
  mishap: Mishap | undefined;
  onMoment: ((moment: Moment, call: Call | undefined) => void) | undefined;
  /** Set by `watch`. */
  paint!: PaintLog;
  readonly #history = new Array<Call | undefined>(HISTORY).fill(undefined);
  #calls = 0;
  #statements = 0;
  #skimming = false;
  /** While skimming, a library call that has no record yet. */
  #unrecorded = "";
  #unrecordedArgs = NO_ARGUMENTS;

  /** While this is set no history is kept, and a library call is recorded only if it writes. That makes a seek quick. */
  set skimming(on: boolean) {
    this.#record();
    this.#skimming = on;
  }

  watch(vga: Vga): void {
    const paint = new PaintLog(vga);
    this.paint = paint;
    vga.onPaint = (left, top, right, bottom, page): void => {
      const writer = this.#creditBox(left, top, right, bottom);
      if (writer) paint.add(writer, page, left, top, right, bottom);
    };
    vga.onScroll = (box, lines): void => paint.scroll(box, lines);
    vga.onWipe = (): void => paint.wipe(this.#creditBox(0, 0, vga.mode.width - 1, vga.mode.height - 1));
  }

  /** Who is to be credited with what the machine is doing now: the library call in progress, or else the statement. */
  writer(): Call | undefined {
    this.#record();
    if (this.current?.isLibrary) return this.current;
    return this.site && this.#newCall("", NO_ARGUMENTS, this.site, true);
  }

  enter(name: string, args: readonly unknown[], site: Site): void {
    this.#record();
    this.#push(name, args, site, false);
    this.onMoment?.("function", this.current);
  }

  leave(): void {
    // A library call that was unwound never gave its result.
    this.#unrecorded = "";
    if (this.current?.isLibrary) this.#pop();
    this.#pop();
  }

  call(name: string, args: readonly unknown[], site: Site): void {
    this.#record();
    this.site = site;
    this.#unrecorded = name;
    this.#unrecordedArgs = args;
    if (!this.#skimming) this.#record();
  }

  result(value: unknown): void {
    const call = this.#unrecorded === "" ? this.current : undefined;
    this.#unrecorded = "";
    if (!call) return;
    call.result = value;
    this.site = call.site;
    this.onMoment?.("call", call);
    this.#pop();
  }

  line(site: Site): void {
    this.site = site;
    this.#statements++;
    this.statement = this.#statements;
    this.onMoment?.("line", this.current);
  }

  fault(mishap: Mishap): void {
    this.mishap = mishap;
    this.site = mishap.site;
  }

  /** The calls that are still remembered, the newest first. */
  *history(): Generator<Call> {
    for (let id = this.#calls; id > Math.max(0, this.#calls - HISTORY); id--) {
      const call = this.#history[id % HISTORY];
      if (call?.id === id) yield call;
    }
  }

  /** Adds a box to what the writer has drawn, and gives that writer. */
  #creditBox(left: number, top: number, right: number, bottom: number): Call | undefined {
    const writer = this.writer();
    if (!writer) return undefined;
    grow(writer, left, top, right, bottom);
    if (this.current && this.current !== writer) grow(this.current, left, top, right, bottom);
    return writer;
  }

  #record(): void {
    if (this.#unrecorded === "" || !this.site) return;
    this.#push(this.#unrecorded, this.#unrecordedArgs, this.site, true);
    this.#unrecorded = "";
  }

  #newCall(name: string, args: readonly unknown[], site: Site, isLibrary: boolean): Call {
    this.#calls++;
    return {
      id: this.#calls,
      parent: this.current,
      name,
      args,
      site,
      from: this.current && this.site,
      statement: this.statement,
      isLibrary,
      result: undefined,
      left: FAR,
      top: FAR,
      right: -1,
      bottom: -1,
    };
  }

  #push(name: string, args: readonly unknown[], site: Site, isLibrary: boolean): void {
    const call = this.#newCall(name, args, site, isLibrary);
    if (!this.#skimming) this.#history[call.id % HISTORY] = call;
    this.current = call;
    this.site = site;
  }

  /** Goes back to the statement that made the call. */
  #pop(): void {
    const call = this.current;
    this.current = call?.parent;
    if (!call || !this.current) return;
    this.site = call.from;
    this.statement = call.statement;
    grow(this.current, call.left, call.top, call.right, call.bottom);
  }
}
