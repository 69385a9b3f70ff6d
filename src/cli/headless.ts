/** Runs a program without a page, as fast as it will go. This is the package's `turbo-vga/node`. */
import type { CodePage } from "../../bios/codepage.ts";
import type { Disk } from "../../bios/disk.ts";
import type { Machine } from "../../bios/machine.ts";
import { type Outcome, screenOf } from "../launch/play.ts";
import { playNamed } from "../launch/play-named.ts";
import { parseJson } from "../program/json-file.ts";
import type { Program } from "../program/program.ts";
import { type Project, type Runnable, runnableNamed } from "../program/project.ts";
import { blankTape as blank, recordedOptions } from "../program/tape.ts";
import { checkFlatTape, unflatten } from "../program/tape-file.ts";
import { type FlatTape, flatten } from "../program/tape-format.ts";
import { exportFrame, type ExportedFrame as Frame } from "./exported-frame.ts";
import { loadFont } from "./fonts.ts";

export { Disk } from "../../bios/disk.ts";
export { PROGRAM_NAMES } from "../launch/launcher.ts";
export { formatTape } from "../program/tape-format.ts";
export { encodePng } from "../worker/png.ts";
export type { Frame, Program, Project };

/** To the package's users a tape has the fields of its file. */
export type Tape = FlatTape;

export function blankTape(clock?: number): Tape {
  return flatten(blank(clock));
}

/** Throws an error that names the field at fault. */
export function checkTape(json: unknown): Tape {
  return checkFlatTape(json);
}

export function parseTape(bytes: Uint8Array): Tape {
  return checkFlatTape(parseJson(bytes));
}

export interface RunOptions {
  tape?: Tape;
  disk?: Disk;
  /** The quirks to switch on, or "all". By default, those that the tape names. */
  quirks?: readonly string[] | "all";
  /** These two override the tape's, which override the program's. */
  delayDivisor?: number;
  codePage?: CodePage;
  /** Typed whenever the program waits for keys and the tape has none left. */
  input?: string;
  /** In the host's seconds. By default only a program that has long computed without waiting is stopped. */
  timeout?: number;
  /** Called with the machine before the program starts, and as each wait begins. */
  onStart?(machine: Machine): void;
  onWait?(machine: Machine): void;
  onShot?(ms: number, frame: Frame, text: string[]): void;
}

export type RunResult = Omit<Outcome, "fault" | "frame"> & { frame: Frame };

function launchable(program: Runnable | Program | (() => unknown)): Runnable | Program {
  if (typeof program === "function") return { main: program };
  return typeof program === "string" ? runnableNamed(program) : program;
}

/**
 * `program` is the name of a built-in one, a `main` function, a `Program`, or a project on the disk. Throws if it does
 * not compile, or goes wrong.
 */
export function run(program: string | Project | Program | (() => unknown), options: RunOptions = {}): RunResult {
  const given = unflatten(options.tape ?? blankTape());
  const recorded = recordedOptions(given);
  const tape = {
    ...given,
    ...recorded,
    delayDivisor: options.delayDivisor ?? recorded.delayDivisor,
    codePage: options.codePage ?? given.codePage,
  };
  const onShot = (ms: number, machine: Machine): void => {
    const { frame, text } = screenOf(machine);
    options.onShot?.(ms, exportFrame(frame), text);
  };
  const { fault, ...result } = playNamed(launchable(program), { ...options, tape, onShot, fonts: loadFont });
  if (result.end === "fault") throw fault;
  return { ...result, frame: exportFrame(result.frame) };
}
