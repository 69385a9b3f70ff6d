/** The stills of one run, in a bounded amount of memory, and where a step from one of them leads. */
import type { Go } from "./order.ts";
import { endsStep } from "./stepper.ts";
import { Still, type Subject } from "./still.ts";

export const MAX_ALBUM_BYTES: number = 128 << 20;

/** A step that took the machine longer than this is worth seeing again, and leaves time to press another key. */
const UNNOTICED_MS = 250;

/** How far the live machine has come. */
export interface Progress {
  /** The last statement that it has begun, and its time now. */
  statement: number;
  ms: number;
  /** Whether it is paused or has ended. */
  isStopped: boolean;
  /** The statements that going back from there may soon lead to. */
  wanted: number[];
}

const KNOWN_STEPS: readonly Go[] = ["run", "line", "over", "out"];

export class Album {
  /** The earliest first. */
  #stills: Still[] = [];
  #latest: Still | undefined;
  /** How many stills have each piece of memory. */
  readonly #users = new Map<{ byteLength: number }, number>();
  #bytes = 0;

  get bytes(): number {
    return this.#bytes;
  }

  at(statement: number): Still | undefined {
    return this.#stills.find((still) => still.statement === statement);
  }

  /** The earliest stills make room for it. */
  take(subject: Subject): void {
    this.#latest = new Still(subject, this.#latest);
    this.#stills.push(this.#latest);
    this.#count(this.#latest, 1);
    while (this.#bytes > MAX_ALBUM_BYTES && this.#stills.length > 1) this.#count(this.#stills.splice(0, 1)[0], -1);
  }

  keepOnly(isWanted: (statement: number) => boolean): void {
    for (const still of this.#stills) if (!isWanted(still.statement)) this.#count(still, -1);
    this.#stills = this.#stills.filter(({ statement }) => isWanted(statement));
  }

  /**
   * Where a step forward from a still ends: at another, or beyond them all, where the live machine can finish it. Gives
   * undefined unless the stills prove that it ends nowhere between them. The breakpoints must be those that they saw,
   * or none.
   */
  after(from: Still, go: Go, hasBreakpoints: boolean, live: Progress): Still | "beyond" | undefined {
    if (!KNOWN_STEPS.includes(go)) return undefined;
    const origin = from.reached.call;
    const isSoon = (ms: number): boolean => ms - from.place.ms <= UNNOTICED_MS;
    let passed = from.statement;
    for (const still of this.#stills.filter(({ statement }) => statement > from.statement)) {
      const { previousLine = 0, previousOver = 0, previousBreak = 0, ms } = still.place;
      if (!isSoon(ms) || (hasBreakpoints && previousBreak > passed)) return undefined;
      const isInOrigin = still.reached.call === origin;
      const skipsNoEnd =
        go === "run" ||
        previousLine <= passed ||
        (isInOrigin && (go === "out" || (go === "over" && previousOver <= passed)));
      if (!skipsNoEnd) continue;
      if ((hasBreakpoints && still.reached.isBreak) || endsStep(go, origin, still.reached)) return still;
      passed = still.statement;
    }
    return passed === live.statement && isSoon(live.ms) ? "beyond" : undefined;
  }

  #count(still: Still, change: 1 | -1): void {
    for (const piece of still.pieces) {
      const before = this.#users.get(piece) ?? 0;
      if (before + change === 0) this.#users.delete(piece);
      else this.#users.set(piece, before + change);
      if (before === 0 || before + change === 0) this.#bytes += change * piece.byteLength;
    }
  }
}
