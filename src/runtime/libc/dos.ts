/** `dos.h` and `bios.h` */

import { type DateAndTime, dateOf } from "../../../bios/calendar.ts";
import { Exit } from "../../../bios/console.ts";
import { EQUIPMENT, MEMORY_KB } from "../../../bios/data-area.ts";
import { NO_SUCH_DRIVE } from "../../../bios/dos.ts";
import { CARRY, high, low, pair, Registers, ZERO } from "../../../bios/registers.ts";
import { bioskey, biostime } from "../../turboc/bios.ts";
import { delay, nosound, sleep, sound } from "../../turboc/dos.ts";
import { memory, runtime } from "../runtime.ts";
import { CHAR, INT, LONG } from "../scalars.ts";
import { refuse } from "./absent.ts";
import type { Group } from "./binding.ts";
import { noteDosCode, setErrno } from "./errors.ts";
import { brokenDown } from "./time.ts";

const KEYBOARD_INTERRUPT = 0x16;
const DOS_INTERRUPT = 0x21;
const REGS_BYTES = 16;
const SHIFT_STATUS = 2;
/** Added to a function of the keyboard's BIOS, it also gives the keys of the 101-key keyboard. */
const ALL_KEYS = 0x10;

/** Raises an interrupt with these registers, in the order of `struct REGPACK`. Gives them as it has left them. */
function interruptWith(number: number, words: readonly number[]): Registers {
  const { pc } = runtime();
  const { bp, si, di, ds, es } = pc.registers;
  const results = new Registers();
  pc.registers.load(words);
  pc.interrupt(number);
  results.load(pc.registers.words());
  // A C function keeps these for its caller.
  Object.assign(pc.registers, { bp, si, di, ds, es });
  return results;
}

/**
 * `union REGS` has AX, BX, CX, DX, SI, DI, the carry and the flags; `struct SREGS` has ES, CS, SS and DS. Programs call
 * this for every pixel, so it moves the words one by one and makes no lists.
 */
function int86(number: number, input: number, output: number, segments?: number): number {
  const { pc, far, bounds } = runtime();
  const r = pc.registers;
  const { bp, si, di, ds, es } = r;
  r.ax = far.getUint16(input);
  r.bx = far.getUint16(input + 2);
  r.cx = far.getUint16(input + 4);
  r.dx = far.getUint16(input + 6);
  r.si = far.getUint16(input + 8);
  r.di = far.getUint16(input + 10);
  r.es = segments === undefined ? ds : far.getUint16(segments);
  r.ds = segments === undefined ? ds : far.getUint16(segments + 6);
  r.bp = 0;
  r.flags = 0;
  pc.interrupt(number);
  bounds?.fit(output, REGS_BYTES);
  far.setUint16(output, r.ax);
  far.setUint16(output + 2, r.bx);
  far.setUint16(output + 4, r.cx);
  far.setUint16(output + 6, r.dx);
  far.setUint16(output + 8, r.si);
  far.setUint16(output + 10, r.di);
  far.setUint16(output + 12, r.flags & CARRY);
  far.setUint16(output + 14, r.flags);
  if (segments !== undefined) {
    memory().store(segments, INT, r.es);
    memory().store(segments + 6, INT, r.ds);
  }
  // A C function keeps these for its caller.
  r.bp = bp;
  r.si = si;
  r.di = di;
  r.ds = ds;
  r.es = es;
  if (number === DOS_INTERRUPT && r.flags & CARRY) noteDosCode(r.ax);
  return r.ax;
}

function intr(number: number, address: number): void {
  memory().setWords(address, interruptWith(number, memory().words(address, Registers.COUNT)).words());
}

function callDos(ax: number, cx: number, dx: number): Registers {
  const { ds } = runtime().pc.registers;
  return interruptWith(DOS_INTERRUPT, [ax, 0, cx, dx, 0, 0, 0, ds, ds, 0]);
}

/** Functions are not in memory, and pointers to them have the data segment, so CS is given as DS. */
function segread(address: number): void {
  const { pc, model } = runtime();
  const { es, ds } = pc.registers;
  memory().setWords(address, [es, ds, model.stackSegment, ds]);
}

/** The handler's answer says whether the program goes on. */
function ctrlbrk(handler: number): void {
  runtime().machine.console.onBreak = (): void => {
    if (runtime().call(handler) === 0) throw new Exit(0);
  };
}

/** `struct dfree` is free clusters, all clusters, bytes a sector, and sectors a cluster. */
function getdfree(drive: number, address: number): void {
  const r = callDos(0x3600, 0, drive);
  memory().setWords(address, [r.bx, r.dx, r.cx, r.ax]);
}

/** `struct diskfree_t` has the same four in another order. */
function _dos_getdiskfree(drive: number, address: number): number {
  const r = callDos(0x3600, 0, drive);
  memory().setWords(address, [r.dx, r.bx, r.ax, r.cx]);
  return r.ax === NO_SUCH_DRIVE ? setErrno("EINVAL") : 0;
}

function now(): DateAndTime {
  const { machine } = runtime();
  machine.poll();
  return dateOf(machine.clock);
}

function inportb(port: number): number {
  return runtime().pc.ports.read(port);
}

function inport(port: number): number {
  return inportb(port) | (inportb(port + 1) << 8);
}

function outportb(port: number, byte: number): void {
  runtime().pc.ports.write(port, byte & 0xff);
}

function outport(port: number, word: number): void {
  outportb(port, word);
  outportb(port + 1, word >> 8);
}

const portAccess: Group = {
  cost: 30,
  functions: { inportb, inport, outportb, outport, inp: inportb, inpw: inport, outp: outportb, outpw: outport },
};

function getvect(number: number): number {
  return runtime().pc.interrupts.vector(number);
}

function setvect(number: number, handler: number): void {
  runtime().pc.interrupts.setVector(number, handler);
}

function disable(): void {
  runtime().pc.interrupts.enabled = false;
}

function enable(): void {
  runtime().pc.interrupts.enabled = true;
}

const processor: Group = {
  cost: 10,
  functions: {
    peek: (segment: number, offset: number) => memory().load(16 * segment + offset),
    peekb: (segment: number, offset: number) => memory().load(16 * segment + offset, CHAR),
    poke: (segment: number, offset: number, word: number) => memory().store(16 * segment + offset, INT, word),
    pokeb: (segment: number, offset: number, byte: number) => memory().store(16 * segment + offset, CHAR, byte),
    getvect,
    setvect,
    disable,
    enable,
    _dos_getvect: getvect,
    _dos_setvect: setvect,
    _disable: disable,
    _enable: enable,
    segread,
    delay,
    sleep,
    sound,
    nosound,
    ctrlbrk,
    getcbrk: () => callDos(0x3300, 0, 0).dl,
    // No drive or printer of this PC can fail, so the handler is never called. The other two are only for its use.
    harderr: () => undefined,
    hardresume: () => refuse("hardresume (outside a handler)", "EINVAL"),
    hardretn: () => refuse("hardretn (outside a handler)", "EINVAL"),
    setcbrk: (on: number) => callDos(0x3301, 0, on).dl,
  },
};

/** `struct time` is minute, hour, hundredth, second; `struct date` is year, day, month. */
function storeTime(address: number, hour: number, minute: number, second: number, hundredth: number): void {
  memory().write(address, [minute, hour, hundredth, second]);
}

function storeDate(address: number, year: number, month: number, day: number): void {
  memory().setWords(address, [year, day | (month << 8)]);
}

const services: Group = {
  cost: 500,
  functions: {
    int86,
    int86x: int86,
    intdos: (input: number, output: number) => int86(DOS_INTERRUPT, input, output),
    intdosx: (input: number, output: number, segments: number) => int86(DOS_INTERRUPT, input, output, segments),
    intr,
    bdos: (service: number, dx: number, al: number) => callDos(pair(service, al), 0, dx).ax,
    getdfree,
    _dos_getdiskfree,
    geninterrupt: (number: number) => runtime().pc.interrupt(number),
    gettime: (address: number) => {
      const { hour, minute, second, hundredth } = now();
      storeTime(address, hour, minute, second, hundredth);
    },
    getdate: (address: number) => {
      const { year, month, day } = now();
      storeDate(address, year, month, day);
    },
    _dos_gettime: (address: number) => {
      const { hour, minute, second, hundredth } = now();
      memory().write(address, [hour, minute, second, hundredth]);
    },
    _dos_getdate: (address: number) => {
      const { year, month, day, weekday } = now();
      memory().write(address, [day, month, low(year), high(year), weekday]);
    },
    // DOS refuses these two, whatever they ask.
    settime: () => callDos(0x2d00, 0, 0),
    setdate: () => callDos(0x2b00, 0, 0),
    dostounix: (date: number, time: number) => {
      const [day, month] = memory().read(date + 2, 2);
      const [minute, hour, , second] = memory().read(time, 4);
      return Date.UTC(memory().load(date), month - 1, day, hour, minute, second) / 1000;
    },
    unixtodos: (seconds: number, date: number, time: number) => {
      const [second, minute, hour, day, month, year] = brokenDown(seconds);
      storeDate(date, year + 1900, month + 1, day);
      storeTime(time, hour, minute, second, 0);
    },
  },
};

export const DOS: readonly Group[] = [processor, portAccess, services];

/** The command is the number of the BIOS's function. Those that only look for a key give 0 if there is none. */
function _bios_keybrd(command: number): number {
  const { ds, es } = runtime().pc.registers;
  const r = interruptWith(KEYBOARD_INTERRUPT, [pair(command, 0), 0, 0, 0, 0, 0, 0, ds, es, 0]);
  if (r.flags & ZERO) return 0;
  return command === SHIFT_STATUS ? r.al : r.ax;
}

/** Command 0 reads the count of ticks, and 1 sets it. */
function _bios_timeofday(command: number, address: number): number {
  memory().store(address, LONG, biostime(command, memory().load(address, LONG)));
  return 0;
}

export const BIOS: readonly Group[] = [
  {
    cost: 1000,
    functions: {
      bioskey: (command: number) => (command & ALL_KEYS ? _bios_keybrd(command) : bioskey(command & 15)),
      _bios_keybrd,
      biostime,
      _bios_timeofday,
      biosequip: () => EQUIPMENT,
      biosmemory: () => MEMORY_KB,
    },
  },
];
