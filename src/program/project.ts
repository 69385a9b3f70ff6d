/** A program in C or C++: where its source is on the disk, and how it is to be compiled and run. */

import { DEFAULT_DIALECT, type Dialect } from "./dialect-names.ts";
import { isCppSource, isSource } from "./file-kinds.ts";

export const MEMORY_MODELS = ["small", "medium", "compact", "large", "huge"] as const;

export type MemoryModel = (typeof MEMORY_MODELS)[number];

/** The processor's speed, in steps a millisecond. */
export type Cpu = number | "unlimited";

export const MAX_CPU = 1_000_000;
export const MAX_DELAY_DIVISOR = 0xffff;
/** DOS keeps a folder's path in 64 bytes. */
export const HOME_PATTERN = /^C:\\[^/:*?"<>|]{0,63}$/i;

/** An option that is left out has its default. */
export interface ProjectOptions {
  /** That of a project in C; see `dialectOf`. */
  dialect?: Dialect;
  /** The name of the source files' encoding. By default it is guessed. */
  encoding?: string;
  model?: MemoryModel;
  /** The real compiler's options that a program can notice, such as "-K -a -DDEBUG". See `switches.ts`. */
  switches?: string;
  cpu?: Cpu;
  /** Whether an overrun stops the program. */
  checked?: boolean;
  /** `delay(n)` lasts n / divisor ms. */
  delayDivisor?: number;
  /** The folder that the program starts in, from the project's, such as "SOURCE/". */
  start?: string;
  /** Where the project's folder was on its author's drive, such as "C:\CODE". Paths to there lead into the project. */
  home?: string;
  /** The folders, from the project's, in which a header is looked for first. */
  include?: readonly string[];
}

export interface Project extends ProjectOptions {
  /** The files to compile and link, as paths from the disk's root with "/" between their parts. Headers are not listed. */
  sources: readonly string[];
  /** The folder that holds the project, such as "GAME/". By default, the root. */
  folder?: string;
}

/** Whatever can be started: a built-in program by its name, or a project. */
export type Runnable = string | Project;

const OPTION_NAMES = [
  "dialect",
  "encoding",
  "model",
  "switches",
  "cpu",
  "checked",
  "delayDivisor",
  "start",
  "home",
  "include",
] as const;

export function isProject(runnable: Runnable | undefined): runnable is Project {
  return typeof runnable === "object";
}

/** Whether a source is compiled as C++: by its name, or since the switch -P makes all of them so. */
export function isCpp(path: string, { switches = "" }: ProjectOptions): boolean {
  return isCppSource(path) || switches.split(" ").includes("-P");
}

/** Turbo C 2.0 has no C++, so Turbo C++ 3.0 takes its place in a project that has any. */
export function dialectOf(project: Project): Dialect {
  const { sources, dialect = DEFAULT_DIALECT } = project;
  return dialect === "tc2" && sources.some((path) => isCpp(path, project)) ? "tc3" : dialect;
}

/** A folder's path ends with a slash, which a person may leave out. */
export function asFolder(path: string): string {
  return path.endsWith("/") ? path : `${path}/`;
}

/** The project as it is once its files have been put into a folder of the disk, such as "GAME/". */
export function placeIn(folder: string, project: Project): Project {
  return { ...project, folder, sources: project.sources.map((path) => folder + path) };
}

/** What a program is called in addresses and messages. A project goes by its sources: `MAIN.C,BOARD.C`. */
export function nameOf(runnable: Runnable): string {
  return isProject(runnable) ? runnable.sources.join() : runnable;
}

/** The reverse of `nameOf`. */
export function runnableNamed(name: string): Runnable {
  const sources = name.split(",");
  return sources.every(isSource) ? { sources } : name;
}

/** The options that are set in a project, a tape or anything else that has them. */
export function optionsOf(holder: ProjectOptions): ProjectOptions {
  const given = OPTION_NAMES.filter((name) => holder[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, holder[name]]));
}

/** The project, with the options that `overrides` sets in place of its own. */
export function withOptions(project: Project, overrides: ProjectOptions): Project {
  return { ...project, ...optionsOf(overrides) };
}

/** A copy of a tape, or of anything else that has options, in which none is set. */
export function withoutOptions<Holder extends ProjectOptions>(holder: Holder): Holder {
  const rest = { ...holder };
  for (const name of OPTION_NAMES) delete rest[name];
  return rest;
}
