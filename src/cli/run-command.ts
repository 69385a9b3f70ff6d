import { parseArgs } from "node:util";
import { Disk } from "../../bios/disk.ts";
import type { Machine } from "../../bios/machine.ts";
import { type Screen, screenOf } from "../launch/play.ts";
import { playNamed, startingFiles } from "../launch/play-named.ts";
import type { Probe } from "../program/probe.ts";
import type { Program } from "../program/program.ts";
import { isProject, withOptions } from "../program/project.ts";
import { blankTape, recordedOptions, type Tape } from "../program/tape.ts";
import { parseTape } from "../program/tape-file.ts";
import { encodePng } from "../worker/png.ts";
import { buildAloud } from "./c-program.ts";
import { folderDisk, readInput, writeOutput } from "./files.ts";
import { loadFont } from "./fonts.ts";
import { loadProgram } from "./load-program.ts";
import { codePage, FLAG, PROJECT_FLAGS, projectOptions, STRING } from "./options.ts";

export const OPTIONS = {
  "as-written": FLAG,
  mended: FLAG,
  quirk: { ...STRING, multiple: true },
  tape: STRING,
  disk: STRING,
  out: STRING,
  "code-page": STRING,
  ...PROJECT_FLAGS,
  trace: STRING,
} as const;

/** With no arguments, the tape names the program. Its project is on the tape or the disk, or else on the host. */
async function load(args: readonly string[], tape: Tape, disk: Disk, probe?: Probe): Promise<string | Program> {
  const { program = "tetris2013" } = tape;
  const files = startingFiles(disk.list(), tape);
  const paths = new Set([...files.keys()].map((path) => path.toUpperCase()));
  if (args.length === 0 && isProject(program) && program.sources.some((path) => paths.has(path.toUpperCase()))) {
    return buildAloud(program.sources[0], withOptions(program, tape), files, probe);
  }
  const named = isProject(program) ? program.sources : [program];
  const names = args.length > 0 ? args : named;
  if (!probe) return loadProgram(names, tape);
  return (await import("./load-traced.ts")).loadTraced(names, { ...tape, probe });
}

export async function runCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const recorded = values.tape === undefined ? blankTape() : readInput(values.tape, parseTape);
  const tape: Tape = {
    ...recorded,
    ...recordedOptions(recorded),
    ...projectOptions(values),
    codePage: codePage(values["code-page"]) ?? recorded.codePage,
  };
  const disk = values.disk === undefined ? new Disk() : folderDisk(values.disk);
  const trace = values.trace === undefined ? undefined : new (await import("./trace-file.ts")).TraceFile(values.trace);
  const program = await load(positionals, tape, disk, trace?.tracer);
  const suggested = typeof program === "object" && "suggestedDelayDivisor" in program && program.suggestedDelayDivisor;
  if (suggested && tape.delayDivisor === undefined) {
    console.error(`This program's delays are huge. If it is too slow, try --delay-divisor ${suggested}.`);
  }
  const out = values.out ?? ".";
  const save = (name: string, { frame, text }: Screen): void => {
    writeOutput(out, `${name}.png`, encodePng(frame));
    if (text.length > 0) writeOutput(out, `${name}.txt`, `${text.join("\n")}\n`);
  };
  const outcome = playNamed(program, {
    tape,
    disk,
    fonts: loadFont,
    quirks: values["as-written"] ? "all" : (values.quirk ?? (values.mended ? [] : undefined)),
    onStart: (machine: Machine) => trace?.follow(machine),
    onShot: (ms, machine) => save(String(ms), screenOf(machine)),
  });
  trace?.close();
  save("screen", outcome);
  writeOutput(out, "stdout.txt", outcome.output);
  if (outcome.end === "fault") throw outcome.fault;
}
