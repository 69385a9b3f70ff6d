/**
 * What passes between the page and the worker. A worker that is running a program is blocked and answers no message,
 * so there are four channels:
 *
 *   page ── Comlink: run a program ───────────────▶ worker, between programs
 *   page ── mailbox in shared memory: Command ────▶ worker, at every wait
 *   page ◀─ message port: Report ────────────────── worker
 *   page ◀─ frames in shared memory ─────────────── worker
 */
import type { Stamped, StampedFile, Tape } from "../../bios/tape.ts";
import type { RepeatSettings } from "../../bios/typematic.ts";

export type Command =
  /** `key` is any number that tells the key from others. Without it the key is let go at once. */
  | { type: "down"; code: number; key?: number }
  | { type: "up"; key: number }
  | { type: "release-all" }
  /** Keys to be put into the ring as fast as the program takes them. */
  | { type: "text"; codes: number[] }
  | { type: "shifts"; shifts: number }
  | { type: "pause"; paused: boolean }
  | { type: "repeat"; settings: RepeatSettings }
  /** The bytes are one to a character; null deletes the file. */
  | { type: "file"; name: string; bytes: string | null };

export type Report =
  /** A new frame is in shared memory. `text` is its rows, in a text mode. */
  | { type: "frame"; text: string[] }
  | { type: "tone"; hertz: number }
  | { type: "beep"; hertz: number; ms: number }
  | { type: "written"; name: string; bytes: Uint8Array | undefined; previous: Uint8Array | undefined }
  | { type: "in-play"; inPlay: boolean }
  /** The last report of a run. */
  | { type: "ended" }
  /** These three add to the tape of the run. */
  | { type: "keys"; entry: Stamped }
  | { type: "shifts"; entry: Stamped }
  | { type: "files"; entry: StampedFile };

export interface Channels {
  mailbox: SharedArrayBuffer;
  frames: SharedArrayBuffer;
  /** One 32-bit word: the machine's time. */
  clock: SharedArrayBuffer;
  reports: MessagePort;
}

export interface Launch {
  /** Names the program. If it has an end, it is played flat out to there, and the player takes over. */
  tape: Tape & { program: string };
  files: Map<string, Uint8Array>;
}

export interface WorkerApi {
  connect(channels: Channels): void;
  /** Returns when the program ends. If that was the DOS prompt, gives the program asked for. */
  run(launch: Launch): string | undefined;
}
