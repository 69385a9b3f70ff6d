/** A tape is everything that comes into a machine from outside, stamped with the machine's time. It fixes the run. */
import type { CodePage } from "../../bios/codepage.ts";
import type { Machine } from "../../bios/machine.ts";
import type { Language } from "./language.ts";
import { isProject, optionsOf, type ProjectOptions, type Runnable } from "./project.ts";

/** A word for the keyboard ring, or a new shift state, at a time. */
export type Stamped = readonly [ms: number, value: number];

/** From this time on the file holds these bytes, or is absent. */
export type StampedFile = readonly [ms: number, name: string, bytes: Uint8Array | undefined];

/** From this time on the mouse is here, in pixels of a 640×480 screen. Bit 0 is the left button and bit 1 the right. */
export type StampedMouse = readonly [ms: number, x: number, y: number, buttons: number];

/** Its options override those of whatever program it is played on. */
export interface Tape extends ProjectOptions {
  program?: Runnable;
  /** The program's quirks that are switched on. */
  quirks?: string[];
  /** What `time()` returns at 0 ms. */
  clock: number;
  codePage?: CodePage;
  /** That of the DOS prompt. By default, English. */
  language?: Language;
  /** These five are in order of time. */
  keys: Stamped[];
  /** The scan codes of keys let go. */
  releases?: Stamped[];
  mouse?: StampedMouse[];
  shifts: Stamped[];
  files: StampedFile[];
  /** Times to look at the screen, in order. */
  shots: number[];
  /** Where the recording stopped. */
  end?: number;
}

/** The clock of a run that is given none: 10:00 on 1 September 2013. */
export const DEFAULT_CLOCK = 1_378_029_600;

/** On a tape without releases, a key is held this long, or until the next one. */
const TAP_MS = 60;

export function blankTape(clock: number = DEFAULT_CLOCK): Tape {
  return { clock, keys: [], shifts: [], files: [], shots: [] };
}

/** The options that the tape was recorded with: its own, and its project's. */
export function recordedOptions(tape: Tape): ProjectOptions {
  return { ...(isProject(tape.program) && optionsOf(tape.program)), ...optionsOf(tape) };
}

/** Feeds a tape's keys, shift states, mouse and files to a machine. */
export class TapeReader {
  readonly #tape: Tape;
  readonly #impliedReleases: Stamped[];
  #keys = 0;
  #shifts = 0;
  #files = 0;
  #releases = 0;
  #mouse = 0;

  constructor(tape: Tape) {
    this.#tape = tape;
    this.#impliedReleases = tape.keys.map(([ms, code], at) => {
      const beforeNext = (tape.keys[at + 1]?.[0] ?? Number.POSITIVE_INFINITY) - 1;
      return [Math.max(ms, Math.min(ms + TAP_MS, beforeNext)), code >> 8];
    });
  }

  /** When the next key comes. */
  get nextKey(): number {
    return this.#tape.keys[this.#keys]?.[0] ?? Number.POSITIVE_INFINITY;
  }

  /** Moves the clock to `now` and hands over all that has come by then. */
  advance(machine: Machine, now: number): void {
    const { keys, shifts, files, mouse = [] } = this.#tape;
    machine.clock.now = now;
    while (keys[this.#keys]?.[0] <= now) {
      const [ms, code] = keys[this.#keys++];
      this.#release(machine, ms - 1);
      machine.keyboard.push(code);
    }
    this.#release(machine, now);
    while (mouse[this.#mouse]?.[0] <= now) {
      const [, x, y, buttons] = mouse[this.#mouse++];
      machine.mouse.set(x, y, buttons);
    }
    while (shifts[this.#shifts]?.[0] <= now) machine.keyboard.shifts = shifts[this.#shifts++][1];
    while (files[this.#files]?.[0] <= now) {
      const [, name, bytes] = files[this.#files++];
      machine.disk.mount(name, bytes);
    }
  }

  #release({ keyboard }: Machine, now: number): void {
    const releases = this.#tape.releases ?? this.#impliedReleases;
    while (releases[this.#releases]?.[0] <= now) keyboard.release(releases[this.#releases++][1]);
  }
}
