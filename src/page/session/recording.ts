/** The tape of the run in progress. What keeps it in storage is loaded when a game begins. */
import type { GameStatus } from "../../program/program.ts";
import { reportLoadFailure } from "../platform/notices.ts";
import type { GameKeeper } from "./game-keeper.ts";
import { type ProgramTape, TapeRecorder } from "./tape-recorder.ts";

export class Recording extends TapeRecorder {
  #keeper: Promise<GameKeeper | undefined> | undefined;

  /** `key` is where the tape is kept already, if the run goes on from one. */
  constructor(tape: ProgramTape, now: () => number, key?: string) {
    super(tape, now);
    if (key) this.#keeper = this.#newKeeper(key);
  }

  /** `stored` resolves when what the program has saved so far is safe. */
  noteGameStatus(gameStatus: GameStatus, stored: Promise<boolean>): void {
    const { inPlay } = gameStatus;
    if (inPlay) this.#keeper ??= this.#newKeeper();
    void this.#keeper?.then((keeper) => (inPlay ? keeper?.inPlay(gameStatus) : keeper?.outOfPlay(stored)));
  }

  keep(): void {
    void this.#keeper?.then((keeper) => keeper?.keep());
  }

  close(): void {
    void this.#keeper?.then((keeper) => keeper?.close());
  }

  async #newKeeper(key?: string): Promise<GameKeeper | undefined> {
    try {
      const { GameKeeper } = await import("./game-keeper.ts");
      return new GameKeeper(this, key);
    } catch {
      reportLoadFailure();
      return undefined;
    }
  }
}
