/**
 * The processor's flags.
 *
 *   bit  11        10         9          7     6     4          2       0
 *        overflow  direction  interrupt  sign  zero  auxiliary  parity  carry
 */
import type { Pc } from "../../../bios/pc.ts";
import { CARRY, type Registers, ZERO } from "../../../bios/registers.ts";

const ALWAYS_SET = 0x002;
const PARITY = 0x004;
/** A carry out of the low four bits. */
const AUXILIARY = 0x010;
const SIGN = 0x080;
const INTERRUPT = 0x200;
const DIRECTION = 0x400;
const OVERFLOW = 0x800;
const OF_RESULT = PARITY | ZERO | SIGN;

function hasEvenParity(byte: number): boolean {
  const nibble = byte ^ (byte >> 4);
  const pair = nibble ^ (nibble >> 2);
  return ((pair ^ (pair >> 1)) & 1) === 0;
}

export class Flags {
  readonly #pc: Pc;
  readonly #registers: Registers;

  constructor(pc: Pc) {
    this.#pc = pc;
    this.#registers = pc.registers;
  }

  /** As `pushf` pushes them. */
  word(): number {
    this.#set(INTERRUPT, this.#pc.interrupts.enabled);
    return this.#registers.flags | ALWAYS_SET;
  }

  setWord(word: number): void {
    this.#registers.flags = word;
    this.#pc.interrupts.enabled = this.#has(INTERRUPT);
  }

  /** Sets the zero, sign and parity flags from a result of so many bits, and gives that result. */
  describe(result: number, bits: number): number {
    const zero = result === 0 ? ZERO : 0;
    const sign = (result >> (bits - 8)) & SIGN;
    const parity = hasEvenParity(result & 0xff) ? PARITY : 0;
    this.#registers.flags = (this.#registers.flags & ~OF_RESULT) | zero | sign | parity;
    return result;
  }

  setCarry(on: boolean): void {
    this.#set(CARRY, on);
  }

  setAuxiliary(on: boolean): void {
    this.#set(AUXILIARY, on);
  }

  setOverflow(on: boolean): void {
    this.#set(OVERFLOW, on);
  }

  setDownwards(on: boolean): void {
    this.#set(DIRECTION, on);
  }

  downwards(): boolean {
    return this.#has(DIRECTION);
  }

  auxiliary(): boolean {
    return this.#has(AUXILIARY);
  }

  // What the conditional jumps ask. "Below" and "above" are for unsigned numbers, "less" and "greater" for signed.

  carry(): boolean {
    return this.#has(CARRY);
  }

  zero(): boolean {
    return this.#has(ZERO);
  }

  sign(): boolean {
    return this.#has(SIGN);
  }

  overflow(): boolean {
    return this.#has(OVERFLOW);
  }

  parity(): boolean {
    return this.#has(PARITY);
  }

  belowOrEqual(): boolean {
    return this.carry() || this.zero();
  }

  less(): boolean {
    return this.sign() !== this.overflow();
  }

  lessOrEqual(): boolean {
    return this.less() || this.zero();
  }

  #has(flag: number): boolean {
    return (this.#registers.flags & flag) !== 0;
  }

  #set(flag: number, on: boolean): void {
    const others = this.#registers.flags & ~flag;
    this.#registers.flags = on ? others | flag : others;
  }
}
