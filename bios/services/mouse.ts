/** INT 33h, the functions of the mouse driver. */
import { linear } from "../megabyte.ts";
import { BUTTONS, type EventHandler, type Range, type Tally } from "../mouse-driver.ts";
import { POINTER_SIZE } from "../mouse-pointer.ts";
import type { Pc } from "../pc.ts";
import { type Registers, signed } from "../registers.ts";
import { NoSuchService, needsNothing, type Services } from "./service.ts";

const INSTALLED = 0xffff;
const VERSION = 0x0805;
const PS2_MOUSE = 0x0400;

function reset(r: Registers, { mouse }: Pc): void {
  mouse.reset();
  r.ax = INSTALLED;
  r.bx = BUTTONS;
}

function status(r: Registers, { mouse }: Pc): void {
  const { x, y } = mouse.position;
  r.bx = mouse.buttons;
  r.cx = x & 0xffff;
  r.dx = y & 0xffff;
}

function takeTally(r: Registers, { mouse }: Pc, which: "presses" | "releases"): void {
  const tally: Tally = mouse[which][r.bx] ?? mouse[which][0];
  r.ax = mouse.buttons;
  r.bx = tally.count & 0xffff;
  r.cx = tally.x & 0xffff;
  r.dx = tally.y & 0xffff;
  tally.count = 0;
}

function setRange(r: Registers, { mouse }: Pc, which: "across" | "down"): void {
  const ends = [signed(r.cx), signed(r.dx)];
  const range: Range = { least: Math.min(...ends), most: Math.max(...ends) };
  mouse.ranges[which] = range;
  mouse.redraw();
}

function setGraphicsPointer(r: Registers, { memory, mouse }: Pc): void {
  const masks = Array.from({ length: 2 * POINTER_SIZE }, (_, at) => memory.readWord(linear(r.es, r.dx + 2 * at)));
  const keep = masks.slice(0, POINTER_SIZE);
  const invert = masks.slice(POINTER_SIZE);
  mouse.graphicsPointer = { keep, invert, hotX: signed(r.bx), hotY: signed(r.cx) };
  mouse.redraw();
}

function setTextPointer(r: Registers, { mouse }: Pc): void {
  if (r.bx !== 0) throw new NoSuchService("AL=0Ah BX=0001h");
  mouse.textPointer = { keep: r.cx, invert: r.dx };
  mouse.redraw();
}

function motion(r: Registers, { mouse }: Pc): void {
  const { x, y } = mouse.takeMotion();
  r.cx = x & 0xffff;
  r.dx = y & 0xffff;
}

function setHandler(r: Registers, { mouse }: Pc): EventHandler {
  return mouse.swapHandler({ events: r.cx, address: r.es * 0x10000 + r.dx });
}

function swapHandler(r: Registers, pc: Pc): void {
  const { events, address } = setHandler(r, pc);
  r.cx = events;
  r.es = address >>> 16;
  r.dx = address & 0xffff;
}

function readSensitivity(r: Registers, { mouse }: Pc): void {
  const [across, down, doubling] = mouse.sensitivity;
  r.bx = across;
  r.cx = down;
  r.dx = doubling;
}

function version(r: Registers): void {
  r.bx = VERSION;
  r.cx = PS2_MOUSE;
}

function readLimits(r: Registers, { mouse }: Pc): void {
  r.bx = 0;
  r.cx = mouse.across.most & 0xffff;
  r.dx = mouse.down.most & 0xffff;
}

/** The functions that tell where the mouse is, or what it has done. */
const QUESTIONS = new Set([0x03, 0x05, 0x06, 0x0b]);

/** To be called before each function, so that a loop that waits for the mouse sees time pass. */
export function pollForMouseCall(number: number, { machine }: Pc): void {
  if (QUESTIONS.has(number)) machine.pollMouse();
  else machine.pollIfEveryCallDoes();
}

export const MOUSE_SERVICES: Services = {
  0x00: reset,
  0x01: (_, pc) => pc.mouse.show(),
  0x02: (_, pc) => pc.mouse.hide(),
  0x03: status,
  0x04: (r, pc) => pc.mouse.place({ x: signed(r.cx), y: signed(r.dx) }),
  0x05: (r, pc) => takeTally(r, pc, "presses"),
  0x06: (r, pc) => takeTally(r, pc, "releases"),
  0x07: (r, pc) => setRange(r, pc, "across"),
  0x08: (r, pc) => setRange(r, pc, "down"),
  0x09: setGraphicsPointer,
  0x0a: setTextPointer,
  0x0b: motion,
  0x0c: setHandler,
  // The pointer follows the host's at any speed (0Fh, 13h), and is never in the way of drawing (10h) on any page (1Dh).
  0x0f: needsNothing,
  0x10: needsNothing,
  0x13: needsNothing,
  0x1d: needsNothing,
  0x14: swapHandler,
  0x1a: (r, pc) => (pc.mouse.sensitivity = [r.bx, r.cx, r.dx]),
  0x1b: readSensitivity,
  0x21: reset,
  0x24: version,
  0x26: readLimits,
};
