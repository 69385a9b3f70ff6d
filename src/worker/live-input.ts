/** Hands the player's keys and mouse to a machine, and reports each with its time, for the tape. */
import type { Machine } from "../../bios/machine.ts";
import type { Link } from "./link.ts";
import type { Command } from "./protocol.ts";

export class LiveInput {
  readonly #link: Link;
  /** The scan code of each key that is down, and those let go since the last moment. */
  readonly #down = new Map<number, number>();
  #released: number[] = [];
  readonly #recordsReleases: boolean;

  /** Only a C program can tell when a key is let go, so only its tape needs to say. */
  constructor(link: Link, recordsReleases: boolean) {
    this.#link = link;
    this.#recordsReleases = recordsReleases;
  }

  obey(machine: Machine, command: Command): void {
    const { typematic, text } = this.#link;
    const { now } = machine.clock;
    if (command.type === "down") {
      if (text.length > 0) text.push(command.code);
      else this.#press(machine, command.code, command.key);
      if (command.key === undefined) typematic.releaseAll();
      else typematic.down(command.key, command.code, now);
    } else if (command.type === "up") {
      typematic.up(command.key);
      this.#letGo(command.key);
    } else if (command.type === "release-all") {
      typematic.releaseAll();
      for (const key of this.#down.keys()) this.#letGo(key);
    } else if (command.type === "text") {
      text.push(...command.codes);
    } else if (command.type === "shifts") {
      machine.keyboard.shifts = command.shifts;
      this.#link.report({ type: "shifts", entry: [now, command.shifts] });
    } else if (command.type === "mouse") {
      const { x, y, buttons } = command;
      machine.mouse.set(x, y, buttons);
      this.#link.report({ type: "mouse", entry: [now, x, y, buttons] });
    }
  }

  /** Ends a moment: a repeat or a typed key may be due. Releases come last, as they do from a tape. */
  settle(machine: Machine): void {
    const { typematic, text } = this.#link;
    const repeated = typematic.repeat(machine.clock.now);
    const typed = repeated === undefined && machine.keyboard.empty ? text.shift() : undefined;
    if (repeated !== undefined) this.#put(machine, repeated);
    if (typed !== undefined) this.#press(machine, typed, undefined);
    for (const scanCode of this.#recordsReleases ? this.#released : []) {
      machine.keyboard.release(scanCode);
      this.#link.report({ type: "releases", entry: [machine.clock.now, scanCode] });
    }
    this.#released = [];
  }

  #put({ keyboard, clock }: Machine, code: number): void {
    keyboard.push(code);
    this.#link.report({ type: "keys", entry: [clock.now, code] });
  }

  #press(machine: Machine, code: number, key: number | undefined): void {
    this.#put(machine, code);
    if (key === undefined) this.#released.push(code >> 8);
    else this.#down.set(key, code >> 8);
  }

  #letGo(key: number): void {
    const scanCode = this.#down.get(key);
    if (scanCode !== undefined) this.#released.push(scanCode);
    this.#down.delete(key);
  }
}
