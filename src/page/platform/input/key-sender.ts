import { keyCode, keyOfCharacter } from "../../../../bios/scancodes.ts";
import type { Command } from "../../../worker/protocol.ts";

/** The most characters that one paste types. */
export const MAX_TEXT = 4096;

/** The machine repeats a key only while it keeps hearing that the key is down, which a stalled page cannot say. */
const HELD_EVERY_MS = 20;

/** Longer than any system waits before it repeats a key. */
const UNSURE_MS = 1100;

const CONTROL_KEYS: Readonly<Record<string, string>> = { "\b": "Backspace", "\t": "Tab", "\n": "Enter" };

/** Only the machine knows the code page of what has no key. */
function codeOfCharacter(character: string): number | string {
  return keyOfCharacter(character)?.code ?? (keyCode(CONTROL_KEYS[character]) || character);
}

/** Turns presses from any device into commands for the machine. */
export class KeySender {
  readonly #send: (command: Command) => void;
  /** The number that the machine knows each physical key or button by. */
  readonly #numbers = new Map<string, number>();
  /** For each key whose release may never be heard of, the timer that lets go of it. */
  readonly #unsure = new Map<string, ReturnType<typeof setTimeout>>();
  /** The key that was pressed last, while it is down. */
  #repeating: string | undefined;
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #shifts = 0;

  constructor(send: (command: Command) => void) {
    this.#send = send;
  }

  /** The key is down, and with `repeats` it repeats, until `up` is called with the same `source`. */
  down(source: string, code: number, repeats = true): void {
    if (!this.#numbers.has(source)) this.#numbers.set(source, this.#numbers.size);
    this.#stopRepeating();
    this.#send({ type: "down", code, key: this.#numbers.get(source) });
    if (!repeats) return;
    this.#repeating = source;
    this.#heartbeat = setInterval(() => this.#send({ type: "held" }), HELD_EVERY_MS);
  }

  /** A key whose release may never be heard of. The system's own repeats are the only evidence that it is held. */
  downUnsure(source: string, code: number, isRepeat: boolean): void {
    if (isRepeat && this.#unsure.has(source)) this.#send({ type: "held" });
    else this.down(source, code, false);
    clearTimeout(this.#unsure.get(source));
    const timer = setTimeout(() => this.up(source), UNSURE_MS);
    this.#unsure.set(source, timer);
  }

  up(source: string): void {
    clearTimeout(this.#unsure.get(source));
    this.#unsure.delete(source);
    if (source === this.#repeating) this.#stopRepeating();
    const key = this.#numbers.get(source);
    if (key !== undefined) this.#send({ type: "up", key });
  }

  /** A press and its release. */
  tap(code: number): void {
    this.#stopRepeating();
    this.#send({ type: "down", code });
  }

  /** Types text, in which \b is Backspace and a line break is Enter. Says by how many characters it was too long. */
  type(text: string): number {
    const characters = [...text.replace(/\r\n?/g, "\n")];
    const codes = characters.slice(0, MAX_TEXT).map(codeOfCharacter);
    if (codes.length > 0) this.#send({ type: "text", codes });
    return characters.length - codes.length;
  }

  setShifts(shifts: number): void {
    if (shifts !== this.#shifts) this.#send({ type: "shifts", shifts });
    this.#shifts = shifts;
  }

  releaseAll(): void {
    this.#stopRepeating();
    this.#send({ type: "release-all" });
    this.setShifts(0);
  }

  #stopRepeating(): void {
    clearInterval(this.#heartbeat);
    this.#repeating = undefined;
  }
}
