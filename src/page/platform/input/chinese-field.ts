/**
 * An input method works only in a text field. So while a program in code page 936 is reading a line, or the user has
 * asked for it, a field on the screen takes the screen's focus. It shows only the syllables that are being composed.
 * At other times the keys go straight to the program, so that WASD works with an input method on.
 */
import { type Pair, say } from "../language.ts";
import { chineseInput } from "./chinese.ts";
import type { KeySender } from "./key-sender.ts";
import { SCREEN } from "./keyboard.ts";
import "./chinese-field.css";

const LABEL: Pair = ["The program's input", "程序的输入"];

function isWanted(): boolean {
  const { isPossible, isReadingLine, isChosen } = chineseInput.value;
  // A touch screen has its Keyboard button, and the focus would raise the keyboard unasked.
  return isPossible && (isReadingLine || isChosen) && !matchMedia("(pointer: coarse)").matches;
}

/** Only finished text is typed. Keys that the input method leaves alone reach the program as from the screen. */
function createField(keys: KeySender): HTMLTextAreaElement {
  const field = Object.assign(document.createElement("textarea"), {
    className: "chinese-field",
    rows: 1,
    tabIndex: -1,
  });
  field.toggleAttribute("data-device-keyboard");
  field.addEventListener("compositionstart", () => field.classList.add("composing"));
  field.addEventListener("compositionend", ({ data }) => {
    keys.type(data);
    field.value = "";
    field.classList.remove("composing");
  });
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType.includes("Composition")) return;
    event.preventDefault();
    keys.type(event.data ?? "");
  });
  return field;
}

export function listenToInputMethod(keys: KeySender): void {
  const field = createField(keys);
  const moveFocus = (): void => {
    const focused = document.activeElement;
    if (!isWanted()) {
      if (focused === field) field.parentElement?.focus({ preventScroll: true });
      field.remove();
    } else if (focused?.matches(SCREEN)) {
      field.ariaLabel = say(LABEL);
      focused.append(field);
      field.focus({ preventScroll: true });
    }
  };
  // Shift+Tab would lead to the screen, and so back to the field.
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Tab" || isComposing) return;
    document.removeEventListener("focusin", moveFocus);
    field.parentElement?.focus({ preventScroll: true });
    document.addEventListener("focusin", moveFocus);
  });
  document.addEventListener("focusin", moveFocus);
  chineseInput.subscribe(moveFocus);
}
