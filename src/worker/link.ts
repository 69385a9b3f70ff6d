/** The worker's end of the channels to the page, and what the page has set. It outlives each program. */
import { expose } from "comlink";
import type { Machine } from "../../bios/machine.ts";
import { screenText } from "../../bios/scan-out.ts";
import { Typematic } from "../../bios/typematic.ts";
import { FrameWriter } from "./frames.ts";
import { MailboxReader } from "./mailbox.ts";
import type { Channels, Command, Launch, Report, WorkerApi } from "./protocol.ts";

export class Link {
  readonly mailbox: MailboxReader;
  readonly typematic: Typematic = new Typematic();
  /** Typed or pasted keys that are waiting for room in the ring. */
  readonly text: number[] = [];
  /** Commands that came while the program stood in the debugger, and are due at its next wait. */
  readonly deferred: Command[] = [];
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

  receive(): Command[] {
    return [...this.deferred.splice(0), ...this.mailbox.receive()];
  }

  /** Sends the picture to the page, if it has changed. Says whether it had. */
  show(machine: Machine): boolean {
    if (!machine.vga.dirty) return false;
    machine.vga.dirty = false;
    this.shownAt = performance.now();
    const changed = this.#frames.publish(machine);
    if (changed) this.report({ type: "frame", text: screenText(machine) });
    return changed;
  }
}

/** Offers the page a way to run programs in this worker. */
export function exposeRunner(run: (link: Link, launch: Launch) => ReturnType<WorkerApi["run"]>): void {
  let link: Link;
  const api: WorkerApi = {
    connect: (channels): void => {
      link = new Link(channels);
    },
    run: (launch) => run(link, launch).finally(() => link.report({ type: "ended" })),
  };
  expose(api);
}
