/** The worker that runs everything: both games, the DOS prompt, and C files on the disk. */
import type { Vga } from "../../bios/vga.ts";
import { GAMES } from "../games/index.ts";
import { isCProgram } from "../program/program.ts";
import { SHELL, Shell } from "../shell/shell.ts";
import { exposeRunner } from "./link.ts";
import { ProgramRun } from "./program-run.ts";

const shell = new Shell([...GAMES.keys()]);

/** The prompt goes on from the screen that the last program left. */
let lastScreen: Vga | undefined;

exposeRunner(async (link, launch) => {
  const name = launch.tape.program;
  let next: string | undefined;
  let program = GAMES.get(name);
  if (name === SHELL) program = { main: (): unknown => (next = shell.prompt()), codePage: 936 };
  if (isCProgram(name)) program = (await import("./c-programs.ts")).loadC(link, launch);
  if (!program) throw new Error(`There is no program "${name}".`);
  const run = new ProgramRun(link, launch, program, name === SHELL ? lastScreen : undefined);
  lastScreen = run.machine.vga;
  run.run();
  return next;
});
