/**
 * Tells when a program is only waiting for a click that will never come. There is no call that waits for the mouse, so
 * it polls, and an hour of that would take the host many minutes.
 */
import type { Machine } from "../../bios/machine.ts";
import { type Frame, scanOut } from "../../bios/scan-out.ts";

const GLANCE_MS = 1000;
/** A program that looks at the mouse this often between two glances is not pausing between its looks. */
const LOOKS_OF_A_SPIN = 1000;
/** How long it may spin before a picture that does not change; and how long it may look, whatever else it does. */
const STILL_MS = 10_000;
const LIMIT_MS = 120_000;

interface Glance {
  ms: number;
  mouseLooks: number;
  /** Looks at anything but the mouse and the keyboard, such as the clock. */
  otherLooks: number;
  /** Only if the program was spinning. */
  pixels?: Frame["pixels"];
}

export class ClickWait {
  #last: Glance = { ms: 0, mouseLooks: 0, otherLooks: 0 };
  #stillSince = 0;

  /** To be asked at each wait. `lastInputAt` may be still to come. */
  isInVain(machine: Machine, lastInputAt: number): boolean {
    const { clock, mouse, keyboard } = machine;
    const last = this.#last;
    if (clock.now < Math.max(last.ms, lastInputAt) + GLANCE_MS) return false;
    const otherLooks = machine.looks - mouse.looks - keyboard.misses;
    // A program that keeps an eye on the time, or has handlers, may be about to go on by itself.
    const isSpinning = mouse.looks - last.mouseLooks >= LOOKS_OF_A_SPIN && otherLooks === last.otherLooks;
    const pixels = isSpinning && !machine.waiter ? scanOut(machine).pixels : undefined;
    const isStill = pixels?.every((pixel, at) => pixel === last.pixels?.[at]);
    if (!isStill || last.ms < lastInputAt) this.#stillSince = clock.now;
    this.#last = { ms: clock.now, mouseLooks: mouse.looks, otherLooks, pixels };
    const isLooking = mouse.looks > last.mouseLooks || mouse.driver?.hasHandler === true;
    return isLooking && (clock.now - this.#stillSince >= STILL_MS || clock.now - lastInputAt >= LIMIT_MS);
  }
}
