/** Puts a machine on a page of your own. This is the package's `turbo-vga/page`. */
import { blankTape } from "../program/tape.ts";
import { Display, type Look } from "./platform/display/display.ts";
import { KeySender } from "./platform/input/key-sender.ts";
import { listenToKeyboard } from "./platform/input/keyboard.ts";
import { MachineClient } from "./platform/machine-client.ts";
import { Speaker } from "./platform/speaker.ts";
import { wallClock } from "./platform/wall-clock.ts";

export interface EmbedOptions extends Partial<Look> {
  /** The disk, by upper-case DOS names. The program's writes are made to it. */
  files?: Map<string, Uint8Array>;
  onWrite?(name: string, bytes: Uint8Array | undefined): void;
}

/**
 * Runs one of the programs that `worker` serves, with its screen filling `element` and the window's keyboard.
 * Settles when the program ends; the worker is then terminated. The page must be cross-origin isolated.
 */
export async function embed(
  element: HTMLElement,
  worker: Worker,
  program: string,
  { crt = true, phosphor = "colour", files = new Map(), onWrite }: EmbedOptions = {},
): Promise<void> {
  if (!crossOriginIsolated) throw new Error("The page must be served with the COOP and COEP headers.");
  const [display, speaker, listeners] = [new Display(element), new Speaker(), new AbortController()];
  display.look = { crt, phosphor };
  const client = new MachineClient(worker, {
    frame: (frame): void => display.present(frame),
    report: (report): void => {
      if (report.type === "tone") speaker.tone(report.hertz);
      if (report.type === "beep") speaker.beep(report.hertz, report.ms);
      if (report.type !== "written") return;
      if (report.bytes) files.set(report.name, report.bytes);
      else files.delete(report.name);
      onWrite?.(report.name, report.bytes);
    },
  });
  const { signal } = listeners;
  listenToKeyboard(new KeySender((command) => client.send(command)), signal);
  document.addEventListener("visibilitychange", () => client.send({ type: "pause", paused: document.hidden }), {
    signal,
  });
  try {
    await client.run({ tape: { ...blankTape(wallClock()), program }, files });
  } finally {
    listeners.abort();
    worker.terminate();
  }
}
