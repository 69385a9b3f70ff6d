/**
 * The timer's and the keyboard's interrupts. They come while time passes, which is in a wait.
 *
 *   timer ─▶ INT 08h ─▶ BIOS ─▶ INT 1Ch          keyboard ─▶ port 60h, INT 09h ─▶ BIOS ─▶ the ring
 */

import { ULONG } from "../src/compiler/types.ts";
import type { Memory } from "../src/runtime/memory.ts";
import { MS_PER_TICK } from "./clock.ts";
import type { Machine } from "./machine.ts";

export const TIMER = 0x08;
export const KEYBOARD = 0x09;
export const USER_TIMER = 0x1c;
/** The BIOS's handler of interrupt n is at F000:FE00 + n. */
export const BIOS_HANDLERS = 0xfe00;
const BIOS_SEGMENT = 0xf000;
/** A program's own keyboard handler hears of a key at most this late. */
const KEY_LATENCY_MS = 4;
const MAX_PENDING_KEYS = 256;

export class Interrupts {
  /** The processor's interrupt flag. */
  enabled = true;
  /** Port 21h: bit 0 holds back the timer and bit 1 the keyboard. */
  mask = 0;
  /** Port 60h. */
  scanCode = 0;
  /** Between the timer's interrupts. */
  periodMs = MS_PER_TICK;
  readonly #machine: Machine;
  readonly #memory: Memory;
  readonly #call: (pointer: number) => void;
  readonly #keys: { scanCode: number; code?: number }[] = [];
  /** What the BIOS would put in the ring for the key at port 60h. */
  #code: number | undefined;
  #nextTick = 0;
  #serving = false;

  constructor(machine: Machine, memory: Memory, call: (pointer: number) => void) {
    this.#machine = machine;
    this.#memory = memory;
    this.#call = call;
    for (let number = 0; number < 256; number++)
      memory.store(4 * number, ULONG, BIOS_SEGMENT * 0x10000 + BIOS_HANDLERS + number);
    machine.keyboard.interrupt = (scanCode, code): boolean => {
      const hooked = this.isHooked(KEYBOARD);
      if (!hooked) this.scanCode = scanCode;
      else if (this.#keys.length < MAX_PENDING_KEYS) this.#keys.push({ scanCode, code });
      return hooked;
    };
  }

  /** Leaves the machine as it was found. */
  detach(): void {
    this.#machine.keyboard.interrupt = this.#machine.waiter = undefined;
  }

  vector(number: number): number {
    return this.#memory.load(4 * (number & 0xff), ULONG);
  }

  isHooked(number: number): boolean {
    return this.vector(number) >>> 16 !== BIOS_SEGMENT;
  }

  setVector(number: number, pointer: number): void {
    const machine = this.#machine;
    const { now, msSinceMidnight } = machine.clock;
    if (!machine.waiter) this.#nextTick = now + this.periodMs - (msSinceMidnight % this.periodMs);
    this.#memory.store(4 * (number & 0xff), ULONG, pointer);
    const hooked = [TIMER, KEYBOARD, USER_TIMER].some((each) => this.isHooked(each));
    machine.waiter = hooked ? (until, forKey): void => this.#wait(until, forKey) : undefined;
  }

  raise(number: number): void {
    const pointer = this.vector(number);
    if (pointer !== 0) this.#call(pointer);
  }

  /** What the BIOS does on INT 09h. */
  storeKey(): void {
    if (this.#code !== undefined) this.#machine.keyboard.store(this.#code);
    this.#code = undefined;
  }

  #wait(until: number, forKey: boolean): void {
    const machine = this.#machine;
    const { clock, keyboard, host } = machine;
    do {
      const ownKeys = this.isHooked(KEYBOARD);
      const next = Math.min(until, Math.max(clock.now + 1, Math.ceil(this.#nextTick)));
      host.wait(machine, ownKeys ? Math.min(next, clock.now + KEY_LATENCY_MS) : next, forKey && !ownKeys);
      this.#serve();
    } while (clock.now < until && !(forKey && !keyboard.empty));
  }

  /** No handler is interrupted. Ticks that come while one runs, or while interrupts are off, are lost. */
  #serve(): void {
    const ticks = Math.max(0, Math.floor((this.#machine.clock.now - this.#nextTick) / this.periodMs) + 1);
    this.#nextTick += ticks * this.periodMs;
    if (this.#serving || !this.enabled) return;
    this.#serving = true;
    for (let tick = 0; tick < ticks && !(this.mask & 1); tick++) this.raise(TIMER);
    for (const { scanCode, code } of this.mask & 2 ? [] : this.#keys.splice(0)) {
      [this.scanCode, this.#code] = [scanCode, code];
      this.raise(KEYBOARD);
    }
    this.#serving = false;
    this.enabled = true;
  }
}
