/** The I/O ports: the interrupt controller, the timer, the keyboard, the speaker, the clock chip and the VGA. */
import { TIMER_HERTZ } from "./clock.ts";
import type { Interrupts } from "./interrupts.ts";
import type { Machine } from "./machine.ts";
import type { Planes } from "./planes.ts";

const SPEAKER_ON = 3;
const SPEAKER_CHANNEL = 2;
const FRAME_MS = 1000 / 60;
const RETRACE_MS = 1.5;
const NO_DEVICE = 0xff;

export function bcd(value: number): number {
  return Math.floor(value / 10) * 16 + (value % 10);
}

export class Ports {
  readonly #machine: Machine;
  readonly #interrupts: Interrupts;
  readonly #planes: Planes;
  /** What was last written to each port. The VGA's and the clock chip's even ports choose a register. */
  readonly #written = new Map<number, number>();
  readonly #divisors = [0x10000, 0x10000, 0x10000];
  /** A timer channel's count goes a byte at a time, the low one first. */
  readonly #lowBytes: (number | undefined)[] = [];
  #readsHigh = false;
  #dacByte = 0;
  #statusReads = 0;

  constructor(machine: Machine, interrupts: Interrupts, planes: Planes) {
    this.#machine = machine;
    this.#interrupts = interrupts;
    this.#planes = planes;
  }

  read(port: number): number {
    const { clock, vga } = this.#machine;
    const index = this.#written.get(port - 1) ?? 0;
    if ([0x40, 0x60, 0x64, 0x71, 0x3da].includes(port)) this.#machine.poll();
    switch (port) {
      case 0x21:
        return this.#interrupts.mask;
      case 0x40: {
        const count = -Math.floor((clock.msSinceMidnight * TIMER_HERTZ) / 1000);
        this.#readsHigh = !this.#readsHigh;
        return (this.#readsHigh ? count : count >> 8) & 0xff;
      }
      case 0x60:
        return this.#interrupts.scanCode;
      case 0x61:
        return (this.#written.get(port) ?? 0) | (this.#machine.hertz ? SPEAKER_ON : 0);
      case 0x64:
        return this.#machine.keyboard.empty ? 0x1c : 0x1d;
      case 0x71: {
        const now = new Date(clock.seconds * 1000);
        const time = [now.getUTCSeconds(), 0, now.getUTCMinutes(), 0, now.getUTCHours(), 0, now.getUTCDay() + 1];
        return bcd([...time, now.getUTCDate(), now.getUTCMonth() + 1, now.getUTCFullYear() % 100][index] ?? 0);
      }
      case 0x3c5:
        return this.#planes.sequencer[index] ?? 0;
      case 0x3c9:
        return vga.dac[this.#dacByte++ % vga.dac.length];
      case 0x3cf:
        return this.#planes.controller[index] ?? 0;
      case 0x3da:
        return clock.now % FRAME_MS < RETRACE_MS ? 9 : this.#statusReads++ & 1;
      default:
        return NO_DEVICE;
    }
  }

  write(port: number, byte: number): void {
    const { vga } = this.#machine;
    const index = this.#written.get(port - 1) ?? 0;
    this.#written.set(port, byte);
    if (port === 0x21) this.#interrupts.mask = byte;
    else if (port >= 0x40 && port <= 0x42) this.#count(port - 0x40, byte);
    else if (port === 0x43) this.#lowBytes[byte >> 6] = undefined;
    else if (port === 0x61) this.#sound();
    else if (port === 0x3c5) this.#planes.sequencer[index] = byte;
    else if (port === 0x3cf) this.#planes.controller[index] = byte;
    else if (port === 0x3c7 || port === 0x3c8) this.#dacByte = 3 * byte;
    else if (port === 0x3c9) vga.dac[this.#dacByte++ % vga.dac.length] = byte & 63;
    else if (port === 0x3d5 && index === 10) vga.cursorVisible = !(byte & 0x20);
    vga.dirty ||= port === 0x3c9 || port === 0x3d5;
  }

  #count(channel: number, byte: number): void {
    const low = this.#lowBytes[channel];
    this.#lowBytes[channel] = low === undefined ? byte : undefined;
    if (low === undefined) return;
    this.#divisors[channel] = (byte << 8) | low || 0x10000;
    if (channel === 0) this.#interrupts.periodMs = (1000 * this.#divisors[0]) / TIMER_HERTZ;
    if (channel === SPEAKER_CHANNEL) this.#sound();
  }

  #sound(): void {
    const on = ((this.#written.get(0x61) ?? 0) & SPEAKER_ON) === SPEAKER_ON;
    this.#machine.setTone(on ? TIMER_HERTZ / this.#divisors[SPEAKER_CHANNEL] : 0);
  }
}
