/**
 * The 8253 timer at ports 40h to 43h, and the speaker's gate at port 61h.
 *
 *                  ┌─ channel 0 ─▶ INT 08h
 *   1,193,182 Hz ──┼─ channel 1 ─▶ memory refresh ─▶ bit 4 of port 61h
 *                  └─ channel 2 ─▶ bits 0 and 1 of port 61h ─▶ speaker
 */
import { TIMER_HERTZ } from "./clock.ts";
import { CYCLES_A_LOOK, type FineClock } from "./fine-clock.ts";
import type { Interrupts } from "./interrupts.ts";
import type { Machine } from "./machine.ts";
import { high, low, pair } from "./registers.ts";

const LONGEST_DIVISOR = 0x10000;
const SPEAKER_CHANNEL = 2;
const SPEAKER_ON = 0x03;
const REFRESH = 0x10;
const SQUARE_WAVE = 3;

/** How a control word says that a channel's count goes through its port. */
const LATCH = 0;
const LOW_ONLY = 1;
const HIGH_ONLY = 2;
const LOW_THEN_HIGH = 3;

class Channel {
  divisor = LONGEST_DIVISOR;
  mode = SQUARE_WAVE;
  access = LOW_THEN_HIGH;
  /** The cycle at which it was given its divisor. */
  start = 0;
  /** The first half of a divisor that is being written. */
  lowByte: number | undefined;
  /** The bytes of a count that are still to be read. */
  unread: number[] = [];

  latch(cycles: number): void {
    // For a square wave it counts down by twos, once for each half of the wave.
    const counted = (cycles - this.start) * ((this.mode & 3) === SQUARE_WAVE ? 2 : 1);
    const count = this.divisor - (counted % this.divisor);
    if (this.access === LOW_THEN_HIGH) this.unread = [low(count), high(count)];
    else this.unread = [this.access === LOW_ONLY ? low(count) : high(count)];
  }

  /** Takes a byte of the divisor. Says whether that made it whole. */
  take(byte: number): boolean {
    if (this.access === LOW_THEN_HIGH && this.lowByte === undefined) {
      this.lowByte = byte;
      return false;
    }
    const both = this.access === HIGH_ONLY ? pair(byte, 0) : pair(byte, this.lowByte ?? 0);
    this.divisor = (this.access === LOW_ONLY ? byte : both) || LONGEST_DIVISOR;
    this.lowByte = undefined;
    return true;
  }
}

export class Timer {
  readonly #machine: Machine;
  readonly #interrupts: Interrupts;
  readonly #time: FineClock;
  readonly #channels = [new Channel(), new Channel(), new Channel()];
  #gate = 0;

  constructor(machine: Machine, interrupts: Interrupts, time: FineClock) {
    this.#machine = machine;
    this.#interrupts = interrupts;
    this.#time = time;
    // Channel 0 has run since midnight, in step with the tick count.
    const { now, msSinceMidnight } = machine.clock;
    this.#channels[0].start = -Math.floor(((msSinceMidnight - now) * TIMER_HERTZ) / 1000);
  }

  readCount(number: number): number {
    const channel = this.#channels[number];
    if (channel.unread.length === 0) channel.latch(this.#time.look());
    return channel.unread.shift() ?? 0;
  }

  writeCount(number: number, byte: number): void {
    const channel = this.#channels[number];
    if (!channel.take(byte)) return;
    channel.start = this.#time.look();
    if (number === 0) this.#interrupts.setTimerPeriod((1000 * channel.divisor) / TIMER_HERTZ);
    if (number === SPEAKER_CHANNEL && this.#isSounding()) this.#machine.setTone(TIMER_HERTZ / channel.divisor);
  }

  /** [ channel : 2 ][ access : 2 ][ mode : 3 ][ decimal : 1 ]. False for what an 8253 does not understand. */
  writeControl(byte: number): boolean {
    const channel = this.#channels.at(byte >> 6);
    const access = (byte >> 4) & 3;
    if (!channel) return false;
    if (access === LATCH) {
      channel.latch(this.#time.look());
    } else {
      channel.access = access;
      channel.mode = (byte >> 1) & 7;
      channel.lowByte = undefined;
      channel.unread = [];
    }
    return true;
  }

  readGate(): number {
    const refreshes = this.#time.look() / CYCLES_A_LOOK;
    const speaker = this.#isSounding() ? SPEAKER_ON : this.#gate & SPEAKER_ON;
    return speaker | (refreshes % 2 === 1 ? REFRESH : 0);
  }

  writeGate(byte: number): void {
    const wasSounding = this.#isSounding();
    const opens = (byte & SPEAKER_ON) === SPEAKER_ON;
    this.#gate = opens ? 0 : byte;
    // A keyboard handler writes back what it has read, which must leave alone a tone that a library started.
    if (opens && !wasSounding) this.#machine.setTone(TIMER_HERTZ / this.#channels[SPEAKER_CHANNEL].divisor);
    if (!opens) this.#machine.setTone(0);
  }

  #isSounding(): boolean {
    return this.#machine.hertz !== 0;
  }
}
