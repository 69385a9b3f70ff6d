/** INT 10h's functions for the palette registers and the DAC. */
import { linear } from "../megabyte.ts";
import type { Pc } from "../pc.ts";
import { pair, type Registers } from "../registers.ts";
import { defaultRegisters } from "../vga.ts";
import { BORDER } from "../vga-ports.ts";
import { chosenBy, type Services } from "./service.ts";

/** A table of the palette has its sixteen registers, and then the border's colour. */
const TABLE_REGISTERS: readonly number[] = [...Array(16).keys(), BORDER];

function setRegisters(r: Registers, { memory, vgaPorts }: Pc): void {
  const table = memory.read(linear(r.es, r.dx), TABLE_REGISTERS.length);
  for (const [at, index] of TABLE_REGISTERS.entries()) vgaPorts.setAttribute(index, table[at]);
}

function readRegisters(r: Registers, { memory, vgaPorts }: Pc): void {
  const table = TABLE_REGISTERS.map((index) => vgaPorts.attribute(index));
  memory.write(linear(r.es, r.dx), table);
}

function setBlinking(r: Registers, { machine: { vga } }: Pc): void {
  vga.blinking = r.bl !== 0;
  vga.dirty = true;
}

/** CX entries from BX on. */
function dacBlock(r: Registers, { machine }: Pc): Uint8Array {
  return machine.vga.dac.subarray(3 * r.bl, 3 * (r.bl + r.cx));
}

function setDacBlock(r: Registers, pc: Pc): void {
  const levels = pc.memory.read(linear(r.es, r.dx), dacBlock(r, pc).length);
  for (let at = 0; at < levels.length; at += 3) {
    pc.machine.vga.setDac(r.bl + at / 3, levels[at], levels[at + 1], levels[at + 2]);
  }
}

function readDac(r: Registers, { machine }: Pc): void {
  const [red, green, blue] = machine.vga.dac.subarray(3 * r.bl);
  r.dh = red;
  r.cx = pair(green, blue);
}

function turnGrey(r: Registers, pc: Pc): void {
  const levels = dacBlock(r, pc);
  for (let at = 0; at < levels.length; at += 3) {
    const grey = Math.round(0.3 * levels[at] + 0.59 * levels[at + 1] + 0.11 * levels[at + 2]);
    pc.machine.vga.setDac(r.bl + at / 3, grey, grey, grey);
  }
}

/** The CGA's way to colour the border and, in a graphics mode, the background. */
function setBackground(r: Registers, { machine: { vga }, vgaPorts }: Pc): void {
  const colour = defaultRegisters(vga.mode)[r.bl & 15];
  vgaPorts.setAttribute(BORDER, colour);
  if (vga.mode.graphics) vga.setRegister(0, colour);
}

export const COLOUR_SERVICES: Services = {
  0x0b: chosenBy("bh", { 0x00: setBackground }),
  0x10: chosenBy("al", {
    0x00: (r, pc) => pc.vgaPorts.setAttribute(r.bl, r.bh),
    0x01: (r, pc) => pc.vgaPorts.setAttribute(BORDER, r.bh),
    0x02: setRegisters,
    0x03: setBlinking,
    0x07: (r, pc) => (r.bh = pc.vgaPorts.attribute(r.bl)),
    0x08: (r, pc) => (r.bh = pc.vgaPorts.attribute(BORDER)),
    0x09: readRegisters,
    0x10: (r, pc) => pc.machine.vga.setDac(r.bl, r.dh, r.ch, r.cl),
    0x12: setDacBlock,
    0x15: readDac,
    0x17: (r, pc) => pc.memory.write(linear(r.es, r.dx), dacBlock(r, pc)),
    0x1b: turnGrey,
  }),
};
