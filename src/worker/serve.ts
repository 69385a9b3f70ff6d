/** Makes the calling Web Worker a machine. This is the package's `turbo-vga/worker`. */
import { expose } from "comlink";
import { Machine } from "../../bios/machine.ts";
import type { Vga } from "../../bios/vga.ts";
import type { Program } from "../games/program.ts";
import { SHELL, Shell } from "../shell/shell.ts";
import { execute } from "../turboc/process.ts";
import { loadFont } from "./fonts.ts";
import { Link } from "./link.ts";
import { LiveHost } from "./live-host.ts";
import type { Launch, WorkerApi } from "./protocol.ts";

export type { Program };

/** Offers these programs to the page, by their names in lower case, and the DOS prompt as "dos". */
export function serve(programs: Readonly<Record<string, Program>>): void {
  const shell = new Shell(Object.keys(programs));
  let link: Link;
  /** The prompt goes on from the screen that the last program left. */
  let lastScreen: Vga | undefined;

  const run = (launch: Launch): string | undefined => {
    const { tape } = launch;
    let next: string | undefined;
    const prompt: Program = { main: (): unknown => (next = shell.prompt()), codePage: 936 };
    const program = tape.program === SHELL ? prompt : Object.hasOwn(programs, tape.program) && programs[tape.program];
    if (!program) throw new Error(`There is no program "${tape.program}".`);
    const host = new LiveHost(link, launch, () => program.inPlay?.() ?? false);
    const machine = new Machine({
      host,
      fonts: loadFont,
      clock: tape.clock,
      delayDivisor: tape.delayDivisor ?? program.delayDivisor,
      codePage: tape.codePage ?? program.codePage,
      disk: host.files.disk,
      vga: program === prompt ? lastScreen : undefined,
    });
    lastScreen = machine.vga;
    host.start(machine);
    try {
      execute(machine, () => program.main(new Set(tape.quirks)));
    } finally {
      link.show(machine);
      link.report({ type: "ended" });
    }
    return next;
  };

  const api: WorkerApi = {
    connect: (channels): void => {
      link = new Link(channels);
    },
    run,
  };
  expose(api);
}
