/**
 * Paces a machine to real time, and records what comes in.
 *
 * Every wait ends at an absolute deadline, so errors do not add up. A key is stamped later than the start of the wait
 * in which it comes and no later than its end, which is just when a replay of the tape delivers it.
 */
import type { Host, Machine } from "../../bios/machine.ts";
import { TapeReader } from "../../bios/tape.ts";
import type { Link } from "./link.ts";
import type { Command, Launch } from "./protocol.ts";
import { RecordedDisk } from "./recorded-disk.ts";

/** A machine that has fallen further behind than this lets the time go, and does not race to catch up. */
const MAX_LAG_MS = 250;
const FRAME_MS = 1000 / 60;
/** A program that waits more often than this has some of its pictures skipped. */
const MIN_PICTURE_GAP_MS = 3;

export class LiveHost implements Host {
  readonly files: RecordedDisk = new RecordedDisk();
  readonly #link: Link;
  readonly #launch: Launch;
  readonly #isInPlay: () => boolean;
  /** Until the tape that the run started from is used up. */
  #replay: TapeReader | undefined;
  /** What `performance.now()` was, or would have been, at the machine's time 0. */
  #epoch = 0;
  #busySince = 0;
  #inPlay = false;

  constructor(link: Link, launch: Launch, isInPlay: () => boolean) {
    this.#link = link;
    this.#launch = launch;
    this.#isInPlay = isInPlay;
  }

  /** To be called before the program starts. */
  start(machine: Machine): void {
    this.#link.typematic.releaseAll();
    if (this.#launch.tape.end === undefined) {
      this.#goLive(machine);
      return;
    }
    this.#replay = new TapeReader(this.#launch.tape);
    this.#replay.advance(machine, 0);
  }

  wait(machine: Machine, until: number, forKey: boolean): void {
    if (this.#replay) {
      const stop = forKey ? Math.min(until, this.#replay.nextKey) : until;
      const end = this.#launch.tape.end ?? 0;
      this.#replay.advance(machine, Math.min(stop, end));
      if (stop <= end) return;
      this.#goLive(machine);
    }
    this.#waitLive(machine, until, forKey);
    this.#link.setTime(machine.clock.now);
    this.#busySince = performance.now();
  }

  pulse(machine: Machine): void {
    if (this.#replay || performance.now() - this.#busySince < FRAME_MS) return;
    this.#link.show(machine);
    this.#busySince = performance.now();
  }

  tone(hertz: number): void {
    if (!this.#replay) this.#link.report({ type: "tone", hertz });
  }

  beep(hertz: number, ms: number): void {
    if (!this.#replay) this.#link.report({ type: "beep", hertz, ms });
  }

  #goLive(machine: Machine): void {
    const { clock, hertz } = machine;
    this.#replay = undefined;
    this.files.goLive(this.#launch.files, () => clock.now, this.#link.report.bind(this.#link));
    this.#busySince = performance.now();
    this.#epoch = this.#busySince - clock.now;
    this.#link.setTime(clock.now);
    if (hertz !== 0) this.tone(hertz);
  }

  #waitLive(machine: Machine, until: number, forKey: boolean): void {
    const link = this.#link;
    const { clock, keyboard } = machine;
    if (this.#isInPlay() !== this.#inPlay) {
      this.#inPlay = !this.#inPlay;
      link.report({ type: "in-play", inPlay: this.#inPlay });
    }
    if (until - clock.now >= MIN_PICTURE_GAP_MS || performance.now() - link.shownAt >= MIN_PICTURE_GAP_MS) {
      link.show(machine);
    }
    if (performance.now() - this.#epoch - clock.now > MAX_LAG_MS) this.#epoch = performance.now() - clock.now;
    clock.now++;
    for (let real = performance.now() - this.#epoch; ; real = performance.now() - this.#epoch) {
      clock.now = Math.min(until, Math.max(clock.now, Math.floor(real)));
      for (const command of link.mailbox.receive()) this.#obey(machine, command);
      if (link.paused) {
        link.mailbox.sleep(Number.POSITIVE_INFINITY);
        this.#epoch = performance.now() - real;
        continue;
      }
      const code = link.typematic.repeat(clock.now) ?? (keyboard.empty ? link.text.shift() : undefined);
      if (code !== undefined) this.#press(machine, code);
      if (real >= until || (forKey && !keyboard.empty)) return;
      link.mailbox.sleep(Math.min(until, Math.ceil(link.typematic.due)) - real);
    }
  }

  #press({ keyboard, clock }: Machine, code: number): void {
    keyboard.push(code);
    this.#link.report({ type: "keys", entry: [clock.now, code] });
  }

  #obey(machine: Machine, command: Command): void {
    const { typematic, text } = this.#link;
    switch (command.type) {
      case "down":
        if (text.length > 0) text.push(command.code);
        else this.#press(machine, command.code);
        if (command.key === undefined) typematic.releaseAll();
        else typematic.down(command.key, command.code, machine.clock.now);
        break;
      case "up":
        typematic.up(command.key);
        break;
      case "release-all":
        typematic.releaseAll();
        break;
      case "text":
        text.push(...command.codes);
        break;
      case "shifts":
        machine.keyboard.shifts = command.shifts;
        this.#link.report({ type: "shifts", entry: [machine.clock.now, command.shifts] });
        break;
      case "pause":
        this.#link.paused = command.paused;
        break;
      case "repeat":
        typematic.settings = command.settings;
        break;
      case "file":
        this.files.mount(
          command.name,
          command.bytes === null ? undefined : Uint8Array.from(command.bytes, (byte) => byte.charCodeAt(0)),
        );
    }
  }
}
