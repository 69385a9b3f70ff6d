/**
 * The machine's own time. It moves only when the program waits, so a run does not depend on the host's speed.
 *
 *   1,193,182 Hz ──▶ ÷ 65,536 ──▶ 18.2 ticks a second ──▶ count since midnight at 0040:006C
 */
export const TIMER_HERTZ = 1_193_182;
export const MS_PER_TICK = (65_536 * 1000) / TIMER_HERTZ;

const MS_PER_DAY = 86_400_000;

export class Clock {
  /** Whole milliseconds since the program started. */
  now = 0;
  /** Seconds since 1970 when the program started. */
  readonly start: number;

  constructor(start: number) {
    this.start = start;
  }

  get seconds(): number {
    return this.start + Math.floor(this.now / 1000);
  }

  get msSinceMidnight(): number {
    return (this.start * 1000 + this.now) % MS_PER_DAY;
  }

  /** What a program has added to the tick count by setting it, or by changing the timer's rate. */
  #tickOffset = 0;

  get ticks(): number {
    return Math.floor(this.msSinceMidnight / MS_PER_TICK) + this.#tickOffset;
  }

  get ticksSinceStart(): number {
    return Math.floor(this.now / MS_PER_TICK) + this.#tickOffset;
  }

  set ticks(count: number) {
    this.#tickOffset += count - this.ticks;
  }
}
