/**
 * Paces a machine to real time. A run has up to three stages:
 *
 *   0 ── the tape, flat out ──▶ launch.from ── the tape, in real time ──▶ its end, or a key ── the player ──▶
 *
 * Every wait ends at an absolute deadline, so errors do not add up. A key is stamped later than the start of the wait
 * in which it comes and no later than its end, which is just when a replay of the tape delivers it.
 */

import { type Host, type Machine, type MissingFile, PowerOff } from "../../bios/machine.ts";
import type { Pacer, Supervisor } from "../debugger/supervisor.ts";
import type { Language } from "../program/language.ts";
import { type GameStatus, isSameGameStatus, OUT_OF_PLAY } from "../program/program.ts";
import { TapeReader } from "../program/tape-reader.ts";
import { InputQueue, isTyping } from "./input-queue.ts";
import type { Link } from "./link.ts";
import { LiveInput } from "./live-input.ts";
import type { Command, Launch } from "./protocol.ts";
import { RecordedDisk } from "./recorded-disk.ts";

/** A machine that has fallen further behind than this lets the time go, and does not race to catch up. */
const MAX_LAG_MS = 250;
const FRAME_MS = 1000 / 60;
/** A program that waits more often than this has some of its pictures skipped. */
const MIN_PICTURE_GAP_MS = 3;
const FOREVER = Number.POSITIVE_INFINITY;

export class LiveHost implements Host, Pacer {
  readonly files: RecordedDisk = new RecordedDisk(() => this.#machine.clock.now);
  supervisor: Supervisor | undefined;
  gameStatus: () => GameStatus = (): GameStatus => OUT_OF_PLAY;
  onLanguage: ((language: Language) => void) | undefined;
  readonly #link: Link;
  readonly #launch: Launch;
  readonly #queue = new InputQueue();
  readonly #input: LiveInput;
  /** Set by `start`. */
  #machine!: Machine;
  /** Until the player takes over. */
  #replay: TapeReader | undefined;
  /** The end of the flat-out stage, until it is reached. */
  #rushUntil: number | undefined;
  /** Whether the page has stopped the clock, its tab or view being hidden. */
  #suspended = false;
  /** These three are real times: of the machine's time 0, of the end of the last wait, and of the last picture. */
  #epoch = 0;
  #busySince = 0;
  #shownAt = Number.NEGATIVE_INFINITY;
  #reportedGameStatus = OUT_OF_PLAY;

  constructor(link: Link, launch: Launch) {
    this.#link = link;
    this.#launch = launch;
    this.#input = new LiveInput(link, launch.tape.releases !== undefined);
  }

  /** To be called before the program starts. */
  start(machine: Machine): void {
    const { tape, from = tape.end } = this.#launch;
    this.#machine = machine;
    this.#replay = new TapeReader(tape);
    this.#replay.advance(machine, 0);
    this.#rushUntil = from;
    if (from === undefined) this.arrive();
  }

  wait(machine: Machine, until: number, forKey: boolean): void {
    const began = machine.clock.now;
    this.supervisor?.waiting(until);
    const isOver = this.#rush(until, forKey);
    if (!isOver) {
      this.#announce(until);
      this.#pace(began, until, forKey);
      this.#link.setTime(machine.clock.now);
      this.#busySince = this.now();
    }
    this.supervisor?.resumed?.();
  }

  pulse(): void {
    if (this.now() - this.#busySince < FRAME_MS) return;
    this.#busySince = this.now();
    // Under a supervisor even a program that never waits can be paused and stopped.
    if (this.supervisor) this.#takeCommands();
    if (this.#rushUntil !== undefined) return;
    this.show();
    this.supervisor?.resting();
  }

  tone(hertz: number): void {
    if (this.#rushUntil === undefined) this.#link.report({ type: "tone", hertz });
  }

  lacks(service: string): void {
    this.#link.report({ type: "lacks", service });
  }

  misses(file: MissingFile): void {
    this.#link.report({ type: "misses", file });
  }

  beep(hertz: number, ms: number): void {
    if (this.#rushUntil === undefined) this.#link.report({ type: "beep", hertz, ms });
  }

  now(): number {
    return this.#link.now();
  }

  show(): boolean {
    if (this.#machine.vga.dirty) this.#shownAt = this.now();
    return this.#link.show(this.#machine);
  }

  arrive(): void {
    const { vga, hertz } = this.#machine;
    this.#rushUntil = undefined;
    vga.dirty = true;
    this.#resync();
    if (hertz !== 0) this.tone(hertz);
    this.#noticeTapeEnd();
    this.supervisor?.arrived?.();
  }

  hold(ms: number): void {
    const deadline = this.now() + ms;
    this.show();
    while (this.#isPaused || this.now() < deadline) this.#rest(this.#isPaused ? FOREVER : deadline - this.now());
    this.#resync();
  }

  comingKeys(): number[] {
    return [...this.#link.typeAhead, ...this.#queue.keys];
  }

  get #isPaused(): boolean {
    return this.#suspended || this.supervisor?.paused === true;
  }

  /** When the replay is over by itself. */
  get #tapeEnd(): number {
    return this.#replay ? (this.#launch.tape.end ?? 0) : FOREVER;
  }

  /** Forgets the real time that has passed since the machine's last moment. */
  #resync(): void {
    const { clock } = this.#machine;
    this.#busySince = this.now();
    this.#epoch = this.#busySince - clock.now;
    this.#link.setTime(clock.now);
  }

  /** When a wait ends if the player does nothing. */
  #endOfWait(until: number, forKey: boolean): number {
    return forKey && this.#replay ? Math.min(until, this.#replay.nextKey) : until;
  }

  /** Plays the flat-out stage. True if that has finished this wait. */
  #rush(until: number, forKey: boolean): boolean {
    if (this.#rushUntil === undefined) return false;
    const end = this.#endOfWait(until, forKey);
    this.#replay?.advance(this.#machine, Math.min(end, this.#rushUntil));
    if (end <= this.#rushUntil) return true;
    this.arrive();
    return false;
  }

  #noticeTapeEnd(): void {
    if (this.#machine.clock.now < this.#tapeEnd) return;
    this.#takeOver();
    this.supervisor?.tapeEnded?.();
  }

  #takeOver(): void {
    if (!this.#replay) return;
    this.#replay = undefined;
    this.#link.report({ type: "took-over", ms: this.#machine.clock.now });
    this.files.goLive(this.#launch, this.supervisor !== undefined, (report) => this.#link.report(report));
  }

  /** Tells the page how things stand as a wait begins. */
  #announce(until: number): void {
    const { clock, vga } = this.#machine;
    // A picture of SVGA takes too long to send more often than a monitor could show it.
    const gap = vga.mode.isVesa ? FRAME_MS : MIN_PICTURE_GAP_MS;
    if (until - clock.now >= gap || this.now() - this.#shownAt >= gap) this.show();
    this.#input.announce(this.#machine);
    const gameStatus = this.gameStatus();
    if (!isSameGameStatus(gameStatus, this.#reportedGameStatus)) {
      this.#reportedGameStatus = gameStatus;
      this.#link.report({ type: "game-status", gameStatus });
    }
  }

  #pace(began: number, until: number, forKey: boolean): void {
    const { clock, keyboard } = this.#machine;
    const hasKey = (): boolean => forKey && !keyboard.empty;
    if (this.now() - this.#epoch - clock.now > MAX_LAG_MS) this.#resync();
    this.#takeCommands();
    for (;;) {
      const real = this.now() - this.#epoch;
      // A wait that got its key during a pause ends at that key's time, as it will in a replay.
      const timePasses = !this.#isPaused && !hasKey();
      if (timePasses || this.#queue.needsTime) {
        this.#moveClock(began, timePasses ? Math.floor(real) : clock.now, this.#endOfWait(until, forKey));
        this.#deliverInput();
      }
      if (this.#isPaused) {
        this.show();
        this.#rest(FOREVER);
        this.#epoch = this.now() - real;
        continue;
      }
      this.#input.settle(this.#machine);
      if (hasKey() || (real >= until && clock.now === until)) return;
      const next = Math.min(this.#endOfWait(until, forKey), Math.ceil(this.#input.due), this.#tapeEnd);
      this.#rest(next - real);
    }
  }

  #moveClock(began: number, wanted: number, endOfWait: number): void {
    const { clock } = this.#machine;
    // A replay would deliver input stamped `began` in the wait before this one, so a millisecond passes first, even if
    // real time has not come so far. And the clock never runs backwards from there.
    const earliest = Math.max(began + 1, clock.now);
    // A host that wakes late must not make the wait longer than a replay would, nor carry the replay past its end.
    const latest = Math.min(endOfWait, this.#tapeEnd);
    clock.now = Math.min(Math.max(wanted, earliest), latest);
    this.#replay?.advance(this.#machine, clock.now);
    this.#noticeTapeEnd();
  }

  #deliverInput(): void {
    const commands = this.#queue.takeAll();
    for (const command of commands) {
      if (isTyping(command)) this.#takeOver();
      if (!this.#replay) this.#input.obey(this.#machine, command);
    }
    // The driver moves its pointer while the program waits.
    if (commands.some(({ type }) => type === "mouse")) this.show();
  }

  /** The one place where the worker sleeps. */
  #rest(ms: number): void {
    this.#link.sleep(Math.min(ms, this.supervisor?.resting() ?? FOREVER));
    this.#takeCommands();
  }

  #takeCommands(): void {
    for (const command of this.#link.receive()) this.#obey(command);
  }

  #obey(command: Command): void {
    switch (command.type) {
      case "stop":
        throw new PowerOff();
      case "pause":
        this.#suspended = command.paused;
        break;
      case "repeat":
        this.#input.typematic.settings = command.settings;
        break;
      case "language":
        this.onLanguage?.(command.language);
        break;
      case "order":
        this.supervisor?.obey?.(command.order);
        break;
      case "disk":
        for (const [path, remoteFile] of command.files)
          this.files.mount(path, remoteFile ? this.#link.openRemote(remoteFile) : undefined);
        this.files.disk.giveShortNames(command.shortNames);
        break;
      case "feed":
      case "progress":
      case "recall":
        break;
      default:
        this.#queue.add(command, this.#replay !== undefined);
        if (isTyping(command)) this.supervisor?.heardInput?.();
    }
  }
}
