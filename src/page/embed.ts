/** Puts a machine on a page of your own. This is the package's `turbo-vga/page`. */

import { readBytes } from "../../bios/contents.ts";
import { isSource } from "../program/file-kinds.ts";
import { type Language, type Pair, phrase } from "../program/language.ts";
import { describeMissing } from "../program/missing-files.ts";
import { optionsOf, type ProjectOptions, type Runnable } from "../program/project.ts";
import { blankTape } from "../program/tape.ts";
import type { Command, Report } from "../worker/protocol.ts";
import { Display, type Look } from "./platform/display/display.ts";
import { KeySender } from "./platform/input/key-sender.ts";
import { listenToKeyboard } from "./platform/input/keyboard.ts";
import { listenToMouse } from "./platform/input/mouse.ts";
import { isFramed, OWN_TAB } from "./platform/offline/frame.ts";
import { Speaker } from "./platform/speaker.ts";
import { wallClock } from "./platform/wall-clock.ts";
import { MachineClient } from "./session/machine-client.ts";

export interface EmbedOptions extends Partial<Look> {
  /** The disk, by its files' paths. The program's writes are made to it. */
  files?: Map<string, Uint8Array>;
  onWrite?(name: string, bytes: Uint8Array | undefined): void;
  /** Whether the screen takes the focus at once, if nothing else has it. By default a worker's program does. */
  autofocus?: boolean;
  /** That of the messages. By default, the document's. */
  language?: Language;
}

/** Source files and headers by their names. Every .C and .CPP file is compiled. */
export type Sources = Readonly<Record<string, string | Uint8Array>>;

/** Settles when the program ends or is stopped. Rejects if it does not compile, or goes wrong. */
export interface Embedded extends Promise<void> {
  /** Ends the program where it is, and leaves its picture. */
  stop(): void;
}

const SCREEN: Pair = ["The PC's screen", "电脑屏幕"];
const MESSAGE_STYLE = "box-sizing:border-box;height:100%;margin:0;padding:1em;overflow:auto;color:#fff;background:#000";

function languageFor(options: EmbedOptions): Language {
  return options.language ?? (document.documentElement.lang.toLowerCase().startsWith("zh") ? "zh" : "en");
}

/** A frame can be isolated only if the page around it is, but the same document may well be in a tab of its own. */
function refuse(element: HTMLElement, language: Language): never {
  if (isFramed()) {
    const link = { href: location.href, target: "_blank", textContent: phrase(language, OWN_TAB) };
    element.replaceChildren(Object.assign(document.createElement("a"), link));
  }
  throw new Error("The page must be served with the COOP and COEP headers.");
}

/** The screen hears keys only while it has the focus, so that a page can have several, and can still be scrolled. */
function connectInput(element: HTMLElement, client: MachineClient, options: EmbedOptions, signal: AbortSignal): void {
  const send = (command: Command): void => client.send(command);
  if (!element.hasAttribute("tabindex")) element.tabIndex = 0;
  element.role ??= "application";
  element.ariaLabel ??= phrase(languageFor(options), SCREEN);
  if (options.autofocus && document.activeElement === document.body) element.focus({ preventScroll: true });
  listenToKeyboard(new KeySender(send), signal, element);
  listenToMouse(element, () => !signal.aborted, send);
  document.addEventListener("visibilitychange", () => send({ type: "pause", paused: document.hidden }), { signal });
}

async function runUntil(
  signal: AbortSignal,
  element: HTMLElement,
  worker: Worker,
  program: Runnable,
  options: EmbedOptions,
): Promise<void> {
  const { crt = true, phosphor = "colour", files = new Map(), onWrite } = options;
  const language = languageFor(options);
  const display = new Display(element);
  const speaker = new Speaker(signal);
  display.look = { crt, phosphor };
  const hear = (report: Report): void => {
    if (report.type === "tone") speaker.tone(report.hertz);
    if (report.type === "beep") speaker.beep(report.hertz, report.ms);
    // The page is its author's, so this is for the author to read.
    if (report.type === "misses") console.warn(`turbo-vga: ${phrase(language, describeMissing([report.file])[0])}`);
    if (report.type !== "written") return;
    const bytes = readBytes(report.contents);
    if (bytes) files.set(report.name, bytes);
    else files.delete(report.name);
    onWrite?.(report.name, bytes);
  };
  const client = new MachineClient(worker, { frame: (frame): void => display.present(frame), report: hear });
  connectInput(element, client, options, signal);
  const stopped = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));
  try {
    const tape = { ...blankTape(wallClock()), program, releases: [] };
    await Promise.race([client.run({ tape, files, language }), stopped]);
  } catch (error) {
    // Nothing more is to be drawn, so that the reason can take the picture's place.
    client.stop();
    display.frame = undefined;
    throw error;
  } finally {
    // A program that has ended by itself may have a last picture on its way, which stopping the client would drop.
    if (signal.aborted) client.stop();
    speaker.tone(0);
  }
}

function launch(element: HTMLElement, worker: Worker, program: Runnable, options: EmbedOptions): Embedded {
  const stopper = new AbortController();
  const run = async (): Promise<void> => {
    try {
      if (!crossOriginIsolated) refuse(element, languageFor(options));
      await runUntil(stopper.signal, element, worker, program, options);
    } finally {
      stopper.abort();
      worker.terminate();
    }
  };
  return Object.assign(run(), { stop: (): void => stopper.abort() });
}

function showError(element: HTMLElement, error: Error): void {
  const message = Object.assign(document.createElement("pre"), { role: "alert", textContent: error.message });
  message.style.cssText = MESSAGE_STYLE;
  element.replaceChildren(message);
}

function embedSources(element: HTMLElement, given: Sources, options: EmbedOptions & ProjectOptions = {}): Embedded {
  const { files = new Map<string, Uint8Array>() } = options;
  for (const [name, contents] of Object.entries(given)) {
    files.set(name, typeof contents === "string" ? new TextEncoder().encode(contents) : contents);
  }
  const project = { sources: Object.keys(given).filter(isSource), ...optionsOf(options) };
  if (project.sources.length === 0) throw new Error('embed needs a .C or .CPP file, such as { "MAIN.C": text }.');
  const worker = new Worker(new URL("../worker/project-main.js", import.meta.url), { type: "module" });
  const embedded = launch(element, worker, project, { ...options, files });
  embedded.catch((error: Error) => {
    // Without isolation, a frame has its link to show.
    if (crossOriginIsolated || !isFramed()) showError(element, error);
  });
  return embedded;
}

/** Compiles source and runs it, with its screen filling `element`. The page must be cross-origin isolated. */
export function embed(element: HTMLElement, sources: Sources, options?: EmbedOptions & ProjectOptions): Embedded;
/** Runs one of the programs that `worker` serves. The worker is terminated afterwards. */
export function embed(element: HTMLElement, worker: Worker, program: string, options?: EmbedOptions): Embedded;
export function embed(
  element: HTMLElement,
  what: Sources | Worker,
  third?: string | EmbedOptions,
  options?: EmbedOptions,
): Embedded {
  if (typeof third === "string") return launch(element, what as Worker, third, { autofocus: true, ...options });
  return embedSources(element, what as Sources, third);
}
