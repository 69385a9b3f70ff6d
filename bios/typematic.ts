/**
 * The keyboard's own key repeat. Only the key pressed last repeats, and only until it is let go.
 *
 *   down ├──── delay ────┼─ 1/rate ─┼─ 1/rate ─┼── up
 *        key             key        key        key
 */
export interface RepeatSettings {
  /** Milliseconds before the first repeat. */
  delay: number;
  /** Repeats a second. */
  rate: number;
}

/** The fastest that a PC's keyboard can be set to. */
export const DEFAULT_REPEAT: RepeatSettings = { delay: 250, rate: 30 };

export class Typematic {
  settings: RepeatSettings = DEFAULT_REPEAT;
  /** When the held key repeats next. */
  due = Number.POSITIVE_INFINITY;
  #key = 0;
  #code = 0;

  /** `key` is any number that tells this key from the others. */
  down(key: number, code: number, now: number): void {
    this.#key = key;
    this.#code = code;
    this.due = now + this.settings.delay;
  }

  up(key: number): void {
    if (key === this.#key) this.releaseAll();
  }

  releaseAll(): void {
    this.due = Number.POSITIVE_INFINITY;
  }

  /** The held key's code if a repeat has fallen due. Repeats that were missed are not made up for. */
  repeat(now: number): number | undefined {
    if (now < this.due) return undefined;
    const period = 1000 / this.settings.rate;
    this.due += period * (Math.floor((now - this.due) / period) + 1);
    return this.#code;
  }
}
