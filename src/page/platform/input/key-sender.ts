import { keyOfCharacter } from "../../../../bios/scancodes.ts";
import type { Command } from "../../../worker/protocol.ts";

/** A paste longer than this is cut. */
const MAX_TEXT = 4096;

/** Turns presses from any device into commands for the machine. */
export class KeySender {
  readonly #send: (command: Command) => void;
  /** The number that the machine knows each physical key or button by. */
  readonly #numbers = new Map<string, number>();
  #shifts = 0;

  constructor(send: (command: Command) => void) {
    this.#send = send;
  }

  /** The key repeats until `up` is called with the same `source`. */
  down(source: string, code: number): void {
    if (!this.#numbers.has(source)) this.#numbers.set(source, this.#numbers.size);
    this.#send({ type: "down", code, key: this.#numbers.get(source) });
  }

  up(source: string): void {
    const key = this.#numbers.get(source);
    if (key !== undefined) this.#send({ type: "up", key });
  }

  /** A press whose release may never be heard of. */
  tap(code: number): void {
    this.#send({ type: "down", code });
  }

  /** Types ASCII text, in which \b is Backspace and a line break is Enter. */
  type(text: string): void {
    const special: Readonly<Record<string, number>> = { "\b": 0x0e08, "\n": 0x1c0d };
    const codes = [...text.slice(0, MAX_TEXT)].flatMap((typed) => special[typed] ?? keyOfCharacter(typed)?.code ?? []);
    if (codes.length > 0) this.#send({ type: "text", codes });
  }

  setShifts(shifts: number): void {
    if (shifts !== this.#shifts) this.#send({ type: "shifts", shifts });
    this.#shifts = shifts;
  }

  releaseAll(): void {
    this.#send({ type: "release-all" });
    this.setShifts(0);
  }
}
