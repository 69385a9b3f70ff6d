/**
 * The I/O ports, each led to its device.
 *
 *   20h–21h  interrupt controller      60h, 64h  keyboard      70h–71h    clock chip
 *   40h–43h  timer                     61h       speaker       3C0h–3DAh  VGA
 */
import { bcd, dateOf } from "./calendar.ts";
import type { Interrupts } from "./interrupts.ts";
import type { Machine } from "./machine.ts";
import type { Timer } from "./timer.ts";
import { hex, type ReportLack } from "./unsupported.ts";
import type { VgaPorts } from "./vga-ports.ts";

const NO_DEVICE = 0xff;
const KEYBOARD_IDLE = 0x1c;
const KEYBOARD_HAS_BYTE = 0x01;
/**
 * A write here changes nothing that can be seen: the end of an interrupt, the keyboard's lights, the port that is
 * written to waste time, and two of the CGA's that a VGA ignores.
 */
const HARMLESS: readonly number[] = [0x20, 0x60, 0x80, 0xa0, 0x3d8, 0x3d9];

export interface PortDevices {
  interrupts: Interrupts;
  timer: Timer;
  vgaPorts: VgaPorts;
}

export class Ports {
  readonly #machine: Machine;
  readonly #devices: PortDevices;
  readonly #lacks: ReportLack;
  #clockRegister = 0;

  constructor(machine: Machine, devices: PortDevices, lacks: ReportLack) {
    this.#machine = machine;
    this.#devices = devices;
    this.#lacks = lacks;
  }

  read(port: number): number {
    const { interrupts, timer, vgaPorts } = this.#devices;
    if (port >= 0x40 && port <= 0x42) return timer.readCount(port - 0x40);
    if (port === 0x61) return timer.readGate();
    if (port === 0x21) return interrupts.mask;
    const fromCard = vgaPorts.read(port);
    if (fromCard !== undefined) return fromCard;
    // The rest are read in loops that wait for a change.
    this.#machine.poll();
    if (port === 0x60) return interrupts.scanCode;
    if (port === 0x64) return this.#machine.keyboard.empty ? KEYBOARD_IDLE : KEYBOARD_IDLE | KEYBOARD_HAS_BYTE;
    if (port === 0x71) return this.#readClock();
    this.#lacks(`IN ${hex(port)}`);
    return NO_DEVICE;
  }

  write(port: number, byte: number): void {
    const { interrupts, timer, vgaPorts } = this.#devices;
    if (port >= 0x40 && port <= 0x42) timer.writeCount(port - 0x40, byte);
    else if (port === 0x61) timer.writeGate(byte);
    else if (port === 0x21) interrupts.mask = byte;
    else if (port === 0x70) this.#clockRegister = byte & 0x7f;
    else {
      const isTaken = port === 0x43 ? timer.writeControl(byte) : vgaPorts.write(port, byte);
      if (!isTaken && !HARMLESS.includes(port)) this.#lacks(`OUT ${hex(port)}`);
    }
  }

  /** Registers 1, 3 and 5 are the alarm's. */
  #readClock(): number {
    const { second, minute, hour, weekday, day, month, year } = dateOf(this.#machine.clock);
    const registers = [second, 0, minute, 0, hour, 0, weekday + 1, day, month, year % 100];
    return bcd(registers[this.#clockRegister] ?? 0);
  }
}
