import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Machine } from "../../bios/machine.ts";
import { chainOf, viewOf } from "../debug/call.ts";
import { compareFiles, comparePixels } from "../debug/compare.ts";
import { Fingerprinter, PrintMatcher } from "../debug/prints.ts";
import { Tracer } from "../debug/tracer.ts";
import { recordedOptions } from "../program/tape.ts";
import { unflatten } from "../program/tape-file.ts";
import { encodePng } from "../worker/png.ts";
import { folderDisk, readInput, writeOutput } from "./files.ts";
import { blankTape, Disk, type Program, parseTape, type RunOptions, type RunResult, run } from "./headless.ts";
import { loadTraced } from "./load-traced.ts";
import { FLAG, PROJECT_FLAGS, projectOptions, STRING } from "./options.ts";

const NAMES = { ...STRING, multiple: true } as const;
export const OPTIONS = {
  tape: STRING,
  disk: STRING,
  out: STRING,
  "as-written": FLAG,
  mended: FLAG,
  quirk: NAMES,
  mend: NAMES,
  ...PROJECT_FLAGS,
} as const;

interface Side {
  name: string;
  tracer: Tracer;
  run(options: RunOptions): RunResult;
}

function firstDifference(sides: readonly Side[]): { differsAt: number | undefined; ms: number } {
  const matcher = new PrintMatcher();
  const lengths = ([0, 1] as const).map((side) => {
    const prints = new Fingerprinter();
    let machine: Machine | undefined;
    const print = (pc: Machine): void => {
      matcher.add(side, prints.take(pc, pc.vga.dirty));
      pc.vga.dirty = false;
    };
    const onStart = (pc: Machine): void => {
      machine = pc;
    };
    const { status, ms } = sides[side].run({ onStart, onWait: print });
    if (machine && status !== undefined) print(machine);
    matcher.add(side, { ms: Number.POSITIVE_INFINITY, screen: 0, disk: 0 });
    return ms;
  });
  return { differsAt: matcher.differsAt, ms: Math.max(...lengths) };
}

function drawnBy({ paint }: Tracer, x: number, y: number): string {
  const owner = paint.ownerOf(x, y);
  if (!owner) return "never drawn";
  const callers = chainOf(owner.parent).map(({ name }) => `${name} > `);
  return `${callers.join("")}${viewOf(owner, 0).text} at ${owner.site.file}:${owner.site.line}`;
}

function describe(sides: readonly Side[], results: readonly RunResult[], out: string | undefined): void {
  const { count, first, picture } = comparePixels(results[0].frame, results[1].frame);
  if (first) {
    console.log(`${count} pixels differ, the first at ${first.join(", ")}:`);
    for (const { name, tracer } of sides) console.log(`  ${name}: ${drawnBy(tracer, ...first)}`);
  } else if (String(results[0].frame.palette) !== String(results[1].frame.palette)) console.log("The palettes differ.");
  for (const { name, offset, values } of compareFiles(results[0].disk.list(), results[1].disk.list())) {
    console.log(`${name} differs at byte ${offset}: ${values.map((value) => value ?? "nothing").join(" against ")}`);
  }
  if (out === undefined) return;
  const pictures = { a: results[0].frame, b: results[1].frame, difference: picture };
  for (const [name, frame] of Object.entries(pictures)) writeOutput(out, `${name}.png`, encodePng(frame));
}

function quirksFor(
  programs: readonly Program[],
  chosen: { mended?: boolean; quirk?: string[]; mend?: string[] },
): string[] {
  const known = programs.flatMap(({ quirks = [] }) => quirks);
  const unknown = [...(chosen.quirk ?? []), ...(chosen.mend ?? [])].find((name) => !known.includes(name));
  if (unknown) throw new Error(`there is no quirk "${unknown}"; these programs have ${known.join(", ") || "none"}`);
  return (chosen.quirk ?? (chosen.mended ? [] : known)).filter((name) => !chosen.mend?.includes(name));
}

/** Gives the exit status: 0 if the two programs agree, 1 if they do not. */
export async function compareCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 2) throw new Error("compare needs two programs; see turbo-vga --help");
  if (values.disk !== undefined && !existsSync(values.disk)) throw new Error(`${values.disk}: there is no such folder`);
  const tape = values.tape === undefined ? blankTape() : readInput(values.tape, parseTape);
  const files = values.disk === undefined ? [] : folderDisk(values.disk).list();
  const tracers = [new Tracer(), new Tracer()];
  const options = { cpu: "unlimited" as const, ...recordedOptions(unflatten(tape)), ...projectOptions(values) };
  const programs = await Promise.all(
    positionals.map((name, at) => loadTraced([name], { ...options, probe: tracers[at] })),
  );
  const quirks = quirksFor(programs, values);
  const delayDivisor = options.delayDivisor ?? programs[0].delayDivisor ?? programs[1].delayDivisor;
  const sides = programs.map((program, at): Side => {
    const shared = { tape, delayDivisor, quirks: quirks.filter((name) => program.quirks?.includes(name)) };
    return {
      name: positionals[at],
      tracer: tracers[at],
      run: (more) => run(program, { ...shared, disk: new Disk(files), ...more }),
    };
  });

  const { differsAt, ms } = firstDifference(sides);
  if (differsAt === undefined) {
    console.log(`No difference in ${ms} ms.`);
    return 0;
  }
  console.log(`The first difference is at ${differsAt} ms.`);
  const upToThere = { ...tape, shots: [differsAt] };
  describe(
    sides,
    sides.map((side) => side.run({ tape: upToThere, onStart: ({ vga }) => side.tracer.watch(vga) })),
    values.out,
  );
  return 1;
}
