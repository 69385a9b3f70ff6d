/** INT 21h: the console, the date and time, vectors, and files by handle. */

import { UCHAR } from "../../src/compiler/types.ts";
import { libraryVariable } from "../../src/runtime/layout.ts";
import { byHandle, closeHandle, openHandle, setErrno } from "../../src/runtime/libc/handles.ts";
import { lseek, read, write } from "../../src/runtime/libc/io.ts";
import { dosNow } from "../../src/runtime/libc/time.ts";
import { memory, runtime } from "../../src/runtime/runtime.ts";
import { cgets, kbhit } from "../../src/turboc/conio.ts";
import { readByte } from "../../src/turboc/io/console.ts";
import { remove, writeBytes } from "../../src/turboc/stdio.ts";
import { exit } from "../../src/turboc/stdlib.ts";
import { CARRY, low, pair, type Registers, type Service, type Services, ZERO } from "./registers.ts";

const DOLLAR = 0x24;
const READ_KEY = 0xff;

/** DS:DX */
function operand(r: Registers): number {
  return 16 * r.ds + r.dx;
}

function print(text: string): void {
  writeBytes(text, byHandle(1));
}

function readAndEcho(r: Registers): void {
  r.setAl(readByte());
  print(String.fromCharCode(low(r.ax)));
}

function directConsole(r: Registers): void {
  if (low(r.dx) !== READ_KEY) {
    print(String.fromCharCode(low(r.dx)));
    return;
  }
  const waiting = kbhit() !== 0;
  r.setFlag(ZERO, !waiting);
  r.setAl(waiting ? readByte() : 0);
}

function readLine(r: Registers): void {
  const room = memory().load(operand(r), UCHAR);
  const line = cgets(new Uint8Array(room + 2).fill(room));
  memory().setText(operand(r) + 1, `${String.fromCharCode(line.length)}${line}\r`);
}

function clearKeysThen(r: Registers): void {
  const { keyboard } = runtime().machine;
  keyboard.head = keyboard.tail;
  if ([0x01, 0x06, 0x07, 0x08, 0x0a].includes(low(r.ax))) DOS_SERVICES.get(low(r.ax))?.(r);
}

function date(r: Registers): void {
  const { year, month, day, weekday } = dosNow();
  Object.assign(r, { cx: year, dx: pair(month, day) });
  r.setAl(weekday);
}

function time(r: Registers): void {
  const { hour, minute, second, hundredth } = dosNow();
  Object.assign(r, { cx: pair(hour, minute), dx: pair(second, hundredth) });
}

function getVector(r: Registers): void {
  const pointer = runtime().interrupts.vector(r.ax);
  Object.assign(r, { es: pointer >>> 16, bx: pointer & 0xffff });
}

/** A file service gives its result in DX:AX, or sets the carry and gives the error in AX. */
function fileService(work: (r: Registers) => number, isLong = false): Service {
  return (r) => {
    const result = work(r);
    r.setFlag(CARRY, result < 0);
    r.ax = result < 0 ? memory().load(libraryVariable("errno")) : result & 0xffff;
    if (isLong) r.dx = result >>> 16;
  };
}

export const DOS_SERVICES: Services = new Map<number, Service>([
  [0x00, () => exit(0)],
  [0x01, readAndEcho],
  [0x02, (r) => print(String.fromCharCode(low(r.dx)))],
  [0x06, directConsole],
  [0x07, (r) => r.setAl(readByte())],
  [0x08, (r) => r.setAl(readByte())],
  [0x09, (r) => print(memory().string(operand(r), DOLLAR))],
  [0x0a, readLine],
  [0x0b, (r) => r.setAl(kbhit())],
  [0x0c, clearKeysThen],
  [0x19, (r) => r.setAl(2)],
  [0x25, (r) => runtime().interrupts.setVector(r.ax, r.ds * 0x10000 + r.dx)],
  [0x2a, date],
  [0x2c, time],
  [0x30, (r) => Object.assign(r, { ax: memory().load(libraryVariable("_osmajor")) })],
  [0x35, getVector],
  [0x3c, fileService((r) => openHandle(memory().string(operand(r)), "w+b"))],
  [0x3d, fileService((r) => openHandle(memory().string(operand(r)), r.ax & 3 ? "r+b" : "rb"))],
  [0x3e, fileService((r) => closeHandle(r.bx))],
  [0x3f, fileService((r) => read(r.bx, operand(r), r.cx))],
  [0x40, fileService((r) => write(r.bx, operand(r), r.cx))],
  [0x41, fileService((r) => remove(memory().string(operand(r))) && setErrno("ENOENT"))],
  [0x42, fileService((r) => lseek(r.bx, (r.cx << 16) | r.dx, low(r.ax)), true)],
  [0x4c, (r) => exit(low(r.ax))],
]);
