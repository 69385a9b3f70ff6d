/** The worker's end of the channels to the page, and what the page has set. It outlives each program. */
import type { Machine } from "../../bios/machine.ts";
import { screenText } from "../../bios/scan-out.ts";
import { Typematic } from "../../bios/typematic.ts";
import { FrameWriter } from "./frames.ts";
import { MailboxReader } from "./mailbox.ts";
import type { Channels, Report } from "./protocol.ts";

export class Link {
  readonly mailbox: MailboxReader;
  readonly typematic: Typematic = new Typematic();
  /** Typed or pasted keys that are waiting for room in the ring. */
  readonly text: number[] = [];
  paused = false;
  /** When the picture was last looked at, by `performance.now()`. */
  shownAt = 0;
  readonly #frames: FrameWriter;
  readonly #clock: Int32Array;
  readonly #reports: MessagePort;

  constructor({ mailbox, frames, clock, reports }: Channels) {
    this.mailbox = new MailboxReader(mailbox);
    this.#frames = new FrameWriter(frames);
    this.#clock = new Int32Array(clock);
    this.#reports = reports;
  }

  report(report: Report): void {
    this.#reports.postMessage(report);
  }

  setTime(ms: number): void {
    Atomics.store(this.#clock, 0, ms);
  }

  /** Sends the picture to the page, if it has changed. */
  show(machine: Machine): void {
    if (!machine.vga.dirty) return;
    machine.vga.dirty = false;
    this.shownAt = performance.now();
    if (this.#frames.publish(machine)) this.report({ type: "frame", text: screenText(machine) });
  }
}
