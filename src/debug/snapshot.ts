/** All that the page shows of a machine at one moment, as plain data. */
import type { Machine } from "../../bios/machine.ts";
import type { Site, Variables } from "../program/probe.ts";
import type { CallView } from "./call.ts";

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
  /** The small files only. */
  files: [name: string, bytes: Uint8Array][];
}

/** A pixel, and the call that last drew it under its callers. */
export interface Picked {
  x: number;
  y: number;
  colour: number;
  chain: CallView[];
}

export interface Snapshot extends Hardware {
  state: "running" | "paused" | "ended";
  wait: Wait | undefined;
  /** Keys typed since the last wait. They reach the ring when time next passes. */
  comingKeys: number[];
  stack: CallView[];
  site: Site | undefined;
  /** The statement in progress, and those that a step back and a run back lead to. See `Tracer.statement`. */
  statement: number;
  previousLine: number | undefined;
  previousBreak: number | undefined;
  trace: CallView[];
  picked: Picked | undefined;
  /** The program's own description of its data, if it has one. */
  data: unknown;
  collision: Collision | undefined;
  variables: Variables | undefined;
}

const SMALL_FILE = 8192;

export function hardwareOf({ clock, keyboard, vga, disk }: Machine): Hardware {
  const palette = vga.palette();
  const css = (colour: number): string => `rgb(${palette.subarray(3 * colour, 3 * colour + 3).join(" ")})`;
  return {
    ms: clock.now,
    seconds: clock.seconds,
    ticks: clock.ticks,
    ring: [...keyboard.ring],
    head: keyboard.head,
    tail: keyboard.tail,
    registers: [...vga.registers],
    colours: Array.from(vga.registers, (_, colour) => css(colour)),
    files: disk.list().filter(([, bytes]) => bytes.length <= SMALL_FILE),
  };
}
