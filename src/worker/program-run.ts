/** One program on a fresh machine, connected to the page. */
import { Machine } from "../../bios/machine.ts";
import type { Vga } from "../../bios/vga.ts";
import type { Program } from "../program/program.ts";
import { execute } from "../turboc/process.ts";
import { loadFont } from "./fonts.ts";
import type { Link } from "./link.ts";
import { LiveHost } from "./live-host.ts";
import type { Launch } from "./protocol.ts";

export class ProgramRun {
  readonly host: LiveHost;
  readonly machine: Machine;
  readonly #link: Link;
  readonly #main: () => unknown;

  /** With `vga`, the program starts on the screen that another has left. */
  constructor(link: Link, launch: Launch, program: Program, vga?: Vga) {
    const { tape } = launch;
    this.#link = link;
    this.#main = (): unknown => program.main(new Set(tape.quirks));
    this.host = new LiveHost(link, launch);
    this.host.isInPlay = (): boolean => program.inPlay?.() ?? false;
    this.machine = new Machine({
      host: this.host,
      fonts: loadFont,
      clock: tape.clock,
      delayDivisor: tape.delayDivisor ?? program.delayDivisor,
      codePage: tape.codePage ?? program.codePage,
      disk: this.host.files.disk,
      vga,
    });
  }

  /** Gives the exit status, or undefined if the page stopped the run. */
  run(): number | undefined {
    this.host.start(this.machine);
    try {
      return execute(this.machine, this.#main);
    } finally {
      this.#link.show(this.machine);
    }
  }
}
