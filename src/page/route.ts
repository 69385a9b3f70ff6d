/** The page's address: which program runs, with which quirks, and which view is open. */
import { entryOf, isProgramName, PROGRAM_NAMES, type ProgramName } from "./catalogue.ts";
import { Store } from "./store.ts";

const VIEWS = ["play", "disk", "settings"] as const;

export interface Route {
  program: ProgramName;
  /** The quirks that are on, of all programs, so that the edition holds from one program to the next. */
  quirks: readonly string[];
  view: (typeof VIEWS)[number];
}

export const ALL_QUIRKS: readonly string[] = PROGRAM_NAMES.flatMap((program) => entryOf(program).quirks);

export function parseRoute(search: string): Route {
  const query = new URLSearchParams(search.toLowerCase());
  const program = query.get("program");
  const named = query.get("edition") === "as-written" ? ALL_QUIRKS : (query.get("quirks")?.split(",") ?? []);
  return {
    program: isProgramName(program) ? program : "tetris2013",
    quirks: ALL_QUIRKS.filter((quirk) => named.includes(quirk)),
    view: VIEWS.find((view) => view === query.get("view")) ?? "play",
  };
}

export function formatRoute({ program, quirks, view }: Route): string {
  const edition = quirks.length === ALL_QUIRKS.length ? "edition=as-written" : `quirks=${quirks.join(",")}`;
  return `?program=${program}${quirks.length > 0 ? `&${edition}` : ""}${view === "play" ? "" : `&view=${view}`}`;
}

/** The quirks that matter to the route's program. */
export function activeQuirks({ program, quirks }: Route): string[] {
  return entryOf(program).quirks.filter((quirk) => quirks.includes(quirk));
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
