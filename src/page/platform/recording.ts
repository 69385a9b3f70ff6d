/** The tape of the run in progress. While a game is in play it is kept in storage, to go on from after a reload. */
import { COMMON } from "./common-words.ts";
import { say } from "./language.ts";
import { notify } from "./notices.ts";
import { discardUnfinished, TapeSlot } from "./storage/unfinished.ts";
import { type ProgramTape, TapeRecorder } from "./tape-recorder.ts";

/** A browser that crashes gives no warning, so the tape is also kept this often. */
const KEEP_EVERY_MS = 5000;

export class Recording extends TapeRecorder {
  readonly #slot: TapeSlot;
  #timer: ReturnType<typeof setInterval> | undefined;
  #warned = false;

  /** `key` is where the tape is kept already, if the run goes on from one. */
  constructor(tape: ProgramTape, now: () => number, key?: string) {
    super(tape, now);
    this.#slot = new TapeSlot(key);
  }

  startKeeping(): void {
    this.#timer ??= setInterval(() => this.keep(), KEEP_EVERY_MS);
  }

  /** The game is over or saved. What has been kept is thrown away once `stored` resolves. */
  async stopKeeping(stored: Promise<void>): Promise<void> {
    // Until then, the tape is the only record of the save.
    this.keep();
    clearInterval(this.#timer);
    this.#timer = undefined;
    await stored;
    if (this.#timer === undefined) discardUnfinished(this.#slot.key);
  }

  keep(): void {
    if (this.#timer === undefined || this.#slot.save(this.tape) || this.#warned) return;
    this.#warned = true;
    notify("storage", { text: () => say(COMMON.storageFailed), urgent: true });
  }

  close(): void {
    this.keep();
    clearInterval(this.#timer);
    this.#slot.close();
  }
}
