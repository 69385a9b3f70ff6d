/** The registers that an S3 card adds to the CRT controller's: its name, their locks, and the bank. */
import type { VideoWindow } from "./video-window.ts";

/** The chip's number, a Trio64, and its memory. */
const FIXED: Readonly<Record<number, number | undefined>> = { 45: 0x88, 46: 0x11, 48: 0xe1, 54: 0x9a };
/** Programs open these two before they choose a bank. They lock nothing here. */
const LOCKS: readonly number[] = [0x38, 0x39];
/** Programs also switch the banks on, which they always are. */
const MEMORY_CONFIGURATION = 0x31;
const BANKS_ON = 0x09;
/** The bank's low four bits, its next two (in bits 2 and 3), and all of it. */
const BANK_LOW = 0x35;
const BANK_HIGH = 0x51;
const BANK = 0x6a;

export class S3Registers {
  readonly #window: VideoWindow;
  readonly #kept = new Map<number, number>([[MEMORY_CONFIGURATION, BANKS_ON], ...LOCKS.map((at) => [at, 0] as const)]);

  constructor(window: VideoWindow) {
    this.#window = window;
  }

  /** Undefined for a register that is not one of these. */
  read(index: number): number | undefined {
    const { bank } = this.#window;
    if (index === BANK_LOW) return bank & 15;
    if (index === BANK_HIGH) return (bank >> 4) << 2;
    return index === BANK ? bank : (FIXED[index] ?? this.#kept.get(index));
  }

  /** False for a register that is not one of these. */
  write(index: number, byte: number): boolean {
    const window = this.#window;
    if (index === BANK_LOW) window.bank = (window.bank & ~15) | (byte & 15);
    else if (index === BANK_HIGH) window.bank = (window.bank & 15) | ((byte & 12) << 2);
    else if (index === BANK) window.bank = byte;
    else if (this.#kept.has(index)) this.#kept.set(index, byte);
    return this.read(index) !== undefined;
  }
}
