/** The page's end of the channels to one worker. */
import type { Frame } from "../../../bios/scan-out.ts";
import type { Asked } from "../../launch/launcher.ts";
import type { Pair } from "../../program/language.ts";
import { Refusal } from "../../program/refusal.ts";
import type { StampedFile } from "../../program/tape.ts";
import { WriteReceiver } from "../../worker/file-writes.ts";
import { FrameReader } from "../../worker/frames.ts";
import { MailboxWriter } from "../../worker/mailbox.ts";
import type { Command, Launch, Posted, PostedLaunch, Report, WorkerRequest } from "../../worker/protocol.ts";
import { FileServer, type RemoteFile } from "../../worker/remote-files.ts";
import type { Changes, NameChanges } from "../storage/files.ts";

export interface MachineListener {
  /** Called just before the browser paints, and only with a frame that is new. */
  frame(frame: Frame): void;
  report(report: Report): void;
}

type Ended = Extract<Report, { type: "ended" }>;

const NO_WORKER: Pair = ["The worker could not be loaded.", "无法加载运行程序的 Web Worker。"];

/** Whoever hears how a game or a run stands relies on having heard of all that it has saved so far. */
const AFTER_WRITES: readonly Report["type"][] = ["game-status", "ended", "snapshot", "recalled", "took-over"];

const LOOKS_AFTER_KEY = 3;

export class MachineClient {
  readonly #worker: Worker;
  readonly #mailbox = new MailboxWriter();
  readonly #frames = new FrameReader();
  readonly #clock = new Int32Array(new SharedArrayBuffer(4));
  readonly #fileServer = new FileServer();
  readonly #writes = new WriteReceiver(this.#fileServer, (write) =>
    this.#listener.report({ type: "written", ...write }),
  );
  readonly #listener: MachineListener;
  /** Rejects if the worker cannot be loaded, or dies. */
  readonly #failure: Promise<never>;
  #onEnded: ((report: Ended) => void) | undefined;
  #paintRequest = 0;
  #stopped = false;
  /** How many launches there have been, and whether the last is still running. */
  #runs = 0;
  #isRunning = false;

  constructor(worker: Worker, listener: MachineListener) {
    this.#worker = worker;
    this.#listener = listener;
    this.#failure = new Promise((_, reject) => {
      worker.addEventListener("error", (event) =>
        reject(event.message ? new Error(event.message) : new Refusal(NO_WORKER)),
      );
    });
    const { port1, port2: reports } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Posted>): void => this.#receive(data);
    const channels = {
      mailbox: this.#mailbox.memory,
      frames: this.#frames.memory,
      clock: this.#clock.buffer,
      backlog: this.#writes.backlog,
      reports,
    };
    worker.postMessage({ type: "connect", channels } satisfies WorkerRequest, [reports]);
  }

  /** The machine's time at the end of its last wait. */
  get now(): number {
    return Atomics.load(this.#clock, 0);
  }

  /** Resolves when the program has ended and all its reports are in. Rejects if it fails. */
  async run(launch: Launch): Promise<Asked | undefined> {
    const ended = new Promise<Ended>((resolve) => {
      this.#onEnded = resolve;
    });
    this.#isRunning = true;
    try {
      this.#worker.postMessage({ type: "run", launch: this.#posted(launch) } satisfies WorkerRequest);
      const { asked, error } = await Promise.race([ended, this.#failure]);
      if (error) throw Object.assign(new Error(error.message), error);
      return asked;
    } catch (error) {
      throw this.#fileServer.failure ?? error;
    } finally {
      this.#isRunning = false;
    }
  }

  /** Tells the running program of changes to its disk. */
  changeDisk(changes: Changes, names: NameChanges): void {
    if (!this.#isRunning) return;
    const files = Array.from(
      changes,
      ([path, file]) => [path, file ? this.#fileServer.offerChanged(path, file) : null] as const,
    );
    const shortNames = [...names].filter((named): named is [string, string] => named[1] !== undefined);
    this.send({ type: "disk", run: this.#runs, files, shortNames });
  }

  send(command: Command): void {
    this.#mailbox.send(command);
    // After a key, a browser may hold messages back until it has painted. The frame itself is not held back.
    if (command.type === "down") this.#lookForFrame(LOOKS_AFTER_KEY);
  }

  /** Works on any program, even one in an endless loop. */
  stop(): void {
    this.#stopped = true;
    this.#worker.terminate();
    this.#writes.handOn();
    this.#mailbox.close();
    cancelAnimationFrame(this.#paintRequest);
  }

  /** No file's bytes go along. */
  #posted({ tape, files, ...launch }: Launch): PostedLaunch {
    const fileServer = this.#fileServer;
    fileServer.startRun();
    const onTape = tape.files.map(
      ([ms, name, contents, shortName]): StampedFile<RemoteFile> => [
        ms,
        name,
        contents && fileServer.offer(contents),
        shortName,
      ],
    );
    const onDisk = Array.from(files, ([path, contents]) => [path, fileServer.offer(contents)] as const);
    return { ...launch, run: ++this.#runs, tape: { ...tape, files: onTape }, files: onDisk };
  }

  #receive(report: Posted): void {
    // A file that the program wrote just before it was stopped must still be stored.
    if (report.type === "write") this.#writes.receive(report);
    if (report.type === "write" || this.#stopped) return;
    if (report.type === "read") {
      void this.#fileServer.answer(report);
    } else if (report.type === "files") {
      const [ms, name, posted, shortName] = report.entry;
      this.#handOn({ type: "files", entry: [ms, name, this.#fileServer.contentsOf(posted), shortName] });
    } else {
      this.#handOn(report);
    }
  }

  #handOn(report: Report): void {
    if (AFTER_WRITES.includes(report.type)) this.#writes.handOn();
    this.#listener.report(report);
    if (report.type === "ended") this.#onEnded?.(report);
    if (report.type === "frame") this.#lookForFrame(1);
  }

  #lookForFrame(looks: number): void {
    this.#paintRequest ||= requestAnimationFrame(() => {
      this.#paintRequest = 0;
      const frame = this.#frames.take();
      if (frame) this.#listener.frame(frame);
      else if (looks > 1) this.#lookForFrame(looks - 1);
    });
  }
}
