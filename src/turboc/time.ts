/** `time.h`: the machine's clock. */
import type { IntPointer } from "./integers.ts";
import { machine } from "./process.ts";

export const CLK_TCK = 18.2;

/** Seconds since 1970. */
export function time(timer: IntPointer | null = null): number {
  machine().poll();
  const { seconds } = machine().clock;
  if (timer) timer.value = seconds;
  return seconds;
}

/** Ticks since the program started. */
export function clock(): number {
  machine().poll();
  return machine().clock.ticksSinceStart;
}
