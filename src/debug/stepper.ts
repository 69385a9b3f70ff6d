/** Decides at which moments a traced program stops, and remembers the statements that going back leads to. */
import type { Site } from "../program/probe.ts";
import { type Call, isIdle } from "./call.ts";
import type { Order } from "./order.ts";
import type { Moment, Tracer } from "./tracer.ts";

/** The last two statements at which something happened. */
class Footprints {
  #latest: number | undefined;
  #earlier: number | undefined;

  add(statement: number): void {
    this.#earlier = this.#latest;
    this.#latest = statement;
  }

  /** The latest, unless the program is still standing on it. */
  before(standingOn: number | undefined): number | undefined {
    return standingOn === this.#latest ? this.#earlier : this.#latest;
  }
}

function isAmong(sites: readonly Site[], site: Site | undefined): boolean {
  return sites.some(({ file, line }) => line === site?.line && file === site.file);
}

export class Stepper {
  readonly #tracer: Tracer;
  readonly #lines = new Footprints();
  readonly #breaks = new Footprints();
  /** The line of the last statement, and the call that it ran in. */
  #site: Site | undefined;
  #call: Call | undefined;
  /** The statement that is about to run, if the program is at such a moment. */
  #standingOn: number | undefined;
  /** The id of the call in which the present step began. Its callers have lower ids, and all that it calls higher. */
  #origin = Number.POSITIVE_INFINITY;

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  get previousLine(): number | undefined {
    return this.#lines.before(this.#standingOn);
  }

  get previousBreak(): number | undefined {
    return this.#breaks.before(this.#standingOn);
  }

  /** A step starts from where the program is. */
  begin(): void {
    const { current } = this.#tracer;
    const own = current?.isLibrary ? current.parent : current;
    this.#origin = own?.id ?? Number.POSITIVE_INFINITY;
  }

  /** To be called at every moment, in a replay too. Says whether the orders stop the program here. */
  reach(moment: Moment, order: Required<Order>): boolean {
    const call = this.#tracer.current;
    if (moment === "line") return this.#reachStatement(call, order);
    if (!call) return false;
    if (call.name === order.stopAt) return true;
    return order.go === moment && (order.filter.showsIdle || !call.isLibrary || !isIdle(call));
  }

  /** The program has gone on from the last moment. */
  leave(): void {
    this.#standingOn = undefined;
  }

  #reachStatement(call: Call | undefined, { go, breakpoints }: Required<Order>): boolean {
    const { site, statement } = this.#tracer;
    // Several statements on one line are one step, as in Turbo C.
    const isNewLine = call !== this.#call || site?.line !== this.#site?.line;
    this.#site = site;
    this.#call = call;
    this.#standingOn = statement;
    if (!isNewLine || !call) return false;
    this.#lines.add(statement);
    if (breakpoints.length > 0 && isAmong(breakpoints, site)) {
      this.#breaks.add(statement);
      return true;
    }
    if (go === "over") return call.id <= this.#origin;
    if (go === "out") return call.id < this.#origin;
    return go === "line";
  }
}
