/** A tape is everything that comes into a machine from outside, stamped with the machine's time. It fixes the run. */
import type { CodePage } from "../../bios/codepage.ts";
import { type Host, type Machine, PowerOff } from "../../bios/machine.ts";

/** A word for the keyboard ring, or a new shift state, at a time. */
export type Stamped = readonly [ms: number, value: number];

/** From this time on the file holds these bytes, or is absent. */
export type StampedFile = readonly [ms: number, name: string, bytes: Uint8Array | undefined];

/** From this time on the mouse is here, in pixels of a 640×480 screen. Bit 0 is the left button and bit 1 the right. */
export type StampedMouse = readonly [ms: number, x: number, y: number, buttons: number];

export interface Tape {
  program?: string;
  /** The program's quirks that are switched on. */
  quirks?: string[];
  /** What `time()` returns at 0 ms. */
  clock: number;
  delayDivisor?: number;
  codePage?: CodePage;
  /** A C program's speed, in steps a millisecond. */
  cpu?: number | "unlimited";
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

export const MAX_CPU = 1_000_000;

/** On a tape without releases, a key is held this long, or until the next one. */
const TAP_MS = 60;

export function blankTape(clock: number = DEFAULT_CLOCK): Tape {
  return { clock, keys: [], shifts: [], files: [], shots: [] };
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

/** Plays a tape flat out. The run ends with the last shot or, without shots, at the tape's end or last key. */
export class TapePlayer implements Host {
  readonly reader: TapeReader;
  /** The shots not yet taken, the next one last. */
  readonly pendingShots: number[];
  readonly #onShot: (ms: number, machine: Machine) => void;
  readonly #end: number;
  readonly #openEnded: boolean;

  /** `limit` ends a run that has neither shots nor an end, and never waits for a key. */
  constructor(tape: Tape, onShot: (ms: number, machine: Machine) => void, limit: number) {
    this.reader = new TapeReader(tape);
    this.pendingShots = tape.shots.toReversed();
    this.#onShot = onShot;
    this.#openEnded = (tape.shots.at(-1) ?? tape.end) === undefined;
    this.#end = tape.shots.at(-1) ?? tape.end ?? (tape.keys.at(-1)?.[0] ?? 0) + limit;
  }

  wait(machine: Machine, until: number, forKey: boolean): void {
    const end = forKey ? Math.min(until, this.reader.nextKey) : until;
    this.takeShots(machine, end);
    if (end > this.#end || this.#isHopeless(machine)) throw new PowerOff();
    this.reader.advance(machine, end);
  }

  /** A stalled program would never reach the tape's end, or not for an hour in which nothing is to come. */
  #isHopeless({ stall }: Machine): boolean {
    return (
      stall === "frozen" || (stall === "busy" && this.#openEnded && this.reader.nextKey === Number.POSITIVE_INFINITY)
    );
  }

  /** A shot at T is taken in the first wait that ends after T. */
  takeShots(machine: Machine, before: number): void {
    const shots = this.pendingShots;
    while (shots[shots.length - 1] < before) this.#onShot(shots.splice(-1)[0], machine);
  }
}
