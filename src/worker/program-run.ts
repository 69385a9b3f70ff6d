/** One program on a fresh machine, connected to the page. */
import type { Machine } from "../../bios/machine.ts";
import type { Vga } from "../../bios/vga.ts";
import { machineFor, start } from "../launch/start.ts";
import { type GameStatus, gameStatusOf, type Program } from "../program/program.ts";
import { loadFont } from "./fonts.ts";
import type { Link } from "./link.ts";
import { LiveHost } from "./live-host.ts";
import type { Launch } from "./protocol.ts";

export class ProgramRun {
  readonly host: LiveHost;
  readonly machine: Machine;
  readonly #link: Link;
  readonly #start: () => number | undefined;

  /** With `vga`, the program starts on the screen that another has left. */
  constructor(link: Link, launch: Launch, program: Program, vga?: Vga) {
    const { tape } = launch;
    this.#link = link;
    this.host = new LiveHost(link, launch);
    this.host.gameStatus = (): GameStatus => gameStatusOf(program);
    this.host.onLanguage = program.setLanguage;
    this.host.files.isTapeKept = program.inPlay !== undefined;
    this.machine = machineFor(tape, { host: this.host, fonts: loadFont, disk: this.host.files.disk, vga });
    this.#start = (): number | undefined => start(this.machine, program, tape);
  }

  /** Gives the exit status, or undefined if the page stopped the run. */
  run(): number | undefined {
    this.host.start(this.machine);
    try {
      return this.#start();
    } finally {
      this.#link.show(this.machine);
    }
  }
}
