/**
 * Paces a machine to real time. A run has up to three stages:
 *
 *   0 ── the tape, flat out ──▶ launch.from ── the tape, in real time ──▶ its end, or a key ── the player ──▶
 *
 * Every wait ends at an absolute deadline, so errors do not add up. A key is stamped later than the start of the wait
 * in which it comes and no later than its end, which is just when a replay of the tape delivers it.
 */
import { type Host, type Machine, PowerOff } from "../../bios/machine.ts";
import { TapeReader } from "../program/tape.ts";
import type { Link } from "./link.ts";
import { LiveInput } from "./live-input.ts";
import type { Command, Launch, Order } from "./protocol.ts";
import { RecordedDisk } from "./recorded-disk.ts";

/** A debugger, as the host sees it. */
export interface Supervisor {
  /** A wait begins, or ends. */
  waiting(until: number, forKey: boolean): void;
  resumed(): void;
  /** The flat-out stage is over. */
  arrived(): void;
  /** Nothing has changed, nor can, up to this time. */
  stalled(ms: number): void;
  /** The worker is about to sleep. Gives the longest that it should. */
  resting(): number;
  obey(order: Order): void;
}

/** A machine that has fallen further behind than this lets the time go, and does not race to catch up. */
const MAX_LAG_MS = 250;
const FRAME_MS = 1000 / 60;
/** A program that waits more often than this has some of its pictures skipped. */
const MIN_PICTURE_GAP_MS = 3;
/** The commands that go onto the tape, and so need a time even while the machine is paused. */
const STAMPED: readonly Command["type"][] = ["down", "shifts", "mouse"];
const FOREVER = Number.POSITIVE_INFINITY;

export class LiveHost implements Host {
  readonly files: RecordedDisk = new RecordedDisk(() => this.#now());
  supervisor: Supervisor | undefined;
  isInPlay: () => boolean = (): boolean => false;
  readonly #link: Link;
  readonly #launch: Launch;
  readonly #input: LiveInput;
  #now: () => number = (): number => 0;
  /** Until the player takes over. */
  #replay: TapeReader | undefined;
  /** The end of the flat-out stage, until it is reached. */
  #rushUntil: number | undefined;
  /** What `performance.now()` was, or would have been, at the machine's time 0. */
  #epoch = 0;
  #busySince = 0;
  #inPlay = false;

  constructor(link: Link, launch: Launch) {
    this.#link = link;
    this.#launch = launch;
    this.#input = new LiveInput(link, launch.tape.releases !== undefined);
  }

  /** To be called before the program starts. */
  start(machine: Machine): void {
    const { tape, from = tape.end, follows } = this.#launch;
    this.#now = (): number => machine.clock.now;
    this.#link.typematic.releaseAll();
    this.#replay = new TapeReader(tape);
    this.#replay.advance(machine, 0);
    this.#rushUntil = follows ? 0 : from;
    if (this.#rushUntil === undefined) this.#arrive(machine);
  }

  /** Forgets the real time that has passed since the machine's last moment. */
  resync(): void {
    this.#busySince = performance.now();
    this.#epoch = this.#busySince - this.#now();
    this.#link.setTime(this.#now());
  }

  wait(machine: Machine, until: number, forKey: boolean): void {
    this.supervisor?.waiting(until, forKey);
    const began = machine.clock.now;
    if (!this.#rush(machine, until, forKey)) {
      this.#announce(machine, until);
      this.#pace(machine, began, until, forKey);
      this.#link.setTime(machine.clock.now);
      this.#busySince = performance.now();
    }
    this.supervisor?.resumed();
  }

  pulse(machine: Machine): void {
    if (this.#rushUntil !== undefined || performance.now() - this.#busySince < FRAME_MS) return;
    this.#link.show(machine);
    this.#busySince = performance.now();
  }

  tone(hertz: number): void {
    if (this.#rushUntil === undefined) this.#link.report({ type: "tone", hertz });
  }

  beep(hertz: number, ms: number): void {
    if (this.#rushUntil === undefined) this.#link.report({ type: "beep", hertz, ms });
  }

  #tapeStop(until: number, forKey: boolean): number {
    return forKey && this.#replay ? Math.min(until, this.#replay.nextKey) : until;
  }

  /** Plays the flat-out stage. True if that has finished this wait. */
  #rush(machine: Machine, until: number, forKey: boolean): boolean {
    if (this.#rushUntil === undefined) return false;
    // A follower stays in this stage, and goes as far as its leader has come.
    while (this.#launch.follows && this.#tapeStop(until, forKey) > this.#rushUntil) {
      this.#link.show(machine);
      this.supervisor?.stalled(this.#rushUntil);
      this.#link.mailbox.sleep(FOREVER);
      for (const command of this.#link.receive()) this.#obey(machine, command);
    }
    const stop = this.#tapeStop(until, forKey);
    this.#replay?.advance(machine, Math.min(stop, this.#rushUntil));
    if (stop <= this.#rushUntil) return true;
    this.#arrive(machine);
    return false;
  }

  #arrive(machine: Machine): void {
    this.#rushUntil = undefined;
    machine.vga.dirty = true;
    this.resync();
    if (machine.hertz !== 0) this.tone(machine.hertz);
    if (machine.clock.now >= (this.#launch.tape.end ?? 0)) this.#takeOver();
    this.supervisor?.arrived();
  }

  #takeOver(): void {
    if (!this.#replay) return;
    this.#replay = undefined;
    this.#link.report({ type: "took-over", ms: this.#now() });
    this.files.goLive(this.#launch.files, this.supervisor !== undefined, (report) => this.#link.report(report));
  }

  #announce(machine: Machine, until: number): void {
    const link = this.#link;
    if (this.isInPlay() !== this.#inPlay) {
      this.#inPlay = !this.#inPlay;
      link.report({ type: "in-play", inPlay: this.#inPlay });
    }
    const isBrief = until - machine.clock.now < MIN_PICTURE_GAP_MS;
    if (!isBrief || link.paused || performance.now() - link.shownAt >= MIN_PICTURE_GAP_MS) link.show(machine);
  }

  #pace(machine: Machine, began: number, until: number, forKey: boolean): void {
    const link = this.#link;
    const { clock, keyboard } = machine;
    const end = this.#launch.tape.end ?? 0;
    if (performance.now() - this.#epoch - clock.now > MAX_LAG_MS) this.resync();
    for (;;) {
      const real = performance.now() - this.#epoch;
      const stop = this.#tapeStop(until, forKey);
      const commands = link.receive();
      if (!link.paused || commands.some(({ type }) => STAMPED.includes(type))) {
        clock.now = Math.min(stop, Math.max(clock.now, began + 1, link.paused ? 0 : Math.floor(real)));
        this.#replay?.advance(machine, clock.now);
        if (clock.now >= end) this.#takeOver();
      }
      for (const command of commands) this.#obey(machine, command);
      if (link.paused) {
        link.show(machine);
        link.mailbox.sleep(this.supervisor?.resting() ?? FOREVER);
        this.#epoch = performance.now() - real;
        continue;
      }
      if (clock.now === began) continue;
      this.#input.settle(machine);
      if ((real >= until && clock.now === until) || (forKey && !keyboard.empty)) return;
      const next = Math.min(stop, Math.ceil(link.typematic.due), this.#replay ? end : FOREVER);
      link.mailbox.sleep(Math.min(next - real, this.supervisor?.resting() ?? FOREVER));
    }
  }

  #obey(machine: Machine, command: Command): void {
    if (command.type === "stop") throw new PowerOff();
    if (command.type === "pause") this.#link.paused = command.paused;
    else if (command.type === "repeat") this.#link.typematic.settings = command.settings;
    else if (command.type === "order") this.supervisor?.obey(command.order);
    else if (command.type === "feed") {
      this.#launch.tape.keys.push(...command.keys);
      this.#rushUntil = command.until;
    } else if (command.type === "file") {
      const { name, bytes } = command;
      this.files.mount(name, bytes === null ? undefined : Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    } else {
      if (command.type === "down" || command.type === "text") this.#takeOver();
      if (!this.#replay) this.#input.obey(machine, command);
    }
  }
}
