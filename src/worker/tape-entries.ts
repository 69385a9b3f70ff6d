import type { Tape } from "../program/tape.ts";
import type { TapeEntry } from "./protocol.ts";

/** Adds what a worker has reported to the end of its track. */
export function addEntry(tape: Tape, { type, entry }: TapeEntry): void {
  const tracks: Partial<Record<TapeEntry["type"], TapeEntry["entry"][]>> = tape;
  tracks[type] ??= [];
  tracks[type].push(entry);
}

export const TRACKS = ["keys", "releases", "shifts", "mouse", "files"] as const;

/** The player has taken over at this time, so what the tape holds after it is void. */
export function cutTape(tape: Tape, ms: number): void {
  const tracks: Partial<Record<(typeof TRACKS)[number], (readonly [number, ...unknown[]])[]>> = tape;
  for (const track of TRACKS) tracks[track] &&= tracks[track].filter(([at]) => at <= ms);
  Object.assign(tape, { end: ms, shots: [] });
}
