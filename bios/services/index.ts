/** Software interrupts. A service that the machine lacks changes no register, as on a PC without it. */

import { DATA, PSEUDO_REGISTERS } from "../../src/runtime/layout.ts";
import { dosNow } from "../../src/runtime/libc/time.ts";
import { memory, runtime } from "../../src/runtime/runtime.ts";
import { biostime } from "../../src/turboc/bios.ts";
import { KEYBOARD, TIMER, USER_TIMER } from "../interrupts.ts";
import { EQUIPMENT, MEMORY_KB } from "../memory-map.ts";
import { bcd } from "../ports.ts";
import { DOS_SERVICES } from "./dos.ts";
import { KEYBOARD_SERVICES } from "./keyboard.ts";
import { MOUSE_SERVICES } from "./mouse.ts";
import { high, pair, Registers, type Service, type Services } from "./registers.ts";
import { VIDEO_SERVICES } from "./video.ts";

const MOUSE = 0x33;

function tickCount(r: Registers): void {
  const ticks = biostime(0);
  Object.assign(r, { ax: 0, cx: ticks >>> 16, dx: ticks & 0xffff });
}

function clockTime(r: Registers): void {
  const { hour, minute, second } = dosNow();
  Object.assign(r, { cx: pair(bcd(hour), bcd(minute)), dx: pair(bcd(second), 0) });
}

function clockDate(r: Registers): void {
  const { year, month, day } = dosNow();
  Object.assign(r, { cx: pair(bcd(Math.floor(year / 100)), bcd(year % 100)), dx: pair(bcd(month), bcd(day)) });
}

function waitMicroseconds(r: Registers): void {
  runtime().machine.sleep(Math.round((r.cx * 0x10000 + r.dx) / 1000));
}

const CLOCK_SERVICES: Services = new Map<number, Service>([
  [0x00, tickCount],
  [0x01, (r) => biostime(1, r.cx * 0x10000 + r.dx)],
  [0x02, clockTime],
  [0x04, clockDate],
]);

const BY_AH: ReadonlyMap<number, Services> = new Map([
  [0x10, VIDEO_SERVICES],
  [0x15, new Map([[0x86, waitMicroseconds]])],
  [0x16, KEYBOARD_SERVICES],
  [0x1a, CLOCK_SERVICES],
  [0x21, DOS_SERVICES],
]);

function serve(number: number, r: Registers): void {
  const { interrupts } = runtime();
  if (number === TIMER) interrupts.raise(USER_TIMER);
  else if (number === KEYBOARD) interrupts.storeKey();
  else if (number === 0x11) r.ax = EQUIPMENT;
  else if (number === 0x12) r.ax = MEMORY_KB;
  else if (number === MOUSE) MOUSE_SERVICES.get(r.ax)?.(r);
  else BY_AH.get(number)?.get(high(r.ax))?.(r);
}

/** Lets `work` change `_AX` and its kin. */
export function withPseudoRegisters(work: (r: Registers) => void): void {
  const r = new Registers(memory().words(DATA + PSEUDO_REGISTERS, Registers.COUNT));
  work(r);
  memory().setWords(DATA + PSEUDO_REGISTERS, r.words());
}

/** The INT instruction. */
export function interrupt(number: number, r: Registers): void {
  const { interrupts } = runtime();
  if (interrupts.isHooked(number)) interrupts.raise(number);
  else serve(number & 0xff, r);
}

/** The BIOS's own handler, called through the pointer that `getvect` gave. */
export function biosHandler(number: number): void {
  withPseudoRegisters((r) => serve(number, r));
}
