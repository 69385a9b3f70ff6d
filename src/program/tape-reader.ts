import type { Machine } from "../../bios/machine.ts";
import type { Stamped, Tape } from "./tape.ts";

/** On a tape without releases, a key is held this long, or until the next one. */
const TAP_MS = 60;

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
      const [, name, contents, shortName] = files[this.#files++];
      machine.disk.mount(name, contents);
      if (shortName) machine.disk.giveShortNames([[name, shortName]]);
    }
  }

  #release({ keyboard }: Machine, now: number): void {
    const releases = this.#tape.releases ?? this.#impliedReleases;
    while (releases[this.#releases]?.[0] <= now) keyboard.release(releases[this.#releases++][1]);
  }
}
