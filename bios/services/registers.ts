/** The processor's registers, as a BIOS or DOS service is given them. */
export const CARRY = 0x01;
export const ZERO = 0x40;

const WORDS = ["ax", "bx", "cx", "dx", "bp", "si", "di", "ds", "es", "flags"] as const;

export function high(word: number): number {
  return (word >> 8) & 0xff;
}

export function low(word: number): number {
  return word & 0xff;
}

export function pair(highByte: number, lowByte: number): number {
  return (low(highByte) << 8) | low(lowByte);
}

export class Registers {
  static readonly COUNT = WORDS.length;
  ax = 0;
  bx = 0;
  cx = 0;
  dx = 0;
  bp = 0;
  si = 0;
  di = 0;
  ds = 0;
  es = 0;
  flags = 0;

  /** In the order of `struct REGPACK`. */
  constructor(words: readonly number[]) {
    for (const [at, name] of WORDS.entries()) this[name] = words[at] & 0xffff;
  }

  words(): number[] {
    return WORDS.map((name) => this[name]);
  }

  setAl(byte: number): void {
    this.ax = pair(high(this.ax), byte);
  }

  setFlag(flag: number, on: boolean): void {
    this.flags = on ? this.flags | flag : this.flags & ~flag;
  }
}

export type Service = (r: Registers) => unknown;

/** The functions of one interrupt, by the number that chooses among them. */
export type Services = ReadonlyMap<number, Service>;
