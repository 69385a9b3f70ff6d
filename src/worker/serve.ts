/** Makes the calling Web Worker a machine. This is the package's `turbo-vga/worker`. */
import type { Program } from "../program/program.ts";
import { nameOf } from "../program/project.ts";
import { exposeRunner } from "./link.ts";
import { ProgramRun } from "./program-run.ts";

export type { Program };

/** Offers these programs to the page, by name. */
export function serve(programs: Readonly<Record<string, Program>>): void {
  exposeRunner(async (link, launch) => {
    const name = nameOf(launch.tape.program);
    if (!Object.hasOwn(programs, name)) throw new Error(`There is no program "${name}".`);
    new ProgramRun(link, launch, programs[name]).run();
    return undefined;
  });
}
