/**
 * VESA's function 04h, which keeps the card's state in a buffer of the program's. CX chooses the parts:
 *
 *   bit 0  the mode and the palette registers
 *   bit 1  the BIOS's cursor
 *   bit 2  the DAC
 *   bit 3  the bank, the line length and the display start, but only along with another part
 */
import { linear } from "../megabyte.ts";
import type { Pc } from "../pc.ts";
import type { Registers } from "../registers.ts";

/** In DL. */
const GET_SIZE = 0;
const SAVE = 1;
const RESTORE = 2;

const BLOCK_BYTES = 64;
const HEADER_BYTES = 32;

interface Part {
  /** The room that it takes in DOSBox's buffer. */
  bytes: number;
  save(pc: Pc): Uint8Array;
  restore(pc: Pc, saved: Uint8Array): void;
}

function packed(numbers: readonly number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(numbers).buffer);
}

function unpacked(saved: Uint8Array, count: number): Uint32Array {
  return new Uint32Array(saved.slice(0, 4 * count).buffer);
}

const VGA: Part = {
  bytes: 70,
  save: ({ machine: { vga } }) => Uint8Array.of(...packed([vga.mode.number]), ...vga.registers),
  restore: ({ machine: { vga } }, saved) => {
    const [mode] = unpacked(saved, 1);
    const dac = vga.dac.slice();
    if (mode !== vga.mode.number) vga.setMode(mode, true);
    vga.dac.set(dac);
    for (const colour of vga.registers.keys()) vga.setRegister(colour, saved[4 + colour]);
  },
};

const CURSOR: Part = {
  bytes: 58,
  save: ({ video }) => packed([video.cursor(0), video.cursorShape]),
  restore: ({ video }, saved) => {
    const [place, shape] = unpacked(saved, 2);
    video.setCursor(0, place);
    video.cursorShape = shape;
  },
};

const DAC: Part = {
  bytes: 771,
  save: ({ machine }) => machine.vga.dac,
  restore: ({ machine: { vga } }, saved) => {
    for (let at = 0; at < vga.dac.length; at += 3) vga.setDac(at / 3, saved[at], saved[at + 1], saved[at + 2]);
  },
};

const SVGA: Part = {
  bytes: 67,
  save: ({ machine: { vga }, memory }) => packed([memory.window.bank, vga.lineLength, vga.displayStart]),
  restore: ({ machine: { vga }, memory }, saved) => {
    const [bank, lineLength, displayStart] = unpacked(saved, 3);
    memory.window.bank = bank;
    // The buffer may hold anything.
    if (!vga.mode.isVesa || lineLength === 0 || lineLength > 0xffff) return;
    vga.setLineLength(lineLength);
    vga.displayStart = displayStart;
  },
};

/** Says whether DL named something that can be done. */
export function saveOrRestoreState(r: Registers, pc: Pc): boolean {
  const parts = r.cx & 7 ? [VGA, CURSOR, DAC, SVGA].filter((_, bit) => r.cx & (1 << bit)) : [];
  let offset = parts.length > 0 ? HEADER_BYTES : 0;
  for (const part of parts) {
    const address = linear(r.es, r.bx + offset);
    if (r.dl === SAVE) pc.memory.write(address, part.save(pc));
    if (r.dl === RESTORE) part.restore(pc, pc.memory.read(address, part.bytes));
    offset += part.bytes;
  }
  if (r.dl === GET_SIZE) r.bx = Math.ceil(offset / BLOCK_BYTES);
  return r.dl <= RESTORE;
}
