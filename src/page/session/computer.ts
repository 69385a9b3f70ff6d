/** The computer on the page: it keeps the program that the address names running, and wires it to everything else. */

import { signal } from "@preact/signals";
import type { MissingFile } from "../../../bios/machine.ts";
import type { Frame } from "../../../bios/scan-out.ts";
import { type GameStatus, OUT_OF_PLAY } from "../../program/program.ts";
import { isProject, type Project, type Runnable } from "../../program/project.ts";
import { reasonOf } from "../../program/refusal.ts";
import { blankTape } from "../../program/tape.ts";
import type { Command, Report } from "../../worker/protocol.ts";
import { Display } from "../platform/display/display.ts";
import { hearOfTyping } from "../platform/input/chinese.ts";
import { KeySender } from "../platform/input/key-sender.ts";
import { currentLanguage, type Pair } from "../platform/language.ts";
import { dismiss, notifyRarely } from "../platform/notices.ts";
import { settings } from "../platform/settings.ts";
import { Speaker } from "../platform/speaker.ts";
import { DiskStore } from "../storage/disk-store.ts";
import { listenToDevices } from "./devices.ts";
import { MachineClient } from "./machine-client.ts";
import { Recording } from "./recording.ts";
import { activeQuirks, FIRST_PROGRAM, freshTape, mainView, type Route, Router } from "./route.ts";
import type { ProgramTape } from "./tape-recorder.ts";

export interface Status extends GameStatus {
  /** Whether the disk has been loaded. */
  ready: boolean;
  /** Whether there has been a picture yet. */
  lit: boolean;
  /** How many programs have been started. */
  runs: number;
  /** Whether the program has been stopped, or has ended, and its last picture stays on the screen. */
  stopped: boolean;
  /** The message of the error that stopped the program. */
  crash: Pair | undefined;
  /** Whether that error is a fault of a compiled program, which its tape repeats. */
  faulted?: boolean;
  /** Whether it is the compiler's, so that the program never started. */
  unbuilt?: boolean;
  /** The files that this run has opened and not found. */
  missing: readonly MissingFile[];
  /** Whether the power-on screen is up. The program waits behind it. */
  poweringOn: boolean;
}

/** What is running, as one string that changes when a restart is due. */
function identity(route: Route): string {
  return JSON.stringify([route.program, activeQuirks(route)]);
}

export class Computer {
  readonly router: Router = new Router();
  readonly disk: DiskStore = new DiskStore();
  readonly display: Display = new Display(document.createElement("div"));
  readonly speaker: Speaker = new Speaker();
  readonly keys: KeySender = new KeySender((command) => this.#sendKey(command));
  /** A view with a machine of its own takes the keys by setting this. */
  keyTarget: { send(command: Command): void } | undefined;
  readonly status = signal<Status>({
    ...OUT_OF_PLAY,
    ready: false,
    lit: false,
    runs: 0,
    stopped: false,
    crash: undefined,
    missing: [],
    poweringOn: false,
  });
  /** The screen's rows, in a text mode. */
  readonly text = signal<readonly string[]>([]);
  /** The first visit's worker is small, and has only the first program. */
  #runsEverything = false;
  /** Whether the worker has a program in it. */
  #isBusy = false;
  #spare: { client: MachineClient; isReady: boolean } | undefined;
  #client: MachineClient = this.#newClient(this.router.state.program);
  #recording: Recording | undefined;
  /** The identity of the program that was started last. */
  #started: string | undefined;
  /**
   * Whether the user has asked for a start that is still to come. An address that opens the editor on a program asks
   * for one, unless it names a file too, as the editor's own do: a reload runs nothing.
   */
  #isAskedFor = this.router.state.view === "edit" && !this.router.state.file;
  /** The program's picture, while the power-on screen hides it. */
  #hiddenFrame: Frame | undefined;
  /** The services that this run has asked for in vain. */
  #lacking: string[] = [];

  async switchOn(): Promise<void> {
    listenToDevices(this, (command) => this.#client.send(command));
    settings.subscribe(({ crt, phosphor }) => {
      this.display.look = { crt, phosphor };
    });
    document.addEventListener("visibilitychange", () => {
      this.#sendSettings();
      this.#recording?.keep();
    });
    window.addEventListener("pagehide", () => this.#recording?.keep());
    this.disk.onOutsideChange = (changes, names): void => this.#client.changeDisk(changes, names);
    await this.disk.load();
    this.router.watch(() => this.#followRoute());
    settings.subscribe(() => this.#followRoute());
    this.#update({ ready: true });
  }

  /** The run so far. */
  get tape(): ProgramTape | undefined {
    return this.#recording?.tape;
  }

  /** Whether the program that the address names is the one in the machine, running or over. */
  get hasStarted(): boolean {
    return identity(this.router.state) === this.#started;
  }

  /** Starts the program afresh. A game in play is offered again. */
  reset(): void {
    void this.#run(this.router.state, freshTape(this.router.state));
  }

  /** Goes to an address, and starts its program afresh even if that is the one running. */
  start(changes: Partial<Route>): void {
    this.#isAskedFor = true;
    this.router.go(changes);
  }

  /** Has a spare worker compile the project, so that the next start finds the compiler loaded and warm. */
  async warmUp(program: Project): Promise<void> {
    if (this.#spare?.isReady === false) return;
    const spare = { client: this.#spare?.client ?? this.#fullClient(), isReady: false };
    this.#spare = spare;
    const launch = { tape: { ...blankTape(), program }, ...this.disk.state, isRehearsal: true };
    // A project with errors warms the compiler all the same.
    spare.isReady = await spare.client.run(launch).then(
      () => true,
      (error: Error) => error.name === "BuildError",
    );
  }

  /** As the Reset button does: the power-on screen, and then this program or another from its start. */
  reboot(changes: Partial<Route> = {}): void {
    this.start(changes);
    this.#update({ poweringOn: true });
    this.#sendSettings();
  }

  /** Takes the power-on screen down, and lets the program go on. */
  finishPowerOn(): void {
    if (!this.status.value.poweringOn) return;
    this.#update({ poweringOn: false });
    if (this.#hiddenFrame) this.#present(this.#hiddenFrame);
    this.#sendSettings();
  }

  /** Goes on with a game from the end of its tape, which is kept under `key`. */
  resume(tape: ProgramTape, key: string): void {
    const route: Route = { ...this.router.state, program: tape.program, quirks: tape.quirks ?? [], view: "play" };
    void this.#run(route, tape, key);
    this.router.go(route);
  }

  /** Stops the program where it is, leaves its screen, and makes ready for the next. */
  halt(next: Runnable = FIRST_PROGRAM): void {
    this.#client.stop();
    hearOfTyping({ type: "ended" });
    this.#client = this.#newClient(next);
    this.#isBusy = false;
    this.#recording?.close();
    this.speaker.tone(0);
    this.#update({ ...OUT_OF_PLAY, stopped: true });
  }

  #update(changes: Partial<Status>): void {
    this.status.value = { ...this.status.value, ...changes };
  }

  #followRoute(): void {
    const route = this.router.state;
    const isDue = !this.hasStarted || (this.status.value.stopped && route.view === "play");
    if (this.#isAskedFor || (isDue && !isProject(route.program))) this.reset();
    // A project writes to the real disk. Unasked it starts only in Play, and not if it has had its run.
    else if (!isDue || mainView(route) !== "play") this.#sendSettings();
    else if (this.hasStarted || route.behind === "edit") this.router.replace({ program: "dos" });
    else this.reset();
  }

  #newClient(program: Runnable): MachineClient {
    this.#runsEverything = program !== FIRST_PROGRAM;
    if (!this.#runsEverything) {
      return this.#clientOf(new Worker(new URL("../../worker/first-main.ts", import.meta.url), { type: "module" }));
    }
    const spare = this.#spare;
    if (!spare?.isReady) return this.#fullClient();
    this.#spare = undefined;
    return spare.client;
  }

  #fullClient(): MachineClient {
    return this.#clientOf(new Worker(new URL("../../worker/full-main.ts", import.meta.url), { type: "module" }));
  }

  #clientOf(worker: Worker): MachineClient {
    const client = new MachineClient(worker, {
      report: (report): void => {
        if (client !== this.#spare?.client) this.#hear(report);
      },
      frame: (frame): void => this.#present(frame),
    });
    return client;
  }

  #present(frame: Frame): void {
    const { poweringOn, lit } = this.status.value;
    this.#hiddenFrame = poweringOn ? frame : undefined;
    if (poweringOn) return;
    this.display.present(frame);
    if (lit) return;
    this.display.warmUp();
    this.#update({ lit: true });
  }

  /** The key that skips the power-on screen does nothing else. Pasted text skips it too, and is typed. */
  #sendKey(command: Command): void {
    const isOneKey = command.type === "down" || (command.type === "text" && command.codes.length === 1);
    const skips = this.status.value.poweringOn && !this.keyTarget && isOneKey;
    if (isOneKey || command.type === "text") this.finishPowerOn();
    if (!skips) (this.keyTarget ?? this.#client).send(command);
  }

  #sendSettings(): void {
    const { muted, repeatDelay, repeatRate } = settings.value;
    const { view, program } = this.router.state;
    const isVisible =
      !document.hidden && (view === "play" || (view === "edit" && isProject(program) && this.hasStarted));
    this.#client.send({ type: "repeat", settings: { delay: repeatDelay, rate: repeatRate } });
    this.#client.send({ type: "language", language: currentLanguage() });
    this.#client.send({ type: "pause", paused: !isVisible || this.status.value.poweringOn });
    this.speaker.mute(muted || !isVisible);
  }

  async #run(route: Route, tape: ProgramTape, keptAt?: string): Promise<void> {
    const hasProgram = this.#runsEverything || tape.program === FIRST_PROGRAM;
    if (this.#isBusy || !hasProgram) this.halt(tape.program);
    this.#recording?.close();
    const client = this.#client;
    const recording = new Recording(tape, () => client.now, keptAt);
    this.#recording = recording;
    this.#isBusy = true;
    this.#started = identity(route);
    this.#isAskedFor = false;
    this.#hiddenFrame = undefined;
    this.#lacking = [];
    dismiss("lacks");
    this.#update({
      runs: this.status.value.runs + 1,
      stopped: false,
      crash: undefined,
      faulted: false,
      missing: [],
      poweringOn: false,
    });
    this.#sendSettings();
    try {
      const next = await client.run({ tape, ...this.disk.state, language: currentLanguage() });
      if (client !== this.#client) return;
      // A program may end with no further wait, in which it would have said that its game is over.
      this.#noteGameStatus(OUT_OF_PLAY);
      this.#isBusy = false;
      this.#update({ stopped: true });
      // Only Play goes on to the prompt. Beside the editor, a program that has ended stays until it is run again.
      if (route.program !== "dos" && mainView(this.router.state) !== "play") return;
      if (next?.kind === "edit") this.#edit(next.file);
      // Back to a project that ends at once would run it again, and lead here again.
      else if (isProject(route.program)) this.router.replace({ program: "dos" });
      else this.router.go({ program: next?.program ?? "dos" });
    } catch (error) {
      if (client !== this.#client) return;
      this.finishPowerOn();
      const { name } = error as Error;
      this.#update({
        crash: reasonOf(error),
        faulted: name === "RuntimeFault",
        unbuilt: name === "BuildError",
      });
    }
  }

  /** As Turbo C does, TC takes the name of a file that is not there yet. */
  #edit(file: string | undefined): void {
    if (file && !this.disk.state.files.has(file)) this.disk.change(new Map([[file, new Uint8Array()]]));
    this.router.go({ view: "edit", file });
  }

  #hear(report: Report): void {
    this.#recording?.add(report);
    hearOfTyping(report);
    switch (report.type) {
      case "frame":
        if (report.text.length + this.text.value.length > 0) this.text.value = report.text;
        break;
      case "tone":
        this.speaker.tone(report.hertz);
        break;
      case "beep":
        this.speaker.beep(report.hertz, report.ms);
        break;
      case "written":
        this.disk.written(report);
        break;
      case "lacks":
        this.#lacking.push(report.service);
        notifyRarely(({ tellOfLacking }) => tellOfLacking(this.#lacking));
        break;
      case "misses":
        this.#update({ missing: [...this.status.value.missing, report.file] });
        break;
      case "game-status":
        this.#noteGameStatus(report.gameStatus);
        break;
    }
  }

  #noteGameStatus(gameStatus: GameStatus): void {
    this.#recording?.noteGameStatus(gameStatus, this.disk.settled);
    this.#update(gameStatus);
  }
}
