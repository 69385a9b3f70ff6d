/** The speaker, the mouse and the screen's text of a program under the debugger. */

import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { MissingFile } from "../../../../bios/machine.ts";
import type { Player } from "../../debugger/player.ts";
import { listenToMouse } from "../../platform/input/mouse.ts";
import { settings } from "../../platform/settings.ts";
import { Speaker } from "../../platform/speaker.ts";

/** The computer's own is silent unless the computer's program is on show. */
const speaker = new Speaker();

export interface Devices {
  /** The screen's rows, in a text mode. */
  text: Signal<readonly string[]>;
  /** Whether the program has written a file, which goes to a copy of the disk. */
  hasWritten: boolean;
  /** The files that it has opened and not found. */
  missing: readonly MissingFile[];
  /** Whether the pointer is the program's mouse just now, and not a means to pick pixels. */
  givesMouse(): boolean;
}

/** A press that the program has had is the program's to its end, even if it runs into a breakpoint. */
function connectMouse(player: Player): () => boolean {
  const { element } = player.display;
  let hasPress = false;
  const isListening = (): boolean =>
    player.state.snapshot?.state === "running" && element.hasAttribute("data-has-mouse");
  const givesMouse = (): boolean => hasPress || isListening();
  element.addEventListener("pointerdown", () => {
    hasPress = isListening();
  });
  element.addEventListener("pointermove", ({ buttons }) => {
    if (buttons === 0) hasPress = false;
  });
  listenToMouse(element, givesMouse, (command) => player.send(command));
  return givesMouse;
}

export function useDevices(player: Player): Devices {
  const text = useSignal<readonly string[]>([]);
  const givesMouse = useMemo(() => connectMouse(player), [player]);
  const [hasWritten, setWritten] = useState(false);
  const [missing, setMissing] = useState<readonly MissingFile[]>([]);
  useEffect(() => {
    // Each replay runs the program again, and it misses the same files.
    const miss = (file: MissingFile): void =>
      setMissing((known) => (known.some(({ path }) => path === file.path) ? known : [...known, file]));
    setMissing([]);
    player.onReport = (report): void => {
      if (report.type === "tone") speaker.tone(report.hertz);
      if (report.type === "beep") speaker.beep(report.hertz, report.ms);
      if (report.type === "frame") text.value = report.text;
      if (report.type === "misses") miss(report.file);
      if (report.type === "written") setWritten(true);
    };
    // A tone does not go on sounding while its program stands still.
    const stopWatching = player.watch(({ snapshot, seeking, order }) => {
      const standsStill = snapshot?.state !== "running" && snapshot?.serial === order.serial;
      if (seeking) speaker.tone(0);
      speaker.mute(settings.value.muted || standsStill);
    });
    return (): void => {
      stopWatching();
      speaker.tone(0);
    };
  }, [player]);
  return { text, hasWritten, missing, givesMouse };
}
