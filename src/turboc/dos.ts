/** `dos.h`: waiting, and the speaker. */
import { TIMER_HERTZ } from "../../bios/clock.ts";
import { unsigned } from "./integers.ts";
import { machine } from "./process.ts";

/** Below this the timer's 16-bit divisor would overflow, and `sound` does nothing. */
const LOWEST_HERTZ = 19;

/** True milliseconds, over the program's divisor, rounded down. */
export function delay(milliseconds: number): void {
  const pc = machine();
  pc.sleep(Math.floor(unsigned(milliseconds) / pc.delayDivisor));
}

export function sleep(seconds: number): void {
  machine().sleep(unsigned(seconds) * 1000);
}

/** The pitch is the nearest above that the timer can divide down to. */
export function sound(frequency: number): void {
  if (unsigned(frequency) < LOWEST_HERTZ) return;
  machine().setTone(TIMER_HERTZ / Math.floor(TIMER_HERTZ / unsigned(frequency)));
}

export function nosound(): void {
  machine().setTone(0);
}
