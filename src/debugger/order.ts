import { NO_QUERY, type Query } from "../program/inspection.ts";
import type { Site } from "../program/probe.ts";
import type { Breakpoint } from "./breakpoints.ts";
import type { TraceFilter } from "./outline.ts";

/**
 * How far to run before stopping:
 *
 *   line      the next line, inside any function that this one calls
 *   over      the next line of this function, or of a caller
 *   out       the next line of a caller
 *   cursor    the line that `Order.cursor` names
 *   call      the end of the next library call
 *   function  the start of the next of the program's own functions
 *   frame     the next wait at which the picture has changed
 */
export type Go = "run" | "pause" | "line" | "over" | "out" | "cursor" | "call" | "function" | "frame";

/** A request to the debugger. Each field that is there is acted on, and holds until it is given again. */
export interface Order {
  go?: Go;
  /** Only with `go`: the id of the call in which the step began, if that was at an earlier statement than this. */
  origin?: number | null;
  /** The name of a function to stop at, or "" for none. */
  stopAt?: string;
  breakpoints?: readonly Breakpoint[];
  cursor?: Site | null;
  query?: Query;
  /** Comes back in every snapshot, which tells one from before this order from one after it. */
  serial?: number;
  /** Pauses where the tape ends, instead of playing on. */
  pausesAtEnd?: boolean;
  /** Lingers on every call that changes the picture. */
  slow?: boolean;
  filter?: TraceFilter;
  /** The pixel whose maker is wanted. */
  pick?: readonly [x: number, y: number] | null;
}

export const NO_ORDERS: Readonly<Required<Order>> = {
  go: "run",
  origin: null,
  stopAt: "",
  breakpoints: [],
  cursor: null,
  query: NO_QUERY,
  serial: 0,
  pausesAtEnd: false,
  slow: false,
  filter: { text: "", showsIdle: false },
  pick: null,
};
