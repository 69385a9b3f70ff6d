/** From what a command's arguments name to a program. */
import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import type { Heap } from "../launch/gather/heap.ts";
import { PROGRAM_NAMES } from "../launch/launcher.ts";
import type { Probe } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { isSource, optionsOf, type ProjectOptions, withOptions } from "../program/project.ts";
import { concerning } from "../program/refusal.ts";
import { machine } from "../turboc/process.ts";
import { buildAloud, filesBeside } from "./c-program.ts";
import { readHeap } from "./heap.ts";
import { atMostOne } from "./options.ts";

export interface LoadOptions extends ProjectOptions {
  probe?: Probe;
  /** In the host's seconds. */
  timeout?: number;
  /** Hears of the files of a project that was a folder or a zip. */
  onFiles?(files: Heap): void;
}

/** The host has this long to end a run by itself. */
const GRACE_MS = 500;

/** Compiled code lets the host look at the time. JavaScript in a loop of its own does not, so Node has to stop it. */
function interruptible(program: Program, seconds: number): Program {
  const main = (quirks: ReadonlySet<string>): unknown => {
    try {
      const timeout = Math.ceil(1000 * seconds) + GRACE_MS;
      return runInNewContext("main()", { main: () => program.main(quirks) }, { timeout });
    } catch (error) {
      // The host finds that the time is up, and switches the machine off.
      if ((error as NodeJS.ErrnoException)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") machine().host.pulse?.(machine());
      throw error;
    }
  };
  return { ...program, main };
}

async function loadModule(path: string, { timeout }: LoadOptions): Promise<Program> {
  if (!existsSync(path)) throw new Error(`${path}: there is no such file`);
  const { default: exported } = await import(pathToFileURL(path).href);
  const program = typeof exported === "function" ? { main: exported } : exported;
  if (typeof program?.main !== "function") {
    throw new Error(`${path}: the default export must be a main function or a Program`);
  }
  return timeout === undefined ? program : interruptible(program, timeout);
}

async function loadFolder(path: string, options: LoadOptions): Promise<Program> {
  const { gather } = await import("../launch/gather/gather.ts");
  const heap = readHeap(path);
  const { files, projects } = concerning(path, () => gather(heap));
  if (projects.length > 1) {
    const mains = projects.map(({ sources }) => sources[0]).join(", ");
    throw new Error(`${path} holds ${projects.length} programs (${mains}); name the source files of one`);
  }
  options.onFiles?.(files);
  return buildAloud(path, withOptions(projects[0], options), files, options.probe);
}

/**
 * The arguments name source files, a project as a folder or a zip, a module whose default export is a program, or else
 * a built-in program.
 */
export async function loadProgram(names: readonly string[], options: LoadOptions = {}): Promise<string | Program> {
  if (names.length > 0 && names.every(isSource)) {
    const project = { sources: names.map((name) => basename(name)), ...optionsOf(options) };
    return buildAloud(names[0], project, filesBeside(names), options.probe);
  }
  const name = atMostOne(names) ?? "";
  if (PROGRAM_NAMES.includes(name.toLowerCase())) return name.toLowerCase();
  if (/\.m?js$/i.test(name)) return loadModule(name, options);
  const isFolder = statSync(name, { throwIfNoEntry: false })?.isDirectory();
  return isFolder || /\.zip$/i.test(name) ? loadFolder(name, options) : name;
}
