/** Plugs the keyboard, the clipboard, the mouse and gamepads into the computer. */

import { isProject } from "../../../program/project.ts";
import type { Command } from "../../../worker/protocol.ts";
import { entryOf } from "../catalogue.ts";
import type { Computer } from "../computer.ts";
import { notifyRarely, reportLoadFailure } from "../notices.ts";
import { chineseInput } from "./chinese.ts";
import { MAX_TEXT } from "./key-sender.ts";
import { listenToKeyboard, listenToPaste } from "./keyboard.ts";

export function listenToDevices(
  { keys, display, router, status }: Computer,
  sendMouse: (command: Command) => void,
): void {
  listenToKeyboard(keys);
  listenToPaste(keys, (count) => notifyRarely(({ tellOfLongPaste }) => tellOfLongPaste(count, MAX_TEXT)));
  let hasInputMethod = false;
  chineseInput.watch(({ isPossible }) => {
    if (hasInputMethod || !isPossible) return;
    hasInputMethod = true;
    import("./chinese-field.ts").then(({ listenToInputMethod }) => listenToInputMethod(keys), reportLoadFailure);
  });
  const isRunning = (): boolean => !status.state.stopped && status.state.crash === undefined;
  // Only a compiled program has a use for the mouse.
  const wantsMouse = (): boolean => isProject(router.state.program);
  let isPluggedIn = false;
  router.watch(() => {
    if (isPluggedIn || !wantsMouse()) return;
    isPluggedIn = true;
    import("./mouse.ts").then(({ listenToMouse }) => {
      listenToMouse(display.element, () => wantsMouse() && isRunning(), sendMouse);
    }, reportLoadFailure);
  });
  window.addEventListener("gamepadconnected", () => {
    import("./gamepad.ts").then(({ pollGamepads }) => {
      pollGamepads(keys, (button) =>
        entryOf(router.state.program).controls.find(({ buttons }) => buttons?.includes(button)),
      );
    }, reportLoadFailure);
  });
}
