import type { Tape } from "../program/tape.ts";
import type { TapeEntry } from "./protocol.ts";

/** Adds what a worker has reported to the end of its track. */
export function addEntry(tape: Tape, { type, entry }: TapeEntry): void {
  const tracks: Partial<Record<TapeEntry["type"], TapeEntry["entry"][]>> = tape;
  tracks[type] ??= [];
  tracks[type].push(entry);
}
