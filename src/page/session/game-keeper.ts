/** Keeps a run's tape in storage while a game is in play, to go on from after a reload. */

import { type GameStatus, OUT_OF_PLAY } from "../../program/program.ts";
import { warnOfStorage } from "../storage/disk-store.ts";
import { discardUnfinished, setOthersAside, TapeSlot } from "../storage/unfinished.ts";
import type { TapeRecorder } from "./tape-recorder.ts";

/** A browser that crashes gives no warning, so the tape is also kept this often. */
const KEEP_EVERY_MS = 5000;

export class GameKeeper {
  readonly #recorder: TapeRecorder;
  readonly #slot: TapeSlot;
  /** Runs while a game is in play. */
  #timer: ReturnType<typeof setInterval> | undefined;
  #gameStatus = OUT_OF_PLAY;
  #hasWarned = false;
  /** Resolves when the last game that ended has been dealt with. */
  #cleared: Promise<void> = Promise.resolve();

  /** `key` is where the tape is kept already, if the run goes on from one. */
  constructor(recorder: TapeRecorder, key?: string) {
    this.#recorder = recorder;
    this.#slot = new TapeSlot(key);
  }

  /** A game has begun, or its score has changed. */
  inPlay(gameStatus: GameStatus): void {
    this.#gameStatus = gameStatus;
    if (this.#timer !== undefined) return;
    this.#timer = setInterval(() => this.keep(), KEEP_EVERY_MS);
    this.keep();
    void setOthersAside(this.#recorder.tape.program, this.#slot.key);
  }

  /** No game is in play. What has been kept of one is thrown away once its save has been `stored`. */
  outOfPlay(stored: Promise<boolean>): void {
    if (this.#timer === undefined) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    // Until then the tape is the only record of the game, so it must stop short of the key that ended it.
    const { tape } = this.#recorder;
    const end = Math.max(0, (tape.keys.at(-1)?.[0] ?? 0) - 1);
    this.#slot.save({ ...tape, keys: tape.keys.filter(([ms]) => ms <= end), end }, this.#gameStatus);
    this.#cleared = stored.then((isStored) => {
      if (isStored && this.#timer === undefined) discardUnfinished(this.#slot.key);
    });
  }

  keep(): void {
    if (this.#timer === undefined) return;
    const isKept = this.#slot.save(this.#recorder.tape, this.#gameStatus);
    if (isKept || this.#hasWarned) return;
    this.#hasWarned = true;
    warnOfStorage();
  }

  /** The run is over. A game that is still in play is left to be offered. */
  close(): void {
    this.keep();
    clearInterval(this.#timer);
    this.#timer = undefined;
    void this.#cleared.then(() => this.#slot.close());
  }
}
