/**
 * The program's values at the stop that was shown last, against which the next stop marks what has changed. They are in
 * shared memory, since that stop may have been another run's or the spare machine's. Only the one on show uses them.
 *
 *   [ where the calls end, or 0 ][ for each call: its number, how many registers, the registers … ][ memory ]
 */
import { VIDEO } from "../../bios/megabyte.ts";
import type { Values } from "../program/inspection.ts";

/** Room for 100 calls of over 300 variables each. */
const NUMBERS = 32_768;

export class LastStop {
  readonly memory: SharedArrayBuffer;
  readonly #numbers: Float64Array;
  readonly #bytes: Uint8Array;

  constructor(memory: SharedArrayBuffer = new SharedArrayBuffer(8 * NUMBERS + VIDEO)) {
    this.memory = memory;
    this.#numbers = new Float64Array(memory, 0, NUMBERS);
    this.#bytes = new Uint8Array(memory, 8 * NUMBERS);
  }

  forget(): void {
    this.#numbers[0] = 0;
  }

  /** Takes the values of a new stop, and gives those of the one before. */
  exchange({ memory, registers }: Values): Values | undefined {
    const before = this.#read();
    let end = 1;
    for (const [call, values] of [...registers].reverse()) {
      if (end + 2 + values.length > NUMBERS) continue;
      this.#numbers.set([call, values.length, ...values], end);
      end += 2 + values.length;
    }
    this.#numbers[0] = end;
    this.#bytes.set(memory);
    return before;
  }

  #read(): Values | undefined {
    const numbers = this.#numbers;
    const [end] = numbers;
    if (end === 0) return undefined;
    const registers = new Map<number, number[]>();
    for (let at = 1; at < end; at += 2 + numbers[at + 1]) {
      registers.set(numbers[at], [...numbers.subarray(at + 2, at + 2 + numbers[at + 1])]);
    }
    return { memory: this.#bytes.slice(), registers };
  }
}
