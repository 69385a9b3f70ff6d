/**
 * The processor's registers, through which a program talks to the BIOS and to DOS.
 *
 *   AX = [ AH | AL ]   BX = [ BH | BL ]   CX = [ CH | CL ]   DX = [ DH | DL ]
 */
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

export function signed(word: number): number {
  return (word << 16) >> 16;
}

/** Each holds a number from 0 to FFFFh. */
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

  get ah(): number {
    return high(this.ax);
  }
  set ah(byte: number) {
    this.ax = pair(byte, this.al);
  }
  get al(): number {
    return low(this.ax);
  }
  set al(byte: number) {
    this.ax = pair(this.ah, byte);
  }

  get bh(): number {
    return high(this.bx);
  }
  set bh(byte: number) {
    this.bx = pair(byte, this.bl);
  }
  get bl(): number {
    return low(this.bx);
  }
  set bl(byte: number) {
    this.bx = pair(this.bh, byte);
  }

  get ch(): number {
    return high(this.cx);
  }
  set ch(byte: number) {
    this.cx = pair(byte, this.cl);
  }
  get cl(): number {
    return low(this.cx);
  }
  set cl(byte: number) {
    this.cx = pair(this.ch, byte);
  }

  get dh(): number {
    return high(this.dx);
  }
  set dh(byte: number) {
    this.dx = pair(byte, this.dl);
  }
  get dl(): number {
    return low(this.dx);
  }
  set dl(byte: number) {
    this.dx = pair(this.dh, byte);
  }

  /** In the order of the fields above. */
  words(): number[] {
    return WORDS.map((name) => this[name]);
  }

  load(words: readonly number[]): void {
    for (const [at, name] of WORDS.entries()) this[name] = words[at] & 0xffff;
  }

  setFlag(flag: number, on: boolean): void {
    this.flags = on ? this.flags | flag : this.flags & ~flag;
  }
}
