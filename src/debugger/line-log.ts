/** Which lines of a traced program have run, and which loop it is going round. */
import type { Site } from "../program/probe.ts";
import type { Call } from "./call.ts";

/** When something last came round, by one measure of time, and the longest that it has ever taken to. */
class Rhythm {
  #last: number;
  #longestGap = 0;

  constructor(now: number) {
    this.#last = now;
  }

  beat(now: number): void {
    this.#longestGap = Math.max(this.#longestGap, now - this.#last);
    this.#last = now;
  }

  get hasRepeated(): boolean {
    return this.#longestGap > 0;
  }

  isOverdue(now: number): boolean {
    return now - this.#last > 2 * this.#longestGap;
  }
}

/** A loop that computes shows in the count of statements, and one that sleeps in the machine's time. */
interface Visits {
  statements: Rhythm;
  ms: Rhythm;
  /** The call that the line last ran in. */
  call: Call | undefined;
}

function depthOf(call: Call | undefined): number {
  let depth = 0;
  for (let caller = call; caller; caller = caller.parent) depth++;
  return depth;
}

export class LineLog {
  readonly #visits = new Map<Site, Visits>();
  #statements = 0;
  #ms = 0;

  add(site: Site, call: Call | undefined, ms: number): void {
    this.#statements++;
    this.#ms = ms;
    const visits = this.#visits.get(site);
    if (!visits) {
      this.#visits.set(site, { statements: new Rhythm(this.#statements), ms: new Rhythm(ms), call });
      return;
    }
    visits.statements.beat(this.#statements);
    visits.ms.beat(ms);
    visits.call = call;
  }

  get sites(): Iterable<Site> {
    return this.#visits.keys();
  }

  /**
   * The head of the loop that the program is in. The loop's lines are those that keep coming round, and its head is the
   * first of them in the outermost function.
   */
  get loop(): Site | undefined {
    const recurring = [...this.#visits]
      .filter(([, { statements }]) => statements.hasRepeated)
      .filter(([, { statements, ms }]) => !statements.isOverdue(this.#statements) && !ms.isOverdue(this.#ms))
      .map(([site, { call }]) => ({ site, depth: depthOf(call) }));
    return recurring.sort((a, b) => a.depth - b.depth || a.site.line - b.site.line)[0]?.site;
  }
}
