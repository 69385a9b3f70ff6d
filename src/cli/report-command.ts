/** `turbo-vga report`: draws a project's charts and tables, and writes them as pictures and as one Word file. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Disk } from "../../bios/disk.ts";
import { CHART_FONT_URL } from "../../fonts/chart-font.ts";
import { describeEnd } from "../launch/ending.ts";
import { screenOf } from "../launch/play.ts";
import { playNamed } from "../launch/play-named.ts";
import { type Language, type Pair, phrase } from "../program/language.ts";
import { describeMissing } from "../program/missing-files.ts";
import { recordedOptions, type Tape } from "../program/tape.ts";
import { unflatten } from "../program/tape-file.ts";
import type { FileMap } from "../project/file-map.ts";
import { fromMainDown, usualChoice } from "../report/figures.ts";
import { type Picture, pictureOf } from "../report/pictures.ts";
import { reportFiles, WORD_FILE } from "../report/report.ts";
import { type ReportedFunction, type ReportedProgram, readProgram } from "../report/source/program.ts";
import { encodePng } from "../worker/png.ts";
import { buildAloud } from "./c-program.ts";
import { readInput } from "./files.ts";
import { loadFont } from "./fonts.ts";
import { type OpenedProject, openProject } from "./load-program.ts";
import { FLAG, oneOf, PROJECT_FLAGS, projectOptions, STRING, timeoutSeconds } from "./options.ts";
import { showProgress } from "./progress.ts";
import { Results } from "./results.ts";
import { readTape } from "./tape-input.ts";
import { expandWildcards } from "./wildcards.ts";

export const OPTIONS = {
  out: STRING,
  language: STRING,
  function: { ...STRING, multiple: true },
  all: FLAG,
  "no-comments": FLAG,
  picture: { ...STRING, multiple: true },
  tape: STRING,
  timeout: STRING,
  main: STRING,
  ...PROJECT_FLAGS,
} as const;

const AT_TIME: Pair = ["At {0} ms", "第 {0} 毫秒"];

/** A name means every function that has it: overloads, static functions of several files, and methods of any class. */
function functionsNamed(program: ReportedProgram, names: readonly string[]): ReportedFunction[] {
  const named = names.flatMap((wanted) => {
    const found = program.functions.filter(({ name }) => name === wanted || name.endsWith(`::${wanted}`));
    if (found.length === 0) throw new Error(`the program defines no function "${wanted}"`);
    return found;
  });
  return [...new Set(named)];
}

/** Throws unless the run gets to every shot. */
function shotsOf(opened: OpenedProject, tape: Tape, disk: Disk, timeout: number, language: Language): Picture[] {
  if (tape.shots.length === 0) throw new Error("the tape has no shots, so it gives no screenshots");
  const shots: Picture[] = [];
  const outcome = playNamed(buildAloud(opened.label, opened.project, opened.files), {
    tape,
    disk,
    timeout,
    fonts: loadFont,
    onShot: (ms, machine) => shots.push(pictureOf(phrase(language, AT_TIME, ms), encodePng(screenOf(machine).frame))),
  });
  for (const [english] of describeMissing(outcome.missing)) console.error(`turbo-vga: ${english}`);
  if (outcome.end === "fault" || outcome.end === "timeout") {
    throw new Error(`the screenshots could not be taken: ${describeEnd(outcome, timeout)?.[0]}`);
  }
  return shots;
}

export async function reportCommand(args: string[]): Promise<void> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const language = oneOf("language", flags.language, ["en", "zh"]) ?? "en";
  const timeout = timeoutSeconds(flags.timeout);
  if (flags.out === undefined) throw new Error("report needs --out DIR, the folder for its files");
  const paths = await expandWildcards(flags.picture ?? []);
  const results = new Results(flags.out, "report", paths);
  const pictures = paths.map((path) => readInput(path, (bytes) => pictureOf(basename(path), bytes)));
  const tape = flags.tape === undefined ? undefined : unflatten(await readTape(flags.tape));

  const disk = new Disk();
  const onFiles = (files: FileMap): void => {
    if (tape) for (const [path, bytes] of files) disk.mount(path, bytes);
  };
  const options = {
    ...(tape && { ...tape, ...recordedOptions(tape) }),
    ...projectOptions(flags),
    main: flags.main,
    onFiles,
  };
  const opened = positionals.length > 0 && (await openProject(await expandWildcards(positionals), options));
  if (!opened)
    throw new Error(
      `${positionals[0] ? `${positionals[0]} is no project: ` : ""}report needs source files, or a project's folder, archive or .PRJ`,
    );
  const program = readProgram(opened.project, opened.files);
  const named = flags.function && functionsNamed(program, flags.function);
  const functions = flags.all ? fromMainDown(program) : (named ?? usualChoice(program));
  const shots = tape ? shotsOf(opened, { ...tape, ...projectOptions(flags) }, disk, timeout, language) : [];

  let advance: (() => void) | undefined;
  const files = await reportFiles(program, {
    title: basename(resolve(opened.label)).replace(/\.\w+$/, ""),
    language,
    usesComments: !flags["no-comments"],
    functions,
    screenshots: [...shots, ...pictures],
    tools: {
      wasm: readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
      font: readFileSync(CHART_FONT_URL),
    },
    onProgress: (_, total): void => {
      advance ??= showProgress(total);
      advance();
    },
  });
  const written = new Map(Array.from(files, ([name, bytes]) => [name, results.write(name, bytes)]));
  const advice =
    functions.length < program.functions.length && !named ? "; choose others with --function or --all" : "";
  console.log(
    `${written.get(WORD_FILE)} has flow charts of ${functions.length} of ${program.functions.length} functions${advice}`,
  );
}
