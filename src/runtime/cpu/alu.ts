/** The 8086's arithmetic, a method an instruction. Operands and results are unsigned numbers of 8 or 16 `bits`. */
import type { Registers } from "../../../bios/registers.ts";
import type { Pair } from "../../program/language.ts";
import { DIVISION_BY_ZERO } from "../faults.ts";
import type { Flags } from "./flags.ts";

const DIVISION_OVERFLOW: Pair = ["the quotient is too large for its register", "商太大，寄存器放不下"];

/** From the 186 on, only the low five bits of a shift's count matter. */
const COUNT_MASK = 31;

function maskOf(bits: number): number {
  return (1 << bits) - 1;
}

function topBit(value: number, bits: number): number {
  return (value >> (bits - 1)) & 1;
}

function signed(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}

export class Alu {
  readonly #registers: Registers;
  readonly #flags: Flags;
  readonly #fault: (pair: Pair) => never;

  constructor(registers: Registers, flags: Flags, fault: (pair: Pair) => never) {
    this.#fault = fault;
    this.#registers = registers;
    this.#flags = flags;
  }

  add(a: number, b: number, bits: number): number {
    return this.#sum(a, b, a + b, bits);
  }

  adc(a: number, b: number, bits: number): number {
    return this.#sum(a, b, a + b + this.#carry(), bits);
  }

  sub(a: number, b: number, bits: number): number {
    return this.#difference(a, b, a - b, bits);
  }

  sbb(a: number, b: number, bits: number): number {
    return this.#difference(a, b, a - b - this.#carry(), bits);
  }

  neg(a: number, bits: number): number {
    return this.sub(0, a, bits);
  }

  /** `inc` and `dec` leave the carry as it was. */
  inc(a: number, bits: number): number {
    const carry = this.#flags.carry();
    const result = this.add(a, 1, bits);
    this.#flags.setCarry(carry);
    return result;
  }

  dec(a: number, bits: number): number {
    const carry = this.#flags.carry();
    const result = this.sub(a, 1, bits);
    this.#flags.setCarry(carry);
    return result;
  }

  and(a: number, b: number, bits: number): number {
    return this.#logical(a & b, bits);
  }

  or(a: number, b: number, bits: number): number {
    return this.#logical(a | b, bits);
  }

  xor(a: number, b: number, bits: number): number {
    return this.#logical(a ^ b, bits);
  }

  shl(a: number, count: number, bits: number): number {
    const places = count & COUNT_MASK;
    if (places === 0) return a;
    const result = this.#moved(a << places, topBit(a << (places - 1), bits), "left", bits);
    return this.#flags.describe(result, bits);
  }

  shr(a: number, count: number, bits: number): number {
    return this.#shiftRight(a, count & COUNT_MASK, bits);
  }

  sar(a: number, count: number, bits: number): number {
    return this.#shiftRight(signed(a, bits), count & COUNT_MASK, bits);
  }

  rol(a: number, count: number, bits: number): number {
    let result = a;
    for (let left = count & COUNT_MASK; left > 0; left--) {
      const out = topBit(result, bits);
      result = this.#moved((result << 1) | out, out, "left", bits);
    }
    return result;
  }

  rcl(a: number, count: number, bits: number): number {
    let result = a;
    for (let left = count & COUNT_MASK; left > 0; left--) {
      result = this.#moved((result << 1) | this.#carry(), topBit(result, bits), "left", bits);
    }
    return result;
  }

  ror(a: number, count: number, bits: number): number {
    let result = a;
    for (let left = count & COUNT_MASK; left > 0; left--) {
      result = this.#moved((result >> 1) | (result << (bits - 1)), result & 1, "right", bits);
    }
    return result;
  }

  rcr(a: number, count: number, bits: number): number {
    let result = a;
    for (let left = count & COUNT_MASK; left > 0; left--) {
      result = this.#moved((result >> 1) | (this.#carry() << (bits - 1)), result & 1, "right", bits);
    }
    return result;
  }

  /** AL × a into AX, or AX × a into DX:AX. */
  mul(a: number, bits: number): void {
    const product = (this.#registers.ax & maskOf(bits)) * a;
    this.#setProduct(product, bits, product > maskOf(bits));
  }

  imul(a: number, bits: number): void {
    const product = signed(this.#registers.ax, bits) * signed(a, bits);
    this.#setProduct(product, bits, product !== signed(product, bits));
  }

  /** The 186's `imul` with a constant, which keeps only the low word. */
  imulWords(a: number, b: number): number {
    const product = signed(a, 16) * signed(b, 16);
    this.#setTooLarge(product !== signed(product, 16));
    return product & 0xffff;
  }

  /** AX ÷ a into AL and AH, or DX:AX ÷ a into AX and DX. */
  div(a: number, bits: number): void {
    this.#divide(this.#dividend(bits), a, bits, (quotient) => quotient <= maskOf(bits));
  }

  idiv(a: number, bits: number): void {
    const dividend = signed(this.#dividend(bits), 2 * bits);
    this.#divide(dividend, signed(a, bits), bits, (quotient) => quotient === signed(quotient, bits));
  }

  #carry(): number {
    return this.#flags.carry() ? 1 : 0;
  }

  /** A sum overflows when its sign is that of neither operand. */
  #sum(a: number, b: number, exact: number, bits: number): number {
    this.#flags.setOverflow(topBit((a ^ exact) & (b ^ exact), bits) === 1);
    return this.#carried(a, b, exact, bits);
  }

  #difference(a: number, b: number, exact: number, bits: number): number {
    this.#flags.setOverflow(topBit((a ^ b) & (a ^ exact), bits) === 1);
    return this.#carried(a, b, exact, bits);
  }

  #carried(a: number, b: number, exact: number, bits: number): number {
    const result = exact & maskOf(bits);
    this.#flags.setCarry(result !== exact);
    this.#flags.setAuxiliary(((a ^ b ^ exact) & 0x10) !== 0);
    return this.#flags.describe(result, bits);
  }

  #logical(result: number, bits: number): number {
    this.#setTooLarge(false);
    this.#flags.setAuxiliary(false);
    return this.#flags.describe(result, bits);
  }

  #shiftRight(a: number, places: number, bits: number): number {
    if (places === 0) return a & maskOf(bits);
    return this.#flags.describe(this.#moved(a >> places, (a >> (places - 1)) & 1, "right", bits), bits);
  }

  /** The bit that fell `out` goes into the carry. The overflow says whether the last move changed the sign. */
  #moved(value: number, out: number, direction: "left" | "right", bits: number): number {
    const signBefore = direction === "left" ? out : topBit(value << 1, bits);
    this.#flags.setCarry(out === 1);
    this.#flags.setOverflow(topBit(value, bits) !== signBefore);
    return value & maskOf(bits);
  }

  #setTooLarge(on: boolean): void {
    this.#flags.setCarry(on);
    this.#flags.setOverflow(on);
  }

  #setProduct(product: number, bits: number, needsHighHalf: boolean): void {
    this.#registers.ax = product & 0xffff;
    if (bits === 16) this.#registers.dx = product >>> 16;
    this.#setTooLarge(needsHighHalf);
  }

  #dividend(bits: number): number {
    const { ax, dx } = this.#registers;
    return bits === 8 ? ax : dx * 0x10000 + ax;
  }

  #divide(dividend: number, divisor: number, bits: number, fits: (quotient: number) => boolean): void {
    const registers = this.#registers;
    const quotient = Math.trunc(dividend / divisor);
    const remainder = dividend % divisor;
    if (divisor === 0) this.#fault(DIVISION_BY_ZERO);
    if (!fits(quotient)) this.#fault(DIVISION_OVERFLOW);
    registers.ax = quotient & 0xffff;
    if (bits === 8) registers.ah = remainder & 0xff;
    else registers.dx = remainder & 0xffff;
  }
}
