/** INT 33h, the mouse driver. The pointer on the screen is the host's, so the driver draws none. */

import { perRun, runtime } from "../../src/runtime/runtime.ts";
import { int } from "../../src/turboc/integers.ts";
import { DESK_HEIGHT, DESK_WIDTH } from "../mouse.ts";
import type { Registers, Service, Services } from "./registers.ts";

/** In a text mode the driver counts eight units to a cell, down as well as across. */
const CELL = 8;
const BUTTONS = 2;

interface Point {
  x: number;
  y: number;
}

interface Tally extends Point {
  count: number;
}

interface Driver {
  /** The host's mouse when it was last looked at, and when its motion was last asked for. */
  seen: Point & { buttons: number };
  counted: Point;
  /** Where the program has put the pointer, until the mouse moves. */
  placed: Point | undefined;
  across: number[];
  down: number[];
  presses: Tally[];
  releases: Tally[];
}

function freshDriver(): Driver {
  const tallies = (): Tally[] => Array.from({ length: 3 }, () => ({ count: 0, x: 0, y: 0 }));
  const { x, y, buttons } = runtime().machine.mouse;
  return {
    seen: { x, y, buttons },
    counted: { x, y },
    placed: undefined,
    across: [0, DESK_WIDTH - 1],
    down: [0, DESK_HEIGHT - 1],
    presses: tallies(),
    releases: tallies(),
  };
}

const driver = perRun(freshDriver);

function clamp(value: number, [least, most]: number[]): number {
  return Math.min(Math.max(value, least), most);
}

function range(r: Registers): number[] {
  return [int(r.cx), int(r.dx)].sort((a, b) => a - b);
}

/** Looks at the mouse, and counts the buttons that have changed since the last look. */
function position(): Point {
  const [{ machine }, state] = [runtime(), driver()];
  machine.poll();
  const { mouse, vga } = machine;
  const { graphics, height, rows } = vga.mode;
  if (mouse.x !== state.seen.x || mouse.y !== state.seen.y) state.placed = undefined;
  const { x, y } = state.placed ?? {
    x: mouse.x,
    y: Math.floor((mouse.y * (graphics ? height : rows * CELL)) / DESK_HEIGHT),
  };
  const grid = graphics ? -1 : -CELL;
  const point = { x: clamp(x, state.across) & grid, y: clamp(y, state.down) & grid };
  for (const button of state.presses.keys()) {
    const tally = (mouse.buttons & (1 << button) ? state.presses : state.releases)[button];
    if ((mouse.buttons ^ state.seen.buttons) & (1 << button)) Object.assign(tally, point, { count: tally.count + 1 });
  }
  state.seen = { ...mouse };
  return point;
}

function reset(r: Registers): void {
  Object.assign(driver(), freshDriver());
  Object.assign(r, { ax: 0xffff, bx: BUTTONS });
}

function status(r: Registers): void {
  const { x, y } = position();
  Object.assign(r, { bx: driver().seen.buttons, cx: x, dx: y });
}

function place(r: Registers): void {
  position();
  driver().placed = { x: int(r.cx), y: int(r.dx) };
}

function report(r: Registers, tallies: Tally[]): void {
  position();
  const tally = tallies[r.bx] ?? tallies[0];
  Object.assign(r, { ax: driver().seen.buttons, bx: tally.count, cx: tally.x, dx: tally.y });
  tally.count = 0;
}

function motion(r: Registers): void {
  position();
  const { seen, counted } = driver();
  Object.assign(r, { cx: seen.x - counted.x, dx: seen.y - counted.y });
  Object.assign(counted, { x: seen.x, y: seen.y });
}

export const MOUSE_SERVICES: Services = new Map<number, Service>([
  [0x00, reset],
  [0x03, status],
  [0x04, place],
  [0x05, (r) => report(r, driver().presses)],
  [0x06, (r) => report(r, driver().releases)],
  [0x07, (r) => Object.assign(driver(), { across: range(r) })],
  [0x08, (r) => Object.assign(driver(), { down: range(r) })],
  [0x0b, motion],
  [0x21, reset],
]);
