/** `dos.h` and `bios.h` */

import { EQUIPMENT, MEMORY_KB } from "../../../bios/memory-map.ts";
import { interrupt, withPseudoRegisters } from "../../../bios/services/index.ts";
import { CARRY, Registers } from "../../../bios/services/registers.ts";
import { bioskey, biostime } from "../../turboc/bios.ts";
import { delay, nosound, sleep, sound } from "../../turboc/dos.ts";
import { DATA_SEGMENT } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { CHAR, INT } from "../scalars.ts";
import type { Group } from "./binding.ts";
import { brokenDown, dosNow } from "./time.ts";

const DOS_INTERRUPT = 0x21;

/** `union REGS` has AX, BX, CX, DX, SI, DI, the carry and the flags; `struct SREGS` has ES, CS, SS and DS. */
function int86(number: number, input: number, output: number, segments?: number): number {
  const [ax, bx, cx, dx, si, di] = memory().words(input, 6);
  const [es, cs, ss, ds] = segments === undefined ? Array(4).fill(DATA_SEGMENT) : memory().words(segments, 4);
  const r = new Registers([ax, bx, cx, dx, 0, si, di, ds, es, 0]);
  interrupt(number, r);
  memory().setWords(output, [r.ax, r.bx, r.cx, r.dx, r.si, r.di, r.flags & CARRY, r.flags]);
  if (segments !== undefined) memory().setWords(segments, [r.es, cs, ss, r.ds]);
  return r.ax;
}

function intr(number: number, address: number): void {
  const r = new Registers(memory().words(address, Registers.COUNT));
  interrupt(number, r);
  memory().setWords(address, r.words());
}

function bdos(service: number, dx: number, al: number): number {
  const r = new Registers([(service << 8) | (al & 0xff), 0, 0, dx, 0, 0, 0, DATA_SEGMENT, DATA_SEGMENT, 0]);
  interrupt(DOS_INTERRUPT, r);
  return r.ax;
}

function inportb(port: number): number {
  return runtime().ports.read(port);
}

function outportb(port: number, byte: number): void {
  runtime().ports.write(port, byte & 0xff);
}

const portAccess: Group = {
  cost: 30,
  functions: {
    inportb,
    inp: inportb,
    inport: (port: number) => inportb(port) | (inportb(port + 1) << 8),
    outportb,
    outp: outportb,
    outport: (port: number, word: number) => {
      outportb(port, word);
      outportb(port + 1, word >> 8);
    },
  },
};

const processor: Group = {
  cost: 10,
  functions: {
    peek: (segment: number, offset: number) => memory().load(16 * segment + offset),
    peekb: (segment: number, offset: number) => memory().load(16 * segment + offset, CHAR),
    poke: (segment: number, offset: number, word: number) => memory().store(16 * segment + offset, INT, word),
    pokeb: (segment: number, offset: number, byte: number) => memory().store(16 * segment + offset, CHAR, byte),
    getvect: (number: number) => runtime().interrupts.vector(number),
    setvect: (number: number, handler: number) => runtime().interrupts.setVector(number, handler),
    disable: () => Object.assign(runtime().interrupts, { enabled: false }),
    enable: () => Object.assign(runtime().interrupts, { enabled: true }),
    segread: (address: number) => memory().setWords(address, Array(4).fill(DATA_SEGMENT)),
    delay,
    sleep,
    sound,
    nosound,
    // Ctrl-Break never stops a program here, so its handler is never due.
    ctrlbrk: () => {},
    getcbrk: () => 0,
    setcbrk: (on: number) => on,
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
    bdos,
    geninterrupt: (number: number) => withPseudoRegisters((r) => interrupt(number, r)),
    gettime: (address: number) => {
      const { hour, minute, second, hundredth } = dosNow();
      storeTime(address, hour, minute, second, hundredth);
    },
    getdate: (address: number) => {
      const { year, month, day } = dosNow();
      storeDate(address, year, month, day);
    },
    // The clock is the tape's, and a program cannot set it.
    settime: () => {},
    setdate: () => {},
    dostounix: (date: number, time: number) => {
      const [[day, month], [minute, hour, , second]] = [memory().read(date + 2, 2), memory().read(time, 4)];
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

export const BIOS: readonly Group[] = [
  {
    cost: 1000,
    functions: {
      bioskey: (command: number) => bioskey(command & 15),
      biostime,
      biosequip: () => EQUIPMENT,
      biosmemory: () => MEMORY_KB,
    },
  },
];
