/** Keeps a running program's call stack, its latest calls, and what each drew. Its memory is bounded. */
import type { Vga } from "../../bios/vga.ts";
import type { Probe, Site } from "../program/probe.ts";
import { type Call, type CallView, chainOf, isIdle, viewOf } from "./call.ts";
import { PaintLog } from "./paint-log.ts";

/** The points at which a program can be stopped: on entering a function, after a library call, before a statement. */
export type Moment = "function" | "call" | "line";

export interface TraceFilter {
  /** Words, of which one must be part of the name of the call or of a caller. */
  text: string;
  showsIdle: boolean;
}

const HISTORY = 32_768;
/** Of a deep recursion, only the innermost callers are listed. */
const MAX_CALLERS = 40;
const FAR = 0x7fff;

export class Tracer implements Probe {
  /** The innermost call in progress. */
  current: Call | undefined;
  /** Where the program is. */
  site: Site | undefined;
  onMoment: ((moment: Moment, call: Call | undefined) => void) | undefined;
  readonly paint: PaintLog = new PaintLog();
  readonly #history = new Array<Call | undefined>(HISTORY).fill(undefined);
  #count = 0;
  #skimming = false;
  /** While skimming, a library call that has no record yet. */
  #unrecorded = "";
  #unrecordedArgs: readonly unknown[] = [];

  /** While this is set no history is kept, and a library call is recorded only if it draws. That makes a seek quick. */
  set skimming(on: boolean) {
    this.#record();
    this.#skimming = on;
  }

  watch(vga: Vga): void {
    vga.onPaint = (left, top, right, bottom): void => {
      this.#record();
      if (!this.current) return;
      this.paint.add(this.current, left, top, right, bottom);
      this.#grow(this.current, left, top, right, bottom);
    };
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
    this.onMoment?.("line", this.current);
  }

  /** The latest calls that pass the filter, as an outline in which each stands under its callers. */
  outline({ text, showsIdle }: TraceFilter, limit: number): CallView[] {
    const words = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const isNamed = ({ name }: Call): boolean => words.some((word) => name.toLowerCase().includes(word));
    const isUnderNamed = (call: Call | undefined): boolean => {
      for (let link = call; link; link = link.parent) if (isNamed(link)) return true;
      return false;
    };
    const chosen: Call[] = [];
    for (let id = this.#count; id > Math.max(0, this.#count - HISTORY) && chosen.length < limit; id--) {
      const call = this.#history[id % HISTORY];
      if (!call || (isIdle(call) && !showsIdle && !isNamed(call))) continue;
      if (words.length === 0 || isUnderNamed(call)) chosen.push(call);
    }
    let above: Call[] = [];
    return chosen.reverse().flatMap((call) => {
      const chain = chainOf(call);
      const rows = chain.flatMap((link, depth) => (link === above[depth] ? [] : [viewOf(link, depth)]));
      above = chain;
      return rows.slice(-MAX_CALLERS);
    });
  }

  #record(): void {
    if (this.#unrecorded === "" || !this.site) return;
    this.#push(this.#unrecorded, this.#unrecordedArgs, this.site, true);
    this.#unrecorded = "";
  }

  #push(name: string, args: readonly unknown[], site: Site, isLibrary: boolean): void {
    const id = ++this.#count;
    const parent = this.current;
    this.current = {
      id,
      parent,
      name,
      args,
      site,
      isLibrary,
      result: undefined,
      left: FAR,
      top: FAR,
      right: -1,
      bottom: -1,
    };
    if (!this.#skimming) this.#history[id % HISTORY] = this.current;
    this.site = site;
  }

  #pop(): void {
    const call = this.current;
    this.current = call?.parent;
    if (call && this.current) this.#grow(this.current, call.left, call.top, call.right, call.bottom);
  }

  #grow(call: Call, left: number, top: number, right: number, bottom: number): void {
    if (left < call.left) call.left = left;
    if (top < call.top) call.top = top;
    if (right > call.right) call.right = right;
    if (bottom > call.bottom) call.bottom = bottom;
  }
}
