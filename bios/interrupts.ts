/**
 * The interrupts that devices raise. They come while time passes, which is in a wait.
 *
 *   timer ────▶ INT 08h ─▶ BIOS ─▶ the tick count, INT 1Ch
 *   keyboard ─▶ port 60h, INT 09h ─▶ BIOS ─▶ the ring, or for Ctrl+Break INT 1Bh
 *   mouse ────▶ driver ─▶ the program's event handler
 */
import { MS_PER_TICK } from "./clock.ts";
import { CTRL_BREAK, Shift } from "./key-signals.ts";
import { RELEASED } from "./keyboard.ts";
import type { Machine } from "./machine.ts";
import type { Megabyte } from "./megabyte.ts";

export const TIMER = 0x08;
export const KEYBOARD = 0x09;
export const BREAK_KEY = 0x1b;
export const USER_TIMER = 0x1c;
/** The BIOS's handler of interrupt n is at F000:FE00 + n. */
export const BIOS_HANDLERS = 0xfe00;

const BIOS_SEGMENT = 0xf000;
const VECTORS = 256;
/** In port 21h. */
const HOLDS_TIMER = 1;
const HOLDS_KEYBOARD = 2;
/** A program's own handler hears of a key or of the mouse at most this late. */
const LATENCY_MS = 4;
const MAX_PENDING = 256;
const SHIFT_SCAN_CODES: ReadonlyMap<number, number> = new Map([
  [Shift.left, 0x2a],
  [Shift.right, 0x36],
  [Shift.ctrl, 0x1d],
  [Shift.alt, 0x38],
]);

interface KeyEvent {
  scanCode: number;
  /** What the BIOS would put in the ring for it. */
  code: number | undefined;
}

export class Interrupts {
  /** The processor's interrupt flag. */
  enabled = true;
  /** Port 21h: the devices that are held back. */
  mask = 0;
  readonly #machine: Machine;
  readonly #memory: Megabyte;
  /** No device stands behind these bytes, and each INT reads them. */
  readonly #vectors: DataView;
  readonly #call: (pointer: number) => void;
  readonly #keys: KeyEvent[] = [];
  readonly #mouseEvents: (() => void)[] = [];
  #lastKey: KeyEvent = { scanCode: 0, code: undefined };
  #toldShifts = 0;
  #hearsMouse = false;
  #periodMs = MS_PER_TICK;
  #nextTick = 0;
  #serving = false;

  /** `call` runs one of the program's handlers, and keeps the registers as they were. */
  constructor(machine: Machine, memory: Megabyte, call: (pointer: number) => void) {
    this.#machine = machine;
    this.#memory = memory;
    this.#vectors = new DataView(memory.bytes.buffer, 0, 4 * VECTORS);
    this.#call = call;
    for (let number = 0; number < VECTORS; number++) {
      this.setVector(number, BIOS_SEGMENT * 0x10000 + BIOS_HANDLERS + number);
    }
    memory.onVector = (): void => this.#rewire();
    machine.keyboard.interrupt = (scanCode, code): boolean => this.#hearKey({ scanCode, code });
  }

  /** Leaves the machine as it was found. */
  detach(): void {
    this.#machine.keyboard.interrupt = undefined;
    this.#machine.waiter = undefined;
  }

  /** Port 60h. */
  get scanCode(): number {
    return this.#lastKey.scanCode;
  }

  /** A far pointer: its segment over its offset. */
  vector(number: number): number {
    return this.#vectors.getUint32(4 * (number & 0xff), true);
  }

  setVector(number: number, pointer: number): void {
    const address = 4 * (number & 0xff);
    this.#memory.writeWord(address, pointer);
    this.#memory.writeWord(address + 2, pointer >>> 16);
  }

  isHooked(number: number): boolean {
    return this.vector(number) >>> 16 !== BIOS_SEGMENT;
  }

  raise(number: number): void {
    const pointer = this.vector(number);
    if (pointer !== 0) this.#call(pointer);
  }

  setTimerPeriod(ms: number): void {
    this.#periodMs = ms;
    this.#rewire();
    this.#nextTick = this.#machine.clock.now + ms;
  }

  /** Whether the program has a handler for the mouse, so that waits must be cut short for it. */
  setHearsMouse(hears: boolean): void {
    this.#hearsMouse = hears;
    this.#mouseEvents.length = 0;
    this.#rewire();
  }

  /** Has `deliver` called as soon as an interrupt may come. */
  requestForMouse(deliver: () => void): void {
    if (this.#mouseEvents.length < MAX_PENDING) this.#mouseEvents.push(deliver);
  }

  /** What the BIOS does on INT 08h. */
  countTick(): void {
    if (this.#countsTicks()) this.#machine.clock.ticks++;
    this.raise(USER_TIMER);
  }

  /** What the BIOS does on INT 09h. */
  storeKey(): void {
    const { scanCode, code } = this.#lastKey;
    this.#lastKey = { scanCode, code: undefined };
    if (code === CTRL_BREAK && this.isHooked(BREAK_KEY)) this.raise(BREAK_KEY);
    else if (code !== undefined) this.#machine.keyboard.store(code);
  }

  /** Says whether the key is kept for a handler of the program's. */
  #hearKey(key: KeyEvent): boolean {
    const isKept = this.isHooked(KEYBOARD) || (key.code === CTRL_BREAK && this.isHooked(BREAK_KEY));
    if (!isKept) this.#lastKey = { scanCode: key.scanCode, code: undefined };
    else if (this.#keys.length < MAX_PENDING) this.#keys.push(key);
    return isKept;
  }

  /** Once the timer has been tampered with, the tick count follows the BIOS's handler and not the time of day. */
  #countsTicks(): boolean {
    return this.#periodMs !== MS_PER_TICK || this.isHooked(TIMER);
  }

  #hearsInput(): boolean {
    return this.#hearsMouse || this.isHooked(KEYBOARD) || this.isHooked(BREAK_KEY);
  }

  /** A program without handlers waits in one piece, which is much faster. */
  #rewire(): void {
    const machine = this.#machine;
    const { now, msSinceMidnight } = machine.clock;
    if (!machine.waiter) this.#nextTick = now + this.#periodMs - (msSinceMidnight % this.#periodMs);
    const hasHandlers = this.#countsTicks() || this.isHooked(USER_TIMER) || this.#hearsInput();
    machine.waiter = hasHandlers ? (until, forKey): void => this.#wait(until, forKey) : undefined;
  }

  #wait(until: number, forKey: boolean): void {
    const machine = this.#machine;
    const { clock, keyboard, host } = machine;
    do {
      const nextTick = Math.max(clock.now + 1, Math.ceil(this.#nextTick));
      const nextLook = this.#hearsInput() ? clock.now + LATENCY_MS : until;
      const { ticks } = clock;
      // A key that goes to the program's own handler does not reach the ring, so the host cannot wait for it.
      host.wait(machine, Math.min(until, nextTick, nextLook), forKey && !this.isHooked(KEYBOARD));
      if (this.#countsTicks()) clock.ticks = ticks;
      this.#serve();
    } while (clock.now < until && !(forKey && !keyboard.empty));
  }

  /** No handler is interrupted. Ticks that come while one runs, or while interrupts are off, are lost. */
  #serve(): void {
    const overdue = this.#machine.clock.now - this.#nextTick;
    const ticks = overdue < 0 ? 0 : Math.floor(overdue / this.#periodMs) + 1;
    this.#nextTick += ticks * this.#periodMs;
    if (this.#serving || !this.enabled) return;
    this.#serving = true;
    try {
      this.#raiseAll(ticks);
    } finally {
      // A handler may leave by a long jump.
      this.#serving = false;
      this.enabled = true;
    }
  }

  /** The host sends the state of the shift keys, from which their codes are made again for a handler. */
  #shiftChanges(): KeyEvent[] {
    const { shifts } = this.#machine.keyboard;
    const changed = shifts ^ this.#toldShifts;
    if (changed === 0 || !this.isHooked(KEYBOARD)) return [];
    this.#toldShifts = shifts;
    return [...SHIFT_SCAN_CODES]
      .filter(([bit]) => changed & bit)
      .map(([bit, scanCode]) => ({ scanCode: shifts & bit ? scanCode : scanCode | RELEASED, code: undefined }));
  }

  #raiseAll(ticks: number): void {
    for (let tick = 0; tick < ticks && !(this.mask & HOLDS_TIMER); tick++) this.raise(TIMER);
    for (const key of this.mask & HOLDS_KEYBOARD ? [] : [...this.#shiftChanges(), ...this.#keys.splice(0)]) {
      this.#lastKey = key;
      this.raise(KEYBOARD);
    }
    for (const deliver of this.#mouseEvents.splice(0)) deliver();
  }
}
