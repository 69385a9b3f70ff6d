/**
 * The two halves of a run that is watched in real time. Only the pacer sleeps and takes commands, and only the
 * supervisor decides whether the program stands still.
 *
 *   commands ──▶ Pacer ── orders, and news of waits ──▶ Supervisor ◀── moments ── the traced program
 *                  ▲                                        │
 *                  └──────────── hold, show ────────────────┘
 */
import type { Order } from "./order.ts";

export interface Pacer {
  /** Real time, in milliseconds. */
  now(): number;
  /** Shows the picture if it has changed. Says whether it had. */
  show(): boolean;
  /** Ends the flat-out stage here, between two waits. */
  arrive(): void;
  /** Holds the program between two waits for this long, and then for as long as the supervisor is paused. */
  hold(ms: number): void;
  /** The keys that have been typed, and are not in the ring yet. */
  comingKeys(): number[];
}

export interface Supervisor {
  readonly paused?: boolean;
  obey?(order: Order): void;
  /** A wait begins, or ends. */
  waiting(until: number): void;
  resumed?(): void;
  /** The flat-out stage is over. */
  arrived?(): void;
  /** The replay has come to the tape's end, and the player has not taken over. */
  tapeEnded?(): void;
  /** A key has been typed, or has reached the machine. */
  heardInput?(): void;
  /** The pacer is about to sleep, or the program has long been busy. Gives the longest that it may sleep. */
  resting(): number;
}
