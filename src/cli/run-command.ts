/** `turbo-vga run`: plays one program flat out, and writes what it showed and how it ended. */

import { basename, dirname } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { Disk } from "../../bios/disk.ts";
import { namesIn } from "../../bios/home.ts";
import { decodeTyped } from "../compiler/encoding.ts";
import type { CProgram } from "../compiler/index.ts";
import { describeEnd } from "../launch/ending.ts";
import { MAX_OUTPUT_BYTES, type Outcome, type Screen, screenOf } from "../launch/play.ts";
import { playNamed, startingFiles } from "../launch/play-named.ts";
import { describeMissing } from "../program/missing-files.ts";
import type { Program } from "../program/program.ts";
import { asFolder, isProject, type ProjectOptions, withOptions } from "../program/project.ts";
import { blankTape, recordedOptions, type Tape } from "../program/tape.ts";
import { unflatten } from "../program/tape-file.ts";
import type { FileMap } from "../project/file-map.ts";
import { encodePng } from "../worker/png.ts";
import { buildAloud } from "./c-program.ts";
import { readInput, readStream } from "./files.ts";
import { folderDisk } from "./folder-disk.ts";
import { loadFont } from "./fonts.ts";
import { type LoadOptions, loadProgram } from "./load-program.ts";
import { codePage, FLAG, PROJECT_FLAGS, projectOptions, STRING, timeoutSeconds } from "./options.ts";
import { Results } from "./results.ts";
import { readTape } from "./tape-input.ts";
import { expandWildcards } from "./wildcards.ts";

export const OPTIONS = {
  tape: STRING,
  input: STRING,
  disk: STRING,
  out: STRING,
  timeout: STRING,
  "as-written": FLAG,
  mended: FLAG,
  quirk: { ...STRING, multiple: true },
  "code-page": STRING,
  ...PROJECT_FLAGS,
  main: STRING,
  start: STRING,
  trace: STRING,
  gif: STRING,
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

/** As `timeout` of the GNU tools has it. */
const TIMED_OUT = 124;

const ADVICE: Partial<Record<Outcome["end"], string>> = {
  input: "; see --input and --tape",
  timeout: "; see --timeout",
};

/** The folder may be written in any way: `SOURCE`, `.\source\`, or `.` for the project's own. */
function startOption(text: string | undefined): ProjectOptions {
  return text === undefined ? {} : { start: namesIn(text).map(asFolder).join("") };
}

/** The tape, with the flags in place of its own settings. */
async function tapeFor(flags: Flags): Promise<Tape> {
  const tape = flags.tape === undefined ? blankTape() : unflatten(await readTape(flags.tape));
  const page = codePage(flags["code-page"]) ?? tape.codePage;
  return { ...tape, ...recordedOptions(tape), ...projectOptions(flags), ...startOption(flags.start), codePage: page };
}

function quirksFor(flags: Flags): readonly string[] | "all" | undefined {
  if (flags["as-written"]) return "all";
  return flags.quirk ?? (flags.mended ? [] : undefined);
}

async function typedInput(path: string | undefined): Promise<Uint8Array | undefined> {
  if (path === undefined) return undefined;
  return path === "-" ? readStream("standard input", process.stdin) : readInput(path, (bytes) => bytes);
}

/** With no arguments, the tape names the program. Its project is on the tape or the disk, or else on the host. */
async function load(args: string[], tape: Tape, disk: Disk, options: LoadOptions): Promise<string | Program> {
  const { program = "tetris2013" } = tape;
  const files = startingFiles(disk.files, tape);
  const paths = new Set([...files.keys()].map((path) => path.toUpperCase()));
  if (args.length === 0 && isProject(program) && program.sources.some((path) => paths.has(path.toUpperCase()))) {
    return buildAloud(program.sources[0], withOptions(program, tape), files, options.probe);
  }
  const named = isProject(program) ? program.sources : [program];
  const names = args.length > 0 ? args : named;
  const { probe } = options;
  if (!probe) return loadProgram(names, options);
  return (await import("./load-traced.ts")).loadTraced(names, { ...options, probe });
}

function encodingOf(program: string | Program | CProgram): string | undefined {
  return typeof program === "object" && "encoding" in program ? program.encoding : undefined;
}

function suggestDivisor(program: string | Program, tape: Tape): void {
  if (typeof program === "string" || !("suggestedDelayDivisor" in program)) return;
  if (!program.suggestedDelayDivisor || (tape.delayDivisor ?? program.delayDivisor) !== undefined) return;
  console.error(
    `This program's delays are huge. If it is too slow, try --delay-divisor ${program.suggestedDelayDivisor}.`,
  );
}

function saveScreen(results: Results, names: string[], { frame, text }: Screen): void {
  const png = encodePng(frame);
  for (const name of names) {
    results.write(`${name}.png`, png);
    if (text.length > 0) results.write(`${name}.txt`, `${text.join("\n")}\n`);
  }
}

/** The two are mostly the same, and a PNG takes as long to make as a small program to compile. */
function saveLastScreens(results: Results, screen: Screen, picture: Screen): void {
  if (isDeepStrictEqual([screen.frame, screen.text], [picture.frame, picture.text])) {
    saveScreen(results, ["screen", "picture"], screen);
    return;
  }
  saveScreen(results, ["screen"], screen);
  saveScreen(results, ["picture"], picture);
}

/** An animation stays until a later run names the same file. */
function filmSaver(path: string): (gif: Uint8Array) => void {
  const results = new Results(dirname(path), `--gif ${basename(path)}`);
  return (gif) => results.write(basename(path), gif);
}

/** Writes `result.json`, says whatever the user would not expect, and gives the command's exit status. */
function report(results: Results, outcome: Outcome, timeout: number): number {
  const { end, status = null, ms, lacking, missing, outputLost } = outcome;
  const detail = describeEnd(outcome, timeout)?.[0];
  const result = { end, status, detail, ms, lacking, missing, outputLost };
  results.write("result.json", `${JSON.stringify(result, undefined, 1)}\n`);
  for (const service of lacking) console.error(`turbo-vga: the program asked for ${service}, which this PC lacks`);
  for (const [english] of describeMissing(missing)) console.error(`turbo-vga: ${english}`);
  if (outputLost > 0) {
    console.error(
      `turbo-vga: stdout.txt was cut at its limit of ${MAX_OUTPUT_BYTES >> 20} MB; ${outputLost} bytes are left out`,
    );
  }
  if (detail) console.error(`turbo-vga: ${detail}${ADVICE[end] ?? ""}`);
  if (end === "timeout") return TIMED_OUT;
  return end === "fault" ? 1 : 0;
}

export async function runCommand(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const results = new Results(flags.out ?? ".", "run", [flags.input]);
  const saveFilm = flags.gif === undefined ? undefined : filmSaver(flags.gif);
  const trace = flags.trace === undefined ? undefined : new (await import("./trace-file.ts")).TraceFile(flags.trace);
  const tape = await tapeFor(flags);
  const timeout = timeoutSeconds(flags.timeout);
  const input = await typedInput(flags.input);
  const disk = flags.disk === undefined ? new Disk() : folderDisk(flags.disk);
  const film = flags.gif === undefined ? undefined : new (await import("../film/film.ts")).Film();
  // A project brings its data files along, unless the user has named a disk.
  const onFiles = (files: FileMap): void => {
    if (flags.disk === undefined) for (const [path, bytes] of files) disk.mount(path, bytes);
  };
  const names = await expandWildcards(positionals);
  const program = await load(names, tape, disk, { ...tape, main: flags.main, timeout, onFiles, probe: trace?.tracer });
  suggestDivisor(program, tape);

  let picture: Screen | undefined;
  const outcome = playNamed(program, {
    tape,
    input: input && decodeTyped(input, encodingOf(program) ?? tape.encoding),
    disk,
    timeout,
    fonts: loadFont,
    quirks: quirksFor(flags),
    onStart: (machine) => trace?.follow(machine),
    onWait: film && ((machine): void => film.watch(machine)),
    onShot: (ms, machine) => saveScreen(results, [String(ms)], screenOf(machine)),
    onPicture: (machine): void => {
      picture = screenOf(machine);
    },
  });
  trace?.close();
  saveLastScreens(results, outcome, picture ?? outcome);
  results.write("stdout.txt", outcome.output);
  if (film) {
    film.add((picture ?? outcome).frame, outcome.ms);
    saveFilm?.(film.finish());
    if (film.cutAt !== undefined)
      console.error(`turbo-vga: the animation reached its limit, and ends at ${film.cutAt} ms`);
  }
  return report(results, outcome, timeout);
}
