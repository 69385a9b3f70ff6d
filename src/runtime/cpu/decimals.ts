/** The instructions that mend AL after arithmetic on decimal digits: two to a byte (`daa`, `das`), or one. */
import type { Registers } from "../../../bios/registers.ts";
import type { Flags } from "./flags.ts";

/** Four bits count to sixteen, which is six too far. */
const SKIP = 6;

export class Decimals {
  readonly #registers: Registers;
  readonly #flags: Flags;

  constructor(registers: Registers, flags: Flags) {
    this.#registers = registers;
    this.#flags = flags;
  }

  daa(): void {
    this.#mendPair(1);
  }

  das(): void {
    this.#mendPair(-1);
  }

  aaa(): void {
    this.#mendDigit(1);
  }

  aas(): void {
    this.#mendDigit(-1);
  }

  aam(): void {
    const registers = this.#registers;
    registers.ah = Math.floor(registers.al / 10);
    registers.al = this.#flags.describe(registers.al % 10, 8);
  }

  aad(): void {
    const registers = this.#registers;
    registers.ax = this.#flags.describe((10 * registers.ah + registers.al) & 0xff, 8);
  }

  #lowDigitCarries(): boolean {
    return (this.#registers.al & 0x0f) > 9 || this.#flags.auxiliary();
  }

  #mendPair(sign: number): void {
    const registers = this.#registers;
    const flags = this.#flags;
    const lowCarries = this.#lowDigitCarries();
    const highCarries = registers.al > 0x99 || flags.carry();
    const mended = registers.al + sign * ((lowCarries ? SKIP : 0) + (highCarries ? SKIP << 4 : 0));
    registers.al = flags.describe(mended & 0xff, 8);
    flags.setAuxiliary(lowCarries);
    flags.setCarry(highCarries || mended < 0);
  }

  #mendDigit(sign: number): void {
    const registers = this.#registers;
    const carries = this.#lowDigitCarries();
    if (carries) registers.ax = (registers.ax + sign * (0x100 + SKIP)) & 0xffff;
    registers.al &= 0x0f;
    this.#flags.setAuxiliary(carries);
    this.#flags.setCarry(carries);
  }
}
