/** Puts breakpoints on the lines where a program can stand, and tests their conditions. */
import type { Watcher } from "../program/inspection.ts";
import type { Pair } from "../program/language.ts";
import { isNameOf, type Site } from "../program/probe.ts";

/** Its file is a path on the disk. */
export interface Breakpoint extends Site {
  /** An expression. Without one the breakpoint always stops. */
  readonly condition?: string;
}

export interface BreakpointView {
  /** Its own line, or the next that has code. Undefined if there is none. */
  line: number | undefined;
  /** Why its condition had no value when it was last tested. */
  problem?: Pair;
}

interface Placed extends BreakpointView {
  condition: string;
  /** Whether the condition held at the statement before, on the same line. */
  held: boolean;
}

export class Breakpoints {
  /** The line to run to, as the program's probe names it. */
  cursor: Site | undefined;
  readonly #watcher: Watcher | undefined;
  #all: Placed[] = [];
  readonly #bySite = new Map<Site, Placed[]>();

  constructor(watcher: Watcher | undefined) {
    this.#watcher = watcher;
  }

  place({ breakpoints, cursor }: { breakpoints: readonly Breakpoint[]; cursor: Site | null }): void {
    this.cursor = cursor ? this.#stopFor(cursor) : undefined;
    this.#bySite.clear();
    this.#all = breakpoints.map((breakpoint) => {
      const site = this.#stopFor(breakpoint);
      const placed = { line: site?.line, condition: breakpoint.condition?.trim() ?? "", held: false };
      if (site) this.#bySite.set(site, [...(this.#bySite.get(site) ?? []), placed]);
      return placed;
    });
  }

  views(): BreakpointView[] {
    return this.#all.map(({ line, problem }) => ({ line, problem }));
  }

  /** A loop may lie wholly on one line, so a condition stops the program whenever it becomes true there. */
  stopsAt(site: Site, entersLine: boolean): boolean {
    const here = this.#bySite.size > 0 ? this.#bySite.get(site) : undefined;
    if (!here) return false;
    let stops = false;
    for (const placed of here) {
      const holds = this.#holds(placed);
      if (holds && (entersLine || !placed.held)) stops = true;
      placed.held = holds;
    }
    return stops;
  }

  /** A condition that has no value stops the program, so that the user hears of it. */
  #holds(placed: Placed): boolean {
    if (placed.condition === "") return true;
    const verdict = this.#watcher?.test(placed.condition);
    placed.problem = typeof verdict === "object" ? verdict : undefined;
    return verdict !== false;
  }

  #stopFor({ file, line }: Site): Site | undefined {
    const later = this.#watcher?.stops.filter((stop) => stop.line >= line && isNameOf(stop.file, file));
    return later?.toSorted((a, b) => a.line - b.line).at(0);
  }
}
