/** All that the page shows of a machine at one moment, as plain data. */

import { readAll } from "../../bios/contents.ts";
import { pixelText } from "../../bios/frame-colours.ts";
import type { Machine } from "../../bios/machine.ts";
import type { Frame } from "../../bios/scan-out.ts";
import type { Inspection } from "../program/inspection.ts";
import type { Mishap, Site } from "../program/probe.ts";
import type { BreakpointView } from "./breakpoints.ts";
import { type CallView, viewsOf } from "./call.ts";
import type { Stepper } from "./stepper.ts";
import type { Tracer } from "./tracer.ts";

/** A place in a two-dimensional array. */
export type Cell = readonly [row: number, column: number];

export interface Wait {
  since: number;
  /** Infinite when the wait is for a key. */
  until: number;
}

export interface Collision {
  /** The function whose test failed. */
  test: string;
  cells: Cell[];
  ms: number;
}

export interface Hardware {
  ms: number;
  seconds: number;
  ticks: number;
  ring: number[];
  head: number;
  tail: number;
  registers: number[];
  /** For the first 16 colour numbers, as CSS. */
  colours: string[];
  /** The 2013 game's saves, which Learn shows. No other file is read for a snapshot. */
  files: [name: string, bytes: Uint8Array][];
}

/** A pixel, and the call that last drew it under its callers. */
export interface Picked {
  x: number;
  y: number;
  /** As the program would write it. */
  colour: string;
  chain: CallView[];
}

/** Where a program stands, whatever the user is looking at. */
export interface Place extends Hardware {
  stack: CallView[];
  site: Site | undefined;
  /** The statement that is about to run, unless the program is in the middle of one. See `Tracer.statement`. */
  standingOn: number | undefined;
  /** The statements that going back leads to: the last line, the last of this call or its caller, the last breakpoint. */
  previousLine: number | undefined;
  previousOver: number | undefined;
  previousBreak: number | undefined;
  /** One for each of the order's. */
  breakpoints: BreakpointView[];
}

export interface Snapshot extends Place {
  state: "running" | "paused" | "ended";
  wait: Wait | undefined;
  /** Keys typed since the last wait. They reach the ring when time next passes. */
  comingKeys: number[];
  serial: number;
  mishap: Mishap | undefined;
  trace: CallView[];
  picked: Picked | undefined;
  /** The program's own description of its data, if it has one. */
  data: unknown;
  collision: Collision | undefined;
  /** Of a compiled program. */
  inspection: Inspection | undefined;
}

const SAVES = ["LASTGAME.TXT", "RANKLIST.TXT"];
const SMALL_FILE = 8192;

function hardwareOf({ clock, keyboard, vga, disk }: Machine): Hardware {
  const palette = vga.palette();
  const css = (colour: number): string => `rgb(${palette.subarray(3 * colour, 3 * colour + 3).join(" ")})`;
  const saves = SAVES.flatMap((name) => {
    const contents = disk.files.get(name);
    return contents && contents.length <= SMALL_FILE ? [[name, contents] as const] : [];
  });
  return {
    ms: clock.now,
    seconds: clock.seconds,
    ticks: clock.ticks,
    ring: [...keyboard.ring],
    head: keyboard.head,
    tail: keyboard.tail,
    registers: [...vga.registers],
    colours: Array.from(vga.registers, (_, colour) => css(colour)),
    files: [...readAll(saves)],
  };
}

export function placeOf(machine: Machine, tracer: Tracer, stepper: Stepper): Place {
  const { standingOn, previousLine, previousOver, previousBreak } = stepper;
  return {
    ...hardwareOf(machine),
    stack: viewsOf(tracer.current),
    site: tracer.site,
    standingOn,
    previousLine,
    previousOver,
    previousBreak,
    breakpoints: stepper.breakpoints.views(),
  };
}

/** Undefined if the pixel is not on the screen. */
export function pickedOn(frame: Frame, x: number, y: number, author: () => CallView[]): Picked | undefined {
  if (x >= frame.width || y >= frame.height) return undefined;
  return { x, y, colour: pixelText(frame, x, y), chain: author() };
}
