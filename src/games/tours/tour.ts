import type { Pair } from "../../program/language.ts";
import type { Stamped } from "../../program/tape.ts";
import { QUIRK_SCENARIOS, type Scenario } from "../scenarios.ts";

/** A tape that leads a game through one part of its code, so that another edition can be held against it. */
export type Tour = Scenario & { title: Pair };

/** Plays scenarios one after another. Each must leave the game as it found it. */
export function tourOf(title: Pair, parts: readonly Scenario[]): Tour {
  const tour: Tour = { ...parts[0], title, keys: [], files: [], end: 0 };
  for (const { keys, files, end } of parts) {
    const start = tour.end;
    tour.files.push(...files.map(([ms, name, bytes]) => [start + ms, name, bytes] as const));
    tour.keys.push(...keys.map(([ms, code]): Stamped => [start + ms, code]));
    tour.end = start + end;
  }
  return tour;
}

/** Each is a tape of its own, since one may end the game with its quirk off and not with it on. */
export function quirkTours(game: string): Tour[] {
  const own = Object.entries(QUIRK_SCENARIOS).filter(([, { program }]) => program === game);
  return own.map(([quirk, scenario]) => ({ ...scenario, title: [`The quirk ${quirk}`, `缺陷 ${quirk}`] }));
}
