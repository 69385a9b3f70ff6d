/** The worker that runs everything: both games, the DOS prompt, and projects on the disk. */
import type { Disk } from "../../bios/disk.ts";
import type { Vga } from "../../bios/vga.ts";
import type { CProgram } from "../compiler/index.ts";
import { type Asked, Launcher, SHELL } from "../launch/launcher.ts";
import type { Program } from "../program/program.ts";
import { isProject } from "../program/project.ts";
import type { Tape } from "../program/tape.ts";
import { machine } from "../turboc/process.ts";
import { exposeRunner } from "./link.ts";
import { ProgramRun } from "./program-run.ts";
import { recordedSources } from "./recorded-sources.ts";

const launcher = new Launcher({ hasEditor: true });

/** The prompt goes on from the screen that the last program left. */
let lastScreen: Vga | undefined;

/** The prompt would wipe a picture that the program has left on the screen, so the program waits for a key first. */
function holdingItsPicture(program: Program): Program {
  const main = (quirks: ReadonlySet<string>): unknown => {
    const status = program.main(quirks);
    if (machine().vga.mode.graphics) machine().readKey();
    return status;
  };
  return { ...program, main };
}

/** A project that does not compile leads back to the prompt, which prints the errors. */
async function nextAfter(tape: Tape, disk: Disk): Promise<Asked | undefined> {
  const asked = launcher.takeAsked();
  if (asked?.kind !== "run") return asked;
  await launcher.fetchFor(asked.program);
  const program = launcher.loadAsked(asked.program, { tape, files: disk.files });
  return program ? asked : { kind: "run", program: SHELL };
}

exposeRunner(async (link, launch) => {
  const { tape, language } = launch;
  await launcher.fetchFor(tape.program);
  const loaded = launcher.load(tape.program, { tape, files: recordedSources(link, launch), language });
  if (launch.isRehearsal) {
    if (isProject(tape.program)) (await import("./rehearsal.ts")).rehearse(loaded as CProgram);
    return undefined;
  }
  const program = isProject(tape.program) ? holdingItsPicture(loaded) : loaded;
  const run = new ProgramRun(link, launch, program, tape.program === SHELL ? lastScreen : undefined);
  lastScreen = run.machine.vga;
  run.run();
  return nextAfter(tape, run.machine.disk);
});
