/**
 * Hands the player's keys and mouse to a machine, and reports each with its time, for the tape. They come at any
 * moment, but reach the machine only in a wait, since only there can a replay deliver them again.
 */
import { isWide } from "../../bios/codepage.ts";
import type { Machine } from "../../bios/machine.ts";
import { typedBytes } from "../../bios/typed-text.ts";
import { Typematic } from "../../bios/typematic.ts";
import type { Link } from "./link.ts";
import type { Command } from "./protocol.ts";

export type InputCommand = Extract<
  Command,
  { type: "down" | "up" | "held" | "release-all" | "text" | "shifts" | "mouse" }
>;

/** A repeat may fall due this long after the key was last known to be down: a little over two "held" commands. */
const EVIDENCE_MS = 50;

/** A press and its release may come together. A program that only looks at the buttons now and then must see it. */
const SHORTEST_CLICK_MS = 40;

type MouseCommand = Extract<Command, { type: "mouse" }>;

export class LiveInput {
  readonly typematic: Typematic = new Typematic();
  readonly #link: Link;
  readonly #isCompiled: boolean;
  /** The scan code of each key that is down, and those let go since the last moment. */
  readonly #down = new Map<number, number>();
  #released: number[] = [];
  /**
   * When the page last said that its keys were down, and the time before. Only the earlier is proof: a page that has
   * stalled may say so once more before it looks at the release that is waiting.
   */
  #saidHeldAt = 0;
  #knownHeldAt = 0;
  /** What the mouse did after a press that is still too young to be let go. */
  readonly #mouseAhead: MouseCommand[] = [];
  #buttons = 0;
  #pressedUntil = 0;
  #reportedTyping = "";

  /** Only a compiled program takes more than ASCII, or can tell when a key is let go, which its tape must then say. */
  constructor(link: Link, isCompiled: boolean) {
    this.#link = link;
    this.#isCompiled = isCompiled;
  }

  /** When `settle` next has something to do, as far as is known. */
  get due(): number {
    const clickEnds = this.#mouseAhead.length > 0 ? this.#pressedUntil : Number.POSITIVE_INFINITY;
    return Math.min(this.#repeatDue, clickEnds);
  }

  get #repeatDue(): number {
    const { due } = this.typematic;
    return due <= this.#knownHeldAt + EVIDENCE_MS ? due : Number.POSITIVE_INFINITY;
  }

  obey(machine: Machine, command: InputCommand): void {
    const { now } = machine.clock;
    switch (command.type) {
      case "down":
        this.#keyDown(machine, command.code, command.key);
        break;
      case "up":
        this.typematic.up(command.key);
        this.#letGo(command.key);
        break;
      case "held":
        this.#knownHeldAt = this.#saidHeldAt;
        this.#saidHeldAt = now;
        break;
      case "release-all":
        this.typematic.releaseAll();
        for (const key of this.#down.keys()) this.#letGo(key);
        break;
      case "text":
        this.#typeAhead(machine, command.codes);
        break;
      case "shifts":
        machine.keyboard.shifts = command.shifts;
        this.#link.report({ type: "shifts", entry: [now, command.shifts] });
        break;
      case "mouse":
        this.#mouseAhead.push(command);
        this.#moveMouse(machine);
    }
  }

  /** Tells the page, as a wait begins, whether the program has a use for an input method. */
  announce({ codePage, console }: Machine): void {
    const takesChinese = this.#isCompiled && codePage === 936;
    const isLine = takesChinese && console.isReadingLine;
    const typing = `${takesChinese} ${isLine}`;
    if (typing !== this.#reportedTyping) this.#link.report({ type: "typing", takesChinese, isLine });
    this.#reportedTyping = typing;
  }

  /** Ends a moment: a repeat or a typed key may be due. Releases come last, as they do from a tape. */
  settle(machine: Machine): void {
    const { keyboard, clock } = machine;
    this.#moveMouse(machine);
    const repeated = clock.now >= this.#repeatDue ? this.typematic.repeat(clock.now) : undefined;
    if (repeated !== undefined) this.#put(machine, repeated);
    else if (keyboard.empty) this.#typeNext(machine);
    if (this.#isCompiled) {
      for (const scanCode of this.#released) {
        keyboard.release(scanCode);
        this.#link.report({ type: "releases", entry: [clock.now, scanCode] });
      }
    }
    this.#released = [];
  }

  #moveMouse({ mouse, clock }: Machine): void {
    while (this.#mouseAhead.length > 0) {
      const { x, y, buttons } = this.#mouseAhead[0];
      const letsGo = (this.#buttons & ~buttons) !== 0;
      if (letsGo && clock.now < this.#pressedUntil) return;
      if (buttons & ~this.#buttons) this.#pressedUntil = clock.now + SHORTEST_CLICK_MS;
      this.#mouseAhead.shift();
      this.#buttons = buttons;
      mouse.set(x, y, buttons);
      this.#link.report({ type: "mouse", entry: [clock.now, x, y, buttons] });
    }
  }

  #keyDown(machine: Machine, code: number, key: number | undefined): void {
    const { typeAhead } = this.#link;
    // A key must not overtake the text that was typed before it.
    if (typeAhead.length > 0) typeAhead.push(code);
    else this.#press(machine, code, key);
    if (key === undefined) this.typematic.releaseAll();
    else this.typematic.down(key, code, machine.clock.now);
  }

  /** A character that the screen would show as two others is left out. */
  #typeAhead(machine: Machine, codes: readonly (number | string)[]): void {
    const untyped: string[] = [];
    for (const code of codes) {
      const bytes = typeof code === "number" ? [code] : this.#isCompiled && typedBytes(code, machine.codePage);
      if (bytes && (bytes.length === 1 || isWide(machine, bytes[0], bytes[1]))) this.#link.typeAhead.push(...bytes);
      else untyped.push(String(code));
    }
    if (untyped.length > 0) this.#link.report({ type: "untyped", characters: untyped });
  }

  #typeNext(machine: Machine): void {
    const code = this.#link.typeAhead.shift();
    if (code !== undefined) this.#press(machine, code, undefined);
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
