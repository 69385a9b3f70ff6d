/** The worker's end of the channels to the page. It outlives each program. */
import { expose } from "comlink";
import type { Machine } from "../../bios/machine.ts";
import { screenText } from "../../bios/scan-out.ts";
import { WriteSender } from "./file-writes.ts";
import { FrameWriter } from "./frames.ts";
import { MailboxReader } from "./mailbox.ts";
import type { Channels, Command, Launch, Report, WorkerApi } from "./protocol.ts";

/** The time outside the machine. A test brings its own, which passes only when the worker sleeps. */
export interface RealTime {
  now(): number;
  /** Sleeps for this long, or until the mailbox has something. */
  sleep(ms: number, mailbox: MailboxReader): void;
}

const WALL_CLOCK: RealTime = {
  now: () => performance.now(),
  sleep: (ms, mailbox) => mailbox.sleep(ms),
};

export class Link {
  /** Typed or pasted keys that are waiting for room in the ring. What one program leaves, the next gets. */
  readonly typeAhead: number[] = [];
  /** How often the picture has been found redrawn. */
  redraws = 0;
  readonly #mailbox: MailboxReader;
  readonly #frames: FrameWriter;
  readonly #machineTime: Int32Array;
  readonly #reports: MessagePort;
  readonly #writes: WriteSender;
  readonly #realTime: RealTime;

  constructor({ mailbox, frames, clock, backlog, reports }: Channels, realTime: RealTime = WALL_CLOCK) {
    this.#mailbox = new MailboxReader(mailbox);
    this.#frames = new FrameWriter(frames);
    this.#machineTime = new Int32Array(clock);
    this.#reports = reports;
    this.#writes = new WriteSender(backlog, (write) => reports.postMessage({ type: "write", ...write }));
    this.#realTime = realTime;
  }

  /** Real time, in milliseconds. */
  now(): number {
    return this.#realTime.now();
  }

  /** Sleeps for this long, or until there is a command. */
  sleep(ms: number): void {
    this.#realTime.sleep(ms, this.#mailbox);
  }

  receive(): Command[] {
    return this.#mailbox.receive();
  }

  report(report: Report): void {
    if (report.type === "written") this.#writes.send(report);
    else this.#reports.postMessage(report);
  }

  /** Tells the page the machine's time. */
  setTime(ms: number): void {
    Atomics.store(this.#machineTime, 0, ms);
  }

  /** Sends the picture to the page, if it has changed. Says whether it had. */
  show(machine: Machine): boolean {
    if (!machine.vga.dirty) return false;
    machine.vga.dirty = false;
    this.redraws++;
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
