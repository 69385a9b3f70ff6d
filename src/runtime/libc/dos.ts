/** `dos.h` and `bios.h` */

import { EQUIPMENT, MEMORY_KB } from "../../../bios/memory-map.ts";
import { interrupt, withPseudoRegisters } from "../../../bios/services/index.ts";
import { CARRY, Registers } from "../../../bios/services/registers.ts";
import { CHAR, INT } from "../../compiler/types.ts";
import { bioskey, biostime } from "../../turboc/bios.ts";
import { delay, nosound, sleep, sound } from "../../turboc/dos.ts";
import { DATA_SEGMENT } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { defines, type Group, type Header } from "./binding.ts";
import { brokenDown, dosNow } from "./time.ts";

const DOS = 0x21;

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
  interrupt(DOS, r);
  return r.ax;
}

function inportb(port: number): number {
  return runtime().ports.read(port);
}

function outportb(port: number, byte: number): void {
  runtime().ports.write(port, byte & 0xff);
}

/** `conio.h` has these too. */
export const portAccess: Group = {
  cost: 30,
  functions: {
    "unsigned char inportb(unsigned)": inportb,
    "int inp(unsigned)": inportb,
    "int inport(unsigned)": (port: number) => inportb(port) | (inportb(port + 1) << 8),
    "void outportb(unsigned, int)": outportb,
    "void outp(unsigned, int)": outportb,
    "void outport(unsigned, int)": (port: number, word: number) => {
      outportb(port, word);
      outportb(port + 1, word >> 8);
    },
  },
};

const processor: Group = {
  cost: 10,
  functions: {
    "int peek(unsigned, unsigned)": (segment: number, offset: number) => memory().load(16 * segment + offset),
    "char peekb(unsigned, unsigned)": (segment: number, offset: number) => memory().load(16 * segment + offset, CHAR),
    "void poke(unsigned, unsigned, int)": (segment: number, offset: number, word: number) =>
      memory().store(16 * segment + offset, INT, word),
    "void pokeb(unsigned, unsigned, int)": (segment: number, offset: number, byte: number) =>
      memory().store(16 * segment + offset, CHAR, byte),
    "__far_code getvect(int)": (number: number) => runtime().interrupts.vector(number),
    "void setvect(int, __far_code)": (number: number, handler: number) =>
      runtime().interrupts.setVector(number, handler),
    "void disable(void)": () => Object.assign(runtime().interrupts, { enabled: false }),
    "void enable(void)": () => Object.assign(runtime().interrupts, { enabled: true }),
    "void segread(struct SREGS *)": (address: number) => memory().setWords(address, Array(4).fill(DATA_SEGMENT)),
    "void delay(unsigned)": delay,
    "void sleep(unsigned)": sleep,
    "void sound(unsigned)": sound,
    "void nosound(void)": nosound,
    // Ctrl-Break never stops a program here, so its handler is never due.
    "void ctrlbrk(__near_code)": () => {},
    "int getcbrk(void)": () => 0,
    "int setcbrk(int)": (on: number) => on,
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
    "int int86(int, union REGS *, union REGS *)": int86,
    "int int86x(int, union REGS *, union REGS *, struct SREGS *)": int86,
    "int intdos(union REGS *, union REGS *)": (input: number, output: number) => int86(DOS, input, output),
    "int intdosx(union REGS *, union REGS *, struct SREGS *)": (input: number, output: number, segments: number) =>
      int86(DOS, input, output, segments),
    "void intr(int, struct REGPACK *)": intr,
    "int bdos(int, unsigned, unsigned)": bdos,
    "void geninterrupt(int)": (number: number) => withPseudoRegisters((r) => interrupt(number, r)),
    "void gettime(struct time *)": (address: number) => {
      const { hour, minute, second, hundredth } = dosNow();
      storeTime(address, hour, minute, second, hundredth);
    },
    "void getdate(struct date *)": (address: number) => {
      const { year, month, day } = dosNow();
      storeDate(address, year, month, day);
    },
    // The clock is the tape's, and a program cannot set it.
    "void settime(struct time *)": () => {},
    "void setdate(struct date *)": () => {},
    "long dostounix(struct date *, struct time *)": (date: number, time: number) => {
      const [[day, month], [minute, hour, , second]] = [memory().read(date + 2, 2), memory().read(time, 4)];
      return Date.UTC(memory().load(date), month - 1, day, hour, minute, second) / 1000;
    },
    "void unixtodos(long, struct date *, struct time *)": (seconds: number, date: number, time: number) => {
      const [second, minute, hour, day, month, year] = brokenDown(seconds);
      storeDate(date, year + 1900, month + 1, day);
      storeTime(time, hour, minute, second, 0);
    },
  },
};

const REGISTER_TYPES = `struct WORDREGS { unsigned ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned es, cs, ss, ds; };
struct REGPACK { unsigned r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };
`;

export const dos: Header = {
  text: `${REGISTER_TYPES}struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
extern unsigned char _osmajor, _osminor;
extern unsigned _stklen;
#define MK_FP(segment, offset) ((void far *)((unsigned long)(segment) << 16 | (unsigned)(offset)))
#define FP_SEG(pointer) ((unsigned)((unsigned long)(void far *)(pointer) >> 16))
#define FP_OFF(pointer) ((unsigned)(pointer))
${defines({ FA_RDONLY: 1, FA_HIDDEN: 2, FA_SYSTEM: 4, FA_LABEL: 8, FA_DIREC: 16, FA_ARCH: 32 })}`,
  groups: [processor, portAccess, services],
};

export const bios: Header = {
  text: REGISTER_TYPES,
  groups: [
    {
      cost: 1000,
      functions: {
        "int bioskey(int)": (command: number) => bioskey(command & 15),
        "long biostime(int, long)": biostime,
        "int biosequip(void)": () => EQUIPMENT,
        "int biosmemory(void)": () => MEMORY_KB,
      },
    },
  ],
};
