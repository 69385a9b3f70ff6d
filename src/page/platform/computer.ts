/** The computer on the page: it keeps the program that the address names running, and wires it to everything else. */
import { fromBytes } from "../../../bios/codepage.ts";
import { isProject, nameOf, type Runnable } from "../../program/project.ts";
import type { Command, Report } from "../../worker/protocol.ts";
import { entryOf } from "./catalogue.ts";
import { Display } from "./display/display.ts";
import { listenToGamepads } from "./input/gamepad.ts";
import { KeySender } from "./input/key-sender.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToMouse } from "./input/mouse.ts";
import { currentLanguage, type Pair, say } from "./language.ts";
import { MachineClient } from "./machine-client.ts";
import { dismiss, notify } from "./notices.ts";
import { Recording } from "./recording.ts";
import { activeQuirks, FIRST_PROGRAM, freshTape, knownProgram, type Route, Router } from "./route.ts";
import { Speaker } from "./speaker.ts";
import { DiskStore } from "./storage/disk-store.ts";
import { settings } from "./storage/settings.ts";
import { discardUnfinished, loadUnfinished, newestUnfinished } from "./storage/unfinished.ts";
import { Store } from "./store.ts";
import type { ProgramTape } from "./tape-recorder.ts";

const WORDS = {
  unfinished: ["A game was left unfinished.", "有一局游戏尚未结束。"],
  cannotGoOn: ["The unfinished game cannot be opened: {0}.", "无法打开未结束的游戏：{0}。"],
  goOn: ["Go on with it", "接着玩"],
  discard: ["Discard it", "放弃"],
} satisfies Record<string, Pair>;

export interface Status {
  /** Whether the disk has been loaded. */
  ready: boolean;
  /** Whether there has been a picture yet. */
  lit: boolean;
  /** The message of the error that stopped the program. */
  crash: string | undefined;
}

/** What is running, as one string that changes when a restart is due. */
function identity(route: Route): string {
  const { program } = route;
  return JSON.stringify([program, activeQuirks(route), program === "dos" && currentLanguage()]);
}

export class Computer {
  readonly router: Router = new Router();
  readonly disk: DiskStore = new DiskStore();
  readonly display: Display = new Display(document.createElement("div"));
  readonly keys: KeySender = new KeySender((command) => (this.keyTarget ?? this.#client).send(command));
  /** A view with a machine of its own takes the keys by setting this. */
  keyTarget: { send(command: Command): void } | undefined;
  readonly status: Store<Status> = new Store<Status>({ ready: false, lit: false, crash: undefined });
  /** The screen's rows, in a text mode. */
  readonly text: Store<{ rows: readonly string[] }> = new Store<{ rows: readonly string[] }>({ rows: [] });
  readonly #speaker = new Speaker();
  #runsEverything = false;
  #client: MachineClient = this.#newClient(this.router.state.program);
  #recording: Recording | undefined;
  /** The identity of the program in the worker, or undefined while the worker is free. */
  #running: string | undefined;

  async switchOn(): Promise<void> {
    listenToKeyboard(this.keys);
    listenToMouse(
      this.display.element,
      () => isProject(this.router.state.program),
      (command) => this.#send(command),
    );
    listenToGamepads(this.keys, (button) =>
      entryOf(this.router.state.program).controls.find(({ buttons }) => buttons?.includes(button)),
    );
    settings.watch(({ crt, phosphor }) => {
      this.display.look = { crt, phosphor };
      this.#sendSettings();
    });
    document.addEventListener("visibilitychange", () => {
      this.#sendSettings();
      this.#recording?.keep();
    });
    window.addEventListener("pagehide", () => this.#recording?.keep());
    this.disk.onOutsideChange = (changes): void => {
      for (const [name, bytes] of changes) this.#send({ type: "file", name, bytes: bytes ? fromBytes(bytes) : null });
    };
    await this.disk.load();
    const follow = (): void => (identity(this.router.state) === this.#running ? this.#sendSettings() : this.reset());
    this.router.watch(follow);
    settings.watch(follow);
    this.status.update({ ready: true });
  }

  /** The run so far. */
  get tape(): ProgramTape | undefined {
    return this.#recording?.tape;
  }

  /** Starts the program afresh. A game in play is offered again. */
  reset(): void {
    void this.#run(this.router.state, freshTape(this.router.state));
  }

  /** Stops the program where it is, leaves its screen, and makes ready for the next. */
  halt(next: Runnable = FIRST_PROGRAM): void {
    this.#client.stop();
    this.#client = this.#newClient(next);
    this.#speaker.tone(0);
  }

  #newClient(program: Runnable): MachineClient {
    this.#runsEverything = program !== FIRST_PROGRAM;
    const worker = this.#runsEverything
      ? new Worker(new URL("../../worker/full-main.ts", import.meta.url), { type: "module" })
      : new Worker(new URL("../../worker/first-main.ts", import.meta.url), { type: "module" });
    return new MachineClient(worker, {
      report: (report): void => this.#hear(report),
      frame: (frame): void => {
        this.display.present(frame);
        if (!this.status.state.lit) this.status.update({ lit: true });
      },
    });
  }

  #send(command: Command): void {
    this.#client.send(command);
  }

  #sendSettings(): void {
    const { muted, repeatDelay, repeatRate } = settings.state;
    const { view, program } = this.router.state;
    const paused = document.hidden || !(view === "play" || (view === "edit" && isProject(program)));
    this.#send({ type: "repeat", settings: { delay: repeatDelay, rate: repeatRate } });
    this.#send({ type: "pause", paused });
    this.#speaker.mute(muted || paused);
  }

  async #run(route: Route, tape: ProgramTape, keptAt?: string): Promise<void> {
    this.#recording?.close();
    if (this.#running !== undefined || !(this.#runsEverything || tape.program === FIRST_PROGRAM))
      this.halt(tape.program);
    const client = this.#client;
    this.#running = identity(route);
    this.#recording = new Recording(tape, () => client.now, keptAt);
    this.status.update({ crash: undefined });
    this.#sendSettings();
    if (!keptAt) void this.#offerUnfinished();
    try {
      const next = await client.run({
        tape,
        files: new Map(this.disk.state.files),
        language: currentLanguage(),
      });
      if (client !== this.#client) return;
      void this.#recording.stopKeeping(this.disk.settled);
      // Beside the editor, a program that has ended stays on the screen until it is run again.
      if (route.program !== "dos" && this.router.state.view === "edit") return;
      this.#running = undefined;
      if (next?.kind === "edit") this.router.go({ view: "edit", file: next.file });
      else this.router.go({ program: next?.program ?? "dos" });
    } catch (error) {
      if (client === this.#client)
        this.status.update({ crash: error instanceof Error ? error.message : String(error) });
    }
  }

  #hear(report: Report): void {
    this.#recording?.add(report);
    if (report.type === "frame" && report.text.length + this.text.state.rows.length > 0) {
      this.text.update({ rows: report.text });
    } else if (report.type === "tone") this.#speaker.tone(report.hertz);
    else if (report.type === "beep") this.#speaker.beep(report.hertz, report.ms);
    else if (report.type === "written") this.disk.written(report.name, report.bytes, report.previous);
    else if (report.type === "in-play" && report.inPlay) {
      dismiss("unfinished");
      this.#recording?.startKeeping();
    } else if (report.type === "in-play") void this.#recording?.stopKeeping(this.disk.settled);
  }

  async #offerUnfinished(): Promise<void> {
    const key = await newestUnfinished();
    if (!key) return;
    notify("unfinished", {
      text: () => say(WORDS.unfinished),
      actions: [
        { label: WORDS.goOn, run: (): void => void this.#resume(key) },
        { label: WORDS.discard, run: (): void => discardUnfinished(key) },
      ],
    });
  }

  async #resume(key: string): Promise<void> {
    try {
      const { program = "", quirks = [], ...tape } = await loadUnfinished(key);
      if (knownProgram(program) !== program) throw new Error(`there is no program "${nameOf(program)}"`);
      const route: Route = { ...this.router.state, program, quirks, view: "play" };
      void this.#run(route, { ...tape, program, quirks }, key);
      this.router.go(route);
    } catch (error) {
      notify("unfinished", {
        text: () => say(WORDS.cannotGoOn, (error as Error).message),
        urgent: true,
        actions: [{ label: WORDS.discard, run: (): void => discardUnfinished(key) }],
      });
    }
  }
}
