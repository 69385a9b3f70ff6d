/** Gives the real keyboard to the machine, except for what belongs to the page's controls or to the browser. */
import { CTRL_BREAK } from "../../../../bios/key-signals.ts";
import { Shift } from "../../../../bios/scancodes.ts";
import type { KeySender } from "./key-sender.ts";
import { isTakenByIme, shiftState, translateKey } from "./translate-key.ts";

/** Marks the text field through which a device's own keyboard types. */
const DEVICE_KEYBOARD = "[data-device-keyboard]";
/** A machine's screen has this role. */
export const SCREEN = "[role=application]";

const CTRL_V = 0x2f16;
const SHIFT_KEYS: Readonly<Record<string, number>> = { ShiftLeft: Shift.left, ShiftRight: Shift.right };

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether what is typed or pasted now is meant for one of the page's own fields. */
function isForField(event: Event): boolean {
  if (document.querySelector("dialog[open]")) return true;
  return isIn(event, "input, select, textarea, [contenteditable]") && !isIn(event, DEVICE_KEYBOARD);
}

function belongsToPage(event: KeyboardEvent): boolean {
  const { target, key } = event;
  // Tab always moves the focus, so the screen is no trap.
  if (key === "Tab" || event.defaultPrevented || isForField(event)) return true;
  // What an input method types into that field arrives as text.
  if (isIn(event, DEVICE_KEYBOARD)) return isTakenByIme(event) || key === "Unidentified";
  if (target instanceof Element && target.matches("[data-scrolls]")) return true;
  return isIn(event, "button, a, summary") && (key === "Enter" || key === " ");
}

/** Under Ctrl, Windows calls the Pause key Cancel. */
function isBreak({ key, ctrlKey, repeat }: KeyboardEvent): boolean {
  return ctrlKey && !repeat && (key === "Pause" || key === "Cancel");
}

function isPaste(code: number, { key, shiftKey }: KeyboardEvent): boolean {
  return code === CTRL_V || (key === "Insert" && shiftKey);
}

/** The machine hears of a shortcut, but the browser keeps it. F1 to F10 are the machine's while it has the focus. */
function isShortcut(event: KeyboardEvent, shifts: number): boolean {
  if (shifts & (Shift.ctrl | Shift.alt)) return true;
  if (/^F([1-9]|10)$/.test(event.key)) return !isIn(event, SCREEN);
  return /^F\d+$/.test(event.key);
}

/** With a `screen`, only the keys that are pressed while it has the focus are heard. */
export function listenToKeyboard(keys: KeySender, signal?: AbortSignal, screen?: HTMLElement): void {
  // An event says that Shift is down, but not which one.
  let sides = 0;
  const noteShifts = (event: KeyboardEvent): number => {
    const side = SHIFT_KEYS[event.code] ?? 0;
    if (!event.shiftKey) sides = 0;
    else if (event.type === "keydown") sides |= side;
    else sides &= ~side;
    const shifts = shiftState(event, sides);
    keys.setShifts(shifts);
    return shifts;
  };
  const onDown = (event: KeyboardEvent): void => {
    const shifts = noteShifts(event);
    // A Mac sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) keys.releaseAll();
    if (isBreak(event) && !isForField(event)) keys.tap(CTRL_BREAK);
    const code = belongsToPage(event) ? 0 : translateKey(event);
    if (code === 0 || isPaste(code, event)) return;
    const source = event.code || event.key;
    if (!isShortcut(event, shifts)) event.preventDefault();
    if (isTakenByIme(event)) keys.downUnsure(source, code, event.repeat);
    else if (!event.repeat) keys.down(source, code);
  };
  const onUp = (event: KeyboardEvent): void => {
    noteShifts(event);
    keys.up(event.code || event.key);
  };
  const target: GlobalEventHandlers = screen ?? window;
  target.addEventListener("keydown", onDown, { signal });
  target.addEventListener("keyup", onUp, { signal });
  screen?.addEventListener("blur", () => keys.releaseAll(), { signal });
  for (const name of ["blur", "contextmenu", "visibilitychange"]) {
    window.addEventListener(name, () => keys.releaseAll(), { signal });
  }
  signal?.addEventListener("abort", () => keys.releaseAll());
}

/** Types what is pasted on the screen. `onLoss` hears how many characters were too many. */
export function listenToPaste(keys: KeySender, onLoss: (count: number) => void): void {
  window.addEventListener("paste", (event) => {
    if (isForField(event)) return;
    event.preventDefault();
    const lost = keys.type(event.clipboardData?.getData("text") ?? "");
    if (lost > 0) onLoss(lost);
  });
}
