import type { Launch, Report } from "../../worker/protocol.ts";
import { addEntry, cutTape, TRACKS } from "../../worker/tape-entries.ts";

export type ProgramTape = Launch["tape"];

/** Builds a run's tape from the one that it started with and what the worker reports. */
export class TapeRecorder {
  readonly #tape: ProgramTape;
  readonly #now: () => number;

  constructor(tape: ProgramTape, now: () => number) {
    // The files never change, and may be large.
    this.#tape = { ...structuredClone({ ...tape, files: [] }), files: [...tape.files] };
    this.#now = now;
  }

  /** The run so far, with whatever of the first tape is still to come. */
  get tape(): ProgramTape & { end: number } {
    const lastEntries = TRACKS.map((track) => this.#tape[track]?.at(-1)?.[0] ?? 0);
    return { ...this.#tape, end: Math.max(this.#tape.end ?? 0, this.#now(), ...lastEntries) };
  }

  add(report: Report): void {
    if (report.type === "took-over") cutTape(this.#tape, report.ms);
    else if ("entry" in report) addEntry(this.#tape, report);
  }
}
