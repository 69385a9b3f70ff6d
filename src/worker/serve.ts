/** Makes the calling Web Worker a machine. This is the package's `turbo-vga/worker`. */
import type { Vga } from "../../bios/vga.ts";
import { isCProgram, type Program } from "../games/program.ts";
import { SHELL, Shell } from "../shell/shell.ts";
import { exposeRunner } from "./link.ts";
import { Session } from "./session.ts";

export type { Program };

/** Offers these programs to the page by their names in lower case, the DOS prompt as "dos", and C files on the disk. */
export function serve(programs: Readonly<Record<string, Program>>): void {
  const shell = new Shell(Object.keys(programs));
  /** The prompt goes on from the screen that the last program left. */
  let lastScreen: Vga | undefined;

  exposeRunner(async (link, launch) => {
    const name = launch.tape.program;
    let next: string | undefined;
    let program = Object.hasOwn(programs, name) ? programs[name] : undefined;
    if (name === SHELL) program = { main: (): unknown => (next = shell.prompt()), codePage: 936 };
    if (isCProgram(name)) program = (await import("./c-programs.ts")).loadC(link, launch);
    if (!program) throw new Error(`There is no program "${name}".`);
    const session = new Session(link, launch, program, name === SHELL ? lastScreen : undefined);
    lastScreen = session.machine.vga;
    session.run();
    return next;
  });
}
