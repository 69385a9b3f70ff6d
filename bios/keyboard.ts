/**
 * The BIOS keyboard buffer at 0040:001E: a ring of 16 words, each a scan code over an ASCII code.
 *
 *          head: next to read      tail: next to write
 *            ▼                       ▼
 *   [ … ][ 4b00 ][ 4b00 ][ 1c0d ][  free  ][ … ]
 *
 * Equal head and tail mean an empty ring, so one word is always free and the ring holds 15 keys.
 */
import { CTRL_BREAK } from "./key-signals.ts";

export { CTRL_BREAK };

export const RING_SIZE = 16;
/** Added to a scan code when the key is let go. */
export const RELEASED = 0x80;

export class Keyboard {
  readonly ring: Uint16Array = new Uint16Array(RING_SIZE);
  head = 0;
  tail = 0;
  /** The shift-state byte at 0040:0017; see `Shift`. */
  shifts = 0;
  /** How often the program has looked for a key and found none. It tells a host that the program is waiting for one. */
  misses = 0;
  /**
   * Hears of each make code (with the word that the BIOS would make of it) and each break code, as INT 09h does. When
   * it answers true it has taken the key, which then does not reach the ring.
   */
  interrupt?: (scanCode: number, code?: number) => boolean;

  get empty(): boolean {
    return this.head === this.tail;
  }

  /** A key goes down. False if it was lost, the ring being full. */
  push(code: number): boolean {
    const isTaken = this.interrupt?.(code >> 8, code);
    return isTaken || this.store(code);
  }

  release(scanCode: number): void {
    this.interrupt?.(scanCode | RELEASED);
  }

  /** Adds a word to the ring, or drops it if the ring is full. Says which. */
  store(code: number): boolean {
    if (code === CTRL_BREAK) this.clear();
    const next = (this.tail + 1) % RING_SIZE;
    if (next === this.head) return false;
    this.ring[this.tail] = code;
    this.tail = next;
    return true;
  }

  clear(): void {
    this.head = this.tail;
  }

  peek(): number | undefined {
    return this.empty ? undefined : this.ring[this.head];
  }

  take(): number | undefined {
    const code = this.peek();
    if (code !== undefined) this.head = (this.head + 1) % RING_SIZE;
    return code;
  }
}
