/** Gives the real keyboard to the machine, except for what belongs to the page's controls or to the browser. */
import { Shift } from "../../../../bios/scancodes.ts";
import type { KeySender } from "./key-sender.ts";
import { isTakenByIme, shiftState, translateKey } from "./translate-key.ts";

/** Marks the text field through which a device's own keyboard types. */
const DEVICE_KEYBOARD = "[data-device-keyboard]";

function belongsToPage(event: KeyboardEvent): boolean {
  const { target, key } = event;
  // Tab always moves the focus, so the screen is no trap.
  if (key === "Tab" || document.querySelector("dialog[open]")) return true;
  if (!(target instanceof HTMLElement)) return false;
  // What an input method types into that field arrives as text.
  if (target.matches(DEVICE_KEYBOARD)) return isTakenByIme(event) || key === "Unidentified";
  if (target.matches("[data-scrolls]") || target.closest("input, select, textarea, [contenteditable]")) return true;
  return target.closest("button, a, summary") !== null && (key === "Enter" || key === " ");
}

export function listenToKeyboard(keys: KeySender, signal?: AbortSignal): void {
  const onDown = (event: KeyboardEvent): void => {
    const shifts = shiftState(event);
    keys.setShifts(shifts);
    // A Mac sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) keys.releaseAll();
    const code = belongsToPage(event) ? 0 : translateKey(event);
    if (code === 0) return;
    // The machine hears of a shortcut, but the browser keeps it.
    const isShortcut = (shifts & (Shift.ctrl | Shift.alt)) !== 0 || /^F\d+$/.test(event.key);
    if (!isShortcut) event.preventDefault();
    if (isTakenByIme(event) || (isShortcut && !event.repeat)) keys.tap(code);
    else if (!event.repeat) keys.down(event.code || event.key, code);
  };
  const onUp = (event: KeyboardEvent): void => {
    keys.setShifts(shiftState(event));
    keys.up(event.code || event.key);
  };
  window.addEventListener("keydown", onDown, { signal });
  window.addEventListener("keyup", onUp, { signal });
  for (const name of ["blur", "contextmenu", "visibilitychange"]) {
    window.addEventListener(name, () => keys.releaseAll(), { signal });
  }
}
