/** Decides at which moments a traced program stops, and remembers the statements that going back leads to. */
import type { Site } from "../program/probe.ts";
import type { Breakpoints } from "./breakpoints.ts";
import { type Call, isIdle } from "./call.ts";
import type { Go, Order } from "./order.ts";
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

/** How far one of the calls in progress has come. */
interface Visit {
  readonly call: Call;
  /** The line of its last statement. */
  site: Site | undefined;
  /** The statements with which its lines began. */
  readonly lines: Footprints;
}

export class Stepper {
  /** The statement that is about to run, if the program is at such a moment. */
  standingOn: number | undefined;
  readonly #tracer: Tracer;
  readonly #breakpoints: Breakpoints;
  readonly #lines = new Footprints();
  readonly #breaks = new Footprints();
  /** The call of the last statement, under its callers. */
  readonly #visits: Visit[] = [];
  #visit: Visit | undefined;
  /** The id of the call in which the present step began. Its callers have lower ids, and all that it calls higher. */
  #origin = Number.POSITIVE_INFINITY;

  constructor(tracer: Tracer, breakpoints: Breakpoints) {
    this.#tracer = tracer;
    this.#breakpoints = breakpoints;
  }

  get previousLine(): number | undefined {
    return this.#lines.before(this.standingOn);
  }

  /** The line before in the same call, or else the caller's. */
  get previousOver(): number | undefined {
    const innermost = this.#tracer.current?.id ?? Number.POSITIVE_INFINITY;
    const visits = this.#visits.filter(({ call }) => call.id <= innermost);
    const [own, caller] = visits.slice(-2).reverse();
    return own?.lines.before(this.standingOn) ?? caller?.lines.before(undefined);
  }

  get previousBreak(): number | undefined {
    return this.#breaks.before(this.standingOn);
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
    if (!call) return false;
    if (moment === "line") return this.reachStatement(call, order.go);
    if (call.name === order.stopAt) return true;
    return order.go === moment && (order.filter.showsIdle || !call.isLibrary || !isIdle(call));
  }

  /** The same, for a moment that is a statement. */
  reachStatement(call: Call, go: Go): boolean {
    const { site, statement } = this.#tracer;
    const before = this.#visit;
    const visit = before?.call === call ? before : this.#moveTo(call);
    // Several statements on one line are one step, as in Turbo C, unless another function's lines come between.
    const entersLine = site !== visit.site;
    const isStep = entersLine || visit !== before;
    this.#visit = visit;
    visit.site = site;
    this.standingOn = statement;
    if (entersLine) visit.lines.add(statement);
    if (isStep) this.#lines.add(statement);
    if (site && this.#breakpoints.stopsAt(site, entersLine)) {
      this.#breaks.add(statement);
      return true;
    }
    switch (go) {
      case "line":
        return isStep;
      case "over":
        return call.id < this.#origin || (call.id === this.#origin && entersLine);
      case "out":
        return call.id < this.#origin;
      case "cursor":
        return entersLine && site === this.#breakpoints.cursor;
      default:
        return false;
    }
  }

  /** The program has gone on from the last moment. */
  leave(): void {
    this.standingOn = undefined;
  }

  /** Drops the calls that have returned: all that came after this one's caller, but for this one. */
  #moveTo(call: Call): Visit {
    const visits = this.#visits;
    const callerId = call.parent?.id ?? 0;
    while (visits.length > 0) {
      const last = visits[visits.length - 1];
      if (last.call === call) return last;
      if (last.call.id <= callerId) break;
      visits.pop();
    }
    const visit = { call, site: undefined, lines: new Footprints() };
    visits.push(visit);
    return visit;
  }
}
