/** Which programs can be compared, which two an address means, and what they are given. */
import { ROOT } from "../../../bios/disk.ts";
import { EDITIONS } from "../../games/editions.ts";
import { TETRIS_2013_DIVISOR } from "../../games/tetris2013/delay-divisor.ts";
import { findProjects, placeIn } from "../../launch/gather/gather.ts";
import { isProject, nameOf, type Project, type Runnable, runnableNamed } from "../../program/project.ts";
import type { Tape } from "../../program/tape.ts";
import { entryOf } from "../platform/catalogue.ts";
import { FIRST_PROGRAM, type Route } from "../platform/route.ts";
import { SAMPLES } from "../platform/samples.ts";

type Files = ReadonlyMap<string, Uint8Array>;

const GAMES: readonly string[] = [...EDITIONS.keys()];

export function isSourceOrHeader(path: string): boolean {
  return /\.[CH](PP)?$/i.test(path);
}

/** The files in a folder and under it, by their paths from there. */
function filesIn(folder: string, disk: Files): Map<string, Uint8Array> {
  const inside = [...disk].filter(([path]) => path.startsWith(folder) && path !== folder);
  return new Map(inside.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}

/** A folder whose list of sources cannot be read is not offered. The editor says what is wrong with it. */
function projectsIn(folder: string, files: Files): Project[] {
  try {
    return findProjects(files).map((project) => placeIn(folder, project));
  } catch {
    return [];
  }
}

/** The games, our samples, and the projects on the disk. */
export function candidatesOn(disk: Files): Runnable[] {
  const loose = new Map([...disk].filter(([path]) => !path.includes("/") && !SAMPLES.has(path)));
  const folders = new Set(
    [...disk.keys()].filter((path) => path.includes("/")).map((path) => `${path.split("/")[0]}/`),
  );
  return [
    ...GAMES,
    ...[...SAMPLES.keys()].map(runnableNamed),
    ...projectsIn(ROOT, loose),
    ...[...folders].flatMap((folder) => projectsIn(folder, filesIn(folder, disk))),
  ];
}

/** The game that a side is, or is our edition of. */
function gameOf(side: Runnable): string | undefined {
  if (!isProject(side)) return side;
  return GAMES.find((game) => side.sources.some((path) => path.split("/").pop() === EDITIONS.get(game)));
}

/** By default a game is compared with its edition, and a project with a game. */
export function sidesOf({ program, against }: Route, candidates: readonly Runnable[]): Runnable[] {
  const named = program === "dos" ? FIRST_PROGRAM : program;
  if (against) {
    const other = candidates.find((each) => nameOf(each).toUpperCase() === against.toUpperCase());
    return [named, other ?? runnableNamed(against)];
  }
  if (isProject(named)) return [named, gameOf(named) ?? FIRST_PROGRAM];
  return [runnableNamed(EDITIONS.get(named) ?? ""), named];
}

/** The address of the pair after the user has chosen one side. A game and its edition go together until parted. */
export function routeAfterChoice(sides: readonly Runnable[], side: number, chosen: Runnable): Partial<Route> {
  const [left, right] = sides.with(side, chosen);
  const wasEditionAndGame = isProject(sides[0]) && gameOf(sides[0]) === sides[1];
  const isEditionAndGame = isProject(left) && !isProject(right) && gameOf(left) !== undefined;
  if (wasEditionAndGame && isEditionAndGame) return { program: chosen, against: undefined };
  return { program: left, against: nameOf(right) };
}

/** The game whose tours suit the two sides. */
export function touredGame(sides: readonly Runnable[]): string | undefined {
  return sides.findLast((side): side is string => !isProject(side)) ?? sides.map(gameOf).find(Boolean);
}

export function quirksOf(sides: readonly Runnable[]): string[] {
  return [...new Set(sides.flatMap((side) => entryOf(side).quirks))];
}

/** Both sides run in the root of one disk, at unlimited speed. */
export function levelled(side: Runnable): Runnable {
  return isProject(side) ? { ...side, folder: undefined, cpu: "unlimited" } : side;
}

/** The data files of both projects. A game's tours bring their own, which a user's saves would only disturb. */
export function startingFiles(sides: readonly Runnable[], disk: Files): Files {
  if (touredGame(sides)) return new Map();
  const files = sides.filter(isProject).flatMap(({ folder = ROOT }) => [...filesIn(folder, disk)]);
  return new Map(files.filter(([path]) => !isSourceOrHeader(path)));
}

/** The tape as both sides get it: without any source that it was recorded with, and with one length of `delay`. */
export function sharedTape(tape: Tape, sides: readonly Runnable[], quirks: string[]): Tape {
  const game = touredGame(sides);
  const ofGame = game === "tetris2013" ? TETRIS_2013_DIVISOR : 1;
  const ofProject = sides.filter(isProject).find(({ delayDivisor }) => delayDivisor)?.delayDivisor;
  return {
    ...tape,
    quirks,
    cpu: "unlimited",
    delayDivisor: tape.delayDivisor ?? (game ? ofGame : ofProject) ?? 1,
    files: tape.files.filter(([, path]) => !isSourceOrHeader(path)),
  };
}
