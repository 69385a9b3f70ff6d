/**
 * Time finer than the machine's millisecond, for the ports that programs watch in a tight loop: the timer's count, the
 * refresh bit and the VGA's status. Each look takes a fixed moment, so such a loop sees every change and takes its true
 * time, however fast the processor is.
 */
import { TIMER_HERTZ } from "./clock.ts";
import type { Machine } from "./machine.ts";

/** The memory is refreshed once in 18 cycles of the timer, about 15 µs. */
export const CYCLES_A_LOOK = 18;

const CYCLES_A_MS = TIMER_HERTZ / 1000;

export class FineClock {
  /** Cycles of the timer since the program started. */
  #cycles = 0;
  readonly #machine: Machine;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  /** Gives the time in cycles of the timer. */
  look(): number {
    const { now } = this.#machine.clock;
    // The loop's own instructions move the clock a millisecond at a time. Those are caught up with, and not skipped.
    const isLeftBehind = this.#cycles < (now - 1) * CYCLES_A_MS;
    if (isLeftBehind) this.#cycles = Math.ceil((now * CYCLES_A_MS) / CYCLES_A_LOOK) * CYCLES_A_LOOK;
    this.#cycles += CYCLES_A_LOOK;
    if (this.#cycles >= (now + 1) * CYCLES_A_MS) this.#machine.sleep(1);
    return this.#cycles;
  }
}
