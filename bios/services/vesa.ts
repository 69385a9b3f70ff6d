/** INT 10h 4Fh, the VESA BIOS, as DOSBox's `svga_s3` has it. A function answers in AX. */
import { linear } from "../megabyte.ts";
import type { Pc } from "../pc.ts";
import type { Registers } from "../registers.ts";
import { hex } from "../unsupported.ts";
import type { Vga } from "../vga.ts";
import { findMode } from "../video-modes.ts";
import { BANKS } from "../video-window.ts";
import type { Services } from "./service.ts";
import { addressableBytes, bytesOfPixels, describeCard, describeMode, VESA_MODES } from "./vesa-info.ts";
import { saveOrRestoreState } from "./vesa-state.ts";

const DONE = 0x004f;
const FAILED = 0x014f;
const NO_SUCH_FUNCTION = 0x4f00;

/** In BX, beside the mode's number. */
const MODE_NUMBER = 0x0fff;
const KEEPS_MEMORY = 0x8000;

/** In BH for the window, and in BL for the rest. */
const SET = 0x00;
const GET = 0x01;
const SET_IN_BYTES = 0x02;
const GET_LONGEST = 0x03;
const SET_IN_RETRACE = 0x80;

const LONGEST_LINE_BYTES = 4096;
const DAC_ENTRIES = 256;

/** A variant that does not exist fails, and leaves the function's number in AL. */
function refuseVariant(r: Registers): void {
  r.ah = 1;
}

function getCard(r: Registers, { memory }: Pc): void {
  describeCard(memory, linear(r.es, r.di));
  r.ax = DONE;
}

function getModeInfo(r: Registers, { memory }: Pc): void {
  const mode = VESA_MODES.find(({ number }) => number === (r.cx & MODE_NUMBER));
  if (mode) memory.write(linear(r.es, r.di), describeMode(mode));
  r.ax = mode ? DONE : FAILED;
}

function setMode(r: Registers, pc: Pc): void {
  const number = r.bx & MODE_NUMBER;
  const isKnown = findMode(number) !== undefined;
  if (isKnown) pc.machine.vga.setMode(number, (r.bx & KEEPS_MEMORY) !== 0);
  else pc.lacks(`VESA ${hex(number)}`);
  r.ax = isKnown ? DONE : FAILED;
}

function getMode(r: Registers, { machine }: Pc): void {
  r.bx = machine.vga.mode.number;
  r.ax = DONE;
}

/** BL names the window, and there is only the first. Of a bank's number only DL counts. */
export function moveWindow(r: Registers, { memory: { window } }: Pc): void {
  if (r.bh !== SET && r.bh !== GET) {
    refuseVariant(r);
  } else if (r.bl !== 0 || (r.bh === SET && r.dl >= BANKS)) {
    r.ax = FAILED;
  } else {
    if (r.bh === SET) window.bank = r.dl;
    else r.dx = window.bank;
    r.ax = DONE;
  }
}

/** The card counts a line in units of eight bytes, or of two in each plane. */
function setLineLength(vga: Vga, pixels: number): void {
  const { mode } = vga;
  const unit = mode.layout === "planar" ? 16 : 8 / bytesOfPixels(mode, 1);
  vga.setLineLength(Math.ceil(pixels / unit) * unit);
}

function lineLength(r: Registers, { machine: { vga } }: Pc): void {
  const { mode } = vga;
  const sets = r.bl === SET || r.bl === SET_IN_BYTES;
  if (!mode.isVesa || r.bl > GET_LONGEST || (sets && r.cx === 0)) {
    r.ax = FAILED;
    return;
  }
  if (sets) setLineLength(vga, r.bl === SET ? r.cx : r.cx / bytesOfPixels(mode, 1));
  const bytes = r.bl === GET_LONGEST ? LONGEST_LINE_BYTES : bytesOfPixels(mode, vga.lineLength);
  r.bx = bytes & 0xffff;
  r.cx = (bytes / bytesOfPixels(mode, 1)) & 0xffff;
  r.dx = Math.floor(addressableBytes(mode) / bytes) & 0xffff;
  r.ax = DONE;
}

/** The start can be read back only in the modes of 256 colours. Nothing waits for the retrace. */
function displayStart(r: Registers, { machine: { vga } }: Pc): void {
  if (r.bl !== SET && r.bl !== SET_IN_RETRACE && r.bl !== GET) {
    refuseVariant(r);
  } else if (!vga.mode.isVesa || (r.bl === GET && vga.mode.depth !== 8)) {
    r.ax = FAILED;
  } else if (r.bl === GET) {
    r.cx = vga.displayStart % vga.lineLength;
    r.dx = Math.floor(vga.displayStart / vga.lineLength);
    r.ax = DONE;
  } else {
    vga.displayStart = r.dx * vga.lineLength + r.cx;
    vga.dirty = true;
    r.ax = DONE;
  }
}

/** CX entries from DX on, each as blue, green, red and a byte that is not used. */
function dacEntries(r: Registers, { machine: { vga }, memory }: Pc): void {
  if (r.bl !== SET && r.bl !== SET_IN_RETRACE && r.bl !== GET) {
    refuseVariant(r);
    return;
  }
  const fits = r.dx + r.cx <= DAC_ENTRIES;
  for (let count = 0; fits && count < r.cx; count++) {
    const entry = r.dx + count;
    const address = linear(r.es, r.di + 4 * count);
    if (r.bl === GET) {
      memory.write(address, vga.dac.slice(3 * entry, 3 * entry + 3).reverse());
    } else {
      const [blue, green, red] = memory.read(address, 3);
      vga.setDac(entry, red, green, blue);
    }
  }
  r.ax = fits ? DONE : FAILED;
}

export const VESA_SERVICES: Services = {
  0x00: getCard,
  0x01: getModeInfo,
  0x02: setMode,
  0x03: getMode,
  0x04: (r, pc) => (r.ax = saveOrRestoreState(r, pc) ? DONE : FAILED),
  0x05: moveWindow,
  0x06: lineLength,
  0x07: displayStart,
  // The DAC has six bits to a level, and cannot be switched to eight.
  0x08: (r) => (r.ax = NO_SUCH_FUNCTION),
  0x09: dacEntries,
};
