/** Runs a program without a page, as fast as it will go. This is the package's `turbo-vga/node`. */
import type { CodePage } from "../../bios/codepage.ts";
import { Disk, dosName } from "../../bios/disk.ts";
import { type Host, Machine } from "../../bios/machine.ts";
import { scanOut, screenText } from "../../bios/scan-out.ts";
import { compile, formatDiagnostic } from "../compiler/index.ts";
import { GAMES } from "../games/index.ts";
import { isCProgram, type Program } from "../program/program.ts";
import { blankTape, type Tape, TapePlayer } from "../program/tape.ts";
import { SHELL, Shell } from "../shell/shell.ts";
import { execute } from "../turboc/process.ts";
import { puts } from "../turboc/stdio.ts";
import { exportFrame, type ExportedFrame as Frame } from "./exported-frame.ts";
import { loadFont } from "./fonts.ts";

export { Disk } from "../../bios/disk.ts";
export { blankTape } from "../program/tape.ts";
export { checkTape, parseTape } from "../program/tape-file.ts";
export { formatTape } from "../program/tape-format.ts";
export { encodePng } from "../worker/png.ts";
export type { Frame, Program, Tape };

export interface RunOptions {
  tape?: Tape;
  disk?: Disk;
  /** The quirks to switch on, or "all". By default, those that the tape names. */
  quirks?: readonly string[] | "all";
  /** These two override the tape's, which override the program's. */
  delayDivisor?: number;
  codePage?: CodePage;
  /** Called with the machine before the program starts, and as each wait begins. */
  onStart?(machine: Machine): void;
  onWait?(machine: Machine): void;
  onShot?(ms: number, frame: Frame, text: string[]): void;
}

export interface RunResult {
  /** The exit status, or undefined if the tape ended first. */
  status: number | undefined;
  /** The last screen, and in a text mode its rows in Unicode. */
  frame: Frame;
  text: string[];
  /** What was written to standard output. */
  output: Uint8Array;
  disk: Disk;
  /** The machine's time at the end. */
  ms: number;
}

/** A program that never waits for a key is stopped an hour after the last one, and only this much output is kept. */
const MAX_IDLE_MS = 60 * 60 * 1000;
const MAX_OUTPUT = 16 * 1024 * 1024;

export const PROGRAM_NAMES: readonly string[] = [...GAMES.keys(), SHELL];

function quirksOf(programs: readonly Program[], asked: readonly string[] | "all"): ReadonlySet<string> {
  const known = programs.flatMap((program) => program.quirks ?? []);
  const unknown = asked === "all" ? undefined : asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`there is no quirk "${unknown}"; this program has ${known.join(", ") || "none"}`);
  return new Set(asked === "all" ? known : asked);
}

function resolve(program: string | Program | (() => unknown)): Program {
  if (typeof program === "function") return { main: program };
  const found = typeof program === "string" ? GAMES.get(program) : program;
  if (!found) throw new Error(`there is no program "${program}"; there are ${PROGRAM_NAMES.join(", ")}`);
  return found;
}

/** The C files that TCC names. If they do not compile, the program prints why. */
function fromDisk(names: string, disk: Disk): Program {
  const { diagnostics, program } = compile(names.split(","), { read: (name) => disk.read(dosName(name) ?? "") });
  return program ?? { main: () => diagnostics.map((diagnostic) => puts(formatDiagnostic(diagnostic, "en"))) };
}

/** `program` is the name of a built-in one, a `main` function, or a `Program`. */
export function run(program: string | Program | (() => unknown), options: RunOptions = {}): RunResult {
  const { tape = blankTape(), disk = new Disk() } = options;
  const quirks = quirksOf(
    program === SHELL ? [...GAMES.values()] : [resolve(program)],
    options.quirks ?? tape.quirks ?? [],
  );
  const shoot = (ms: number, pc: Machine): void => options.onShot?.(ms, exportFrame(scanOut(pc)), screenText(pc));
  const output: number[] = [];
  const player = new TapePlayer(tape, shoot, MAX_IDLE_MS);
  const host: Host = {
    wait: (pc, until, forKey): void => {
      options.onWait?.(pc);
      player.wait(pc, until, forKey);
    },
    output: (byte): void => void (output.length < MAX_OUTPUT && output.push(byte)),
  };
  const machine = new Machine({ host, fonts: loadFont, clock: tape.clock, disk });
  player.reader.advance(machine, 0);
  options.onStart?.(machine);

  const start = ({ main, delayDivisor = 1, codePage = 437 }: Program): number | undefined => {
    machine.delayDivisor = options.delayDivisor ?? tape.delayDivisor ?? delayDivisor;
    machine.codePage = options.codePage ?? tape.codePage ?? codePage;
    return execute(machine, () => main(quirks));
  };
  const runShell = (): undefined => {
    const shell = new Shell([...GAMES.keys()]);
    let name = "";
    const prompt: Program = { main: (): unknown => (name = shell.prompt()), codePage: 936 };
    while (start(prompt) !== undefined && start(isCProgram(name) ? fromDisk(name, disk) : resolve(name)) !== undefined);
  };
  const status = program === SHELL ? runShell() : start(resolve(program));
  player.takeShots(machine, Number.POSITIVE_INFINITY);
  const screen = { frame: exportFrame(scanOut(machine)), text: screenText(machine) };
  return { status, ...screen, output: Uint8Array.from(output), disk, ms: machine.clock.now };
}
