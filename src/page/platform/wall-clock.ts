/** Seconds since 1970 by the user's own clock. A DOS PC knows no time zone, and keeps local time. */
export function wallClock(): number {
  const now = new Date();
  return Math.floor(now.getTime() / 1000) - 60 * now.getTimezoneOffset();
}
