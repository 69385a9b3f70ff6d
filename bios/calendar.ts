/** The machine's time as a date. A DOS PC knows no time zone, so its local time is taken to be UTC. */
import type { Clock } from "./clock.ts";

export interface DateAndTime {
  year: number;
  /** From 1. */
  month: number;
  day: number;
  /** Sunday is 0. */
  weekday: number;
  hour: number;
  minute: number;
  second: number;
  hundredth: number;
}

export function dateOf(clock: Clock): DateAndTime {
  const date = new Date(clock.start * 1000 + clock.now);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    weekday: date.getUTCDay(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
    hundredth: Math.floor(date.getUTCMilliseconds() / 10),
  };
}

/** Binary-coded decimal, as the clock chip counts: a decimal digit in each half of a byte. */
export function bcd(value: number): number {
  return Math.floor(value / 10) * 16 + (value % 10);
}
