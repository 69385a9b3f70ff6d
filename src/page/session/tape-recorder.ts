import type { Launch, Report } from "../../worker/protocol.ts";
import { addEntry } from "../../worker/tape-entries.ts";

export type ProgramTape = Launch["tape"];

const TRACKS = ["keys", "releases", "shifts", "mouse", "files"] as const;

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
    const tracks: Partial<Record<(typeof TRACKS)[number], (readonly [number, ...unknown[]])[]>> = this.#tape;
    if (report.type === "took-over") {
      for (const track of TRACKS) tracks[track] &&= tracks[track].filter(([ms]) => ms <= report.ms);
      Object.assign(this.#tape, { end: report.ms, shots: [] });
    } else if ("entry" in report) {
      addEntry(this.#tape, report);
    }
  }
}
