/** Decides at which moments a traced program stops, and remembers the statements that going back leads to. */
import type { Site } from "../program/probe.ts";
import type { Breakpoints } from "./breakpoints.ts";
import { type Call, isIdle } from "./call.ts";
import type { Go, Order } from "./order.ts";
import type { Moment, Tracer } from "./tracer.ts";

/** How many steps back in a row are remembered, in each kind. */
const FOOTPRINTS = 16;
/** Of a deep recursion, the lines of only so many calls at either end are. */
const CALLS_AT_EACH_END = 8;

/** The last few statements at which something happened. */
class Footprints {
  /** A ring. */
  readonly latest: number[] = [];
  #next = 0;

  add(statement: number): void {
    this.latest[this.#next] = statement;
    this.#next = (this.#next + 1) % FOOTPRINTS;
  }

  /** The latest, unless the program is still standing on it. */
  before(standingOn: number | undefined): number | undefined {
    const last = this.latest.at(this.#next - 1);
    if (standingOn !== last) return last;
    return this.latest.length > 1 ? this.latest.at(this.#next - 2) : undefined;
  }
}

/** How the program came to a statement. */
export interface Reached {
  /** The id of the call that it is in. */
  call: number;
  /** Whether that call's last statement was on another line. */
  entersLine: boolean;
  /** Several statements on one line are one step, as in Turbo C, unless another function's lines come between. */
  isStep: boolean;
  isBreak: boolean;
}

/** `origin` is the id of the call in which the step began. Its callers have lower ids, and all that it calls higher. */
export function endsStep(go: Go, origin: number, { call, entersLine, isStep }: Reached): boolean {
  switch (go) {
    case "line":
      return isStep;
    case "over":
      return call < origin || (call === origin && entersLine);
    case "out":
      return call < origin;
    default:
      return false;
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
  /** Of the last statement that has begun: its number, and how it was reached. */
  lastStatement = 0;
  readonly reached: Reached = { call: 0, entersLine: false, isStep: false, isBreak: false };
  readonly breakpoints: Breakpoints;
  readonly #tracer: Tracer;
  readonly #lines = new Footprints();
  readonly #breaks = new Footprints();
  readonly #stops = new Footprints();
  /** The call of the last statement, under its callers. */
  readonly #visits: Visit[] = [];
  #visit: Visit | undefined;
  /** The id of the call in which the present step began. */
  #origin = Number.POSITIVE_INFINITY;

  constructor(tracer: Tracer, breakpoints: Breakpoints) {
    this.#tracer = tracer;
    this.breakpoints = breakpoints;
  }

  get previousLine(): number | undefined {
    return this.#lines.before(this.standingOn);
  }

  /** The line before in the same call, or else the caller's. */
  get previousOver(): number | undefined {
    const [own, caller] = this.#inProgress.slice(-2).reverse();
    return own?.lines.before(this.standingOn) ?? caller?.lines.before(undefined);
  }

  get previousBreak(): number | undefined {
    return this.#breaks.before(this.standingOn);
  }

  /** The statements that several steps back in a row may lead to. */
  get wanted(): number[] {
    const visits = this.#inProgress;
    const atEnds = [...visits.slice(0, CALLS_AT_EACH_END), ...visits.slice(-CALLS_AT_EACH_END)];
    const all = [this.#lines, this.#breaks, this.#stops, ...atEnds.map(({ lines }) => lines)];
    return [...new Set(all.flatMap(({ latest }) => latest))];
  }

  get #inProgress(): Visit[] {
    const innermost = this.#tracer.current?.id ?? Number.POSITIVE_INFINITY;
    return this.#visits.filter(({ call }) => call.id <= innermost);
  }

  /** The program has stopped for the user, who may come back here. */
  noteStop(): void {
    if (this.standingOn !== undefined) this.#stops.add(this.standingOn);
  }

  /** A step starts from where the program is, unless it began earlier in the call with this id. */
  begin(origin?: number | null): void {
    const { current } = this.#tracer;
    const own = current?.isLibrary ? current.parent : current;
    this.#origin = origin ?? own?.id ?? Number.POSITIVE_INFINITY;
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
    const { reached } = this;
    reached.call = call.id;
    reached.entersLine = site !== visit.site;
    reached.isStep = reached.entersLine || visit !== before;
    reached.isBreak = site !== undefined && this.breakpoints.stopsAt(site, reached.entersLine);
    this.#visit = visit;
    visit.site = site;
    this.standingOn = statement;
    this.lastStatement = statement;
    if (reached.entersLine) visit.lines.add(statement);
    if (reached.isStep) this.#lines.add(statement);
    if (reached.isBreak) this.#breaks.add(statement);
    const isAtCursor = go === "cursor" && reached.entersLine && site === this.breakpoints.cursor;
    return reached.isBreak || isAtCursor || endsStep(go, this.#origin, reached);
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
