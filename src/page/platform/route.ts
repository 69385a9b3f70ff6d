/** The page's address: which program runs and how, and which view is open. */
import { dosName } from "../../../bios/disk.ts";
import { isCProgram } from "../../program/program.ts";
import { blankTape } from "../../program/tape.ts";
import { entryOf, PROGRAM_NAMES } from "./catalogue.ts";
import { Store } from "./store.ts";
import type { ProgramTape } from "./tape-recorder.ts";
import { wallClock } from "./wall-clock.ts";

const VIEWS = ["play", "disk", "settings", "learn", "edit", "compare"] as const;

export interface Route {
  /** A built-in program, or C files on the disk. */
  program: string;
  /** The quirks that are on, of all programs, so that the edition holds from one program to the next. */
  quirks: readonly string[];
  view: (typeof VIEWS)[number];
  /** These three are for C programs. */
  unlimited: boolean;
  checked: boolean;
  divisor: number;
}

export const FIRST_PROGRAM = "tetris2013";

export const ALL_QUIRKS: readonly string[] = PROGRAM_NAMES.flatMap((program) => entryOf(program).quirks);

/** The name as the machine spells it, if it can be a program's. */
export function programName(given: string): string | undefined {
  const files = given.toUpperCase().split(",");
  if (files.every((file) => isCProgram(file) && dosName(file) === file)) return files.join();
  return PROGRAM_NAMES.find((name) => name === given.toLowerCase());
}

export function parseRoute(search: string): Route {
  const query = new URLSearchParams(search);
  const value = (name: string): string => query.get(name)?.toLowerCase() ?? "";
  const named = value("edition") === "as-written" ? ALL_QUIRKS : value("quirks").split(",");
  return {
    program: programName(value("program")) ?? FIRST_PROGRAM,
    quirks: ALL_QUIRKS.filter((quirk) => named.includes(quirk)),
    view: VIEWS.find((view) => view === value("view")) ?? "play",
    unlimited: value("cpu") === "unlimited",
    checked: query.has("checked"),
    divisor: Math.min(0xffff, Math.max(1, Math.floor(Number(value("divisor"))) || 1)),
  };
}

export function formatRoute({ program, quirks, view, unlimited, checked, divisor }: Route): string {
  const parts = [
    `?program=${encodeURIComponent(program)}`,
    quirks.length > 0 && (quirks.length === ALL_QUIRKS.length ? "edition=as-written" : `quirks=${quirks.join()}`),
    unlimited && "cpu=unlimited",
    checked && "checked",
    divisor > 1 && `divisor=${divisor}`,
    view !== "play" && `view=${view}`,
  ];
  return parts.filter(Boolean).join("&");
}

/** The quirks that matter to the route's program. */
export function activeQuirks({ program, quirks }: Route): string[] {
  return entryOf(program).quirks.filter((quirk) => quirks.includes(quirk));
}

/** The tape of a run that starts now. */
export function freshTape(route: Route): ProgramTape {
  const tape = { ...blankTape(wallClock()), program: route.program, quirks: activeQuirks(route) };
  if (!isCProgram(route.program)) return tape;
  return { ...tape, releases: [], delayDivisor: route.divisor, cpu: route.unlimited ? "unlimited" : undefined };
}

export class Router extends Store<Route> {
  constructor() {
    super(parseRoute(location.search));
    window.addEventListener("popstate", () => this.update(parseRoute(location.search)));
  }

  href(changes: Partial<Route>): string {
    return formatRoute({ ...this.state, ...changes });
  }

  go(changes: Partial<Route>): void {
    if (this.href(changes) !== this.href({})) history.pushState(null, "", this.href(changes));
    this.update(changes);
  }
}
