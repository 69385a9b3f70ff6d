/** From a browser's key event to the BIOS's word, by the user's own layout. */
import { encodeCharacter } from "../../../../bios/codepage.ts";
import { keyCode, keyOfCharacter, Shift } from "../../../../bios/scancodes.ts";

export type KeyFacts = Pick<
  KeyboardEvent,
  "key" | "code" | "keyCode" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey" | "getModifierState"
>;

const IME_KEY_CODE = 229;

/** An input method has taken the key: the event has no character, and its release may never come. */
export function isTakenByIme(event: KeyFacts): boolean {
  return event.keyCode === IME_KEY_CODE || event.key === "Process";
}

/** Windows reports AltGr as Ctrl with Alt. It, and a Mac's Option, type a character and are no shortcut. */
function typesWithAltGr(event: KeyFacts): boolean {
  if (event.getModifierState("AltGraph")) return true;
  return event.ctrlKey && event.altKey && event.key.length === 1 && !/[a-z0-9]/i.test(event.key);
}

export function shiftState(event: KeyFacts): number {
  const plain = typesWithAltGr(event);
  const held = [
    [event.shiftKey, Shift.left],
    [event.ctrlKey && !plain, Shift.ctrl],
    [event.altKey && !plain, Shift.alt],
    [event.getModifierState("ScrollLock"), Shift.scrollLock],
    [event.getModifierState("NumLock"), Shift.numLock],
    [event.getModifierState("CapsLock"), Shift.capsLock],
  ] as const;
  return held.reduce((state, [isOn, bit]) => (isOn ? state | bit : state), 0);
}

/** The word for a key press, or 0 if it has none. */
export function translateKey(event: KeyFacts): number {
  const { key, code } = event;
  const shifts = shiftState(event);
  const chord = shifts & (Shift.ctrl | Shift.alt);
  if (event.metaKey || key === "Dead") return 0;
  if (isTakenByIme(event) || key === "Unidentified") return keyCode(code, shifts);
  // A named key, such as an arrow, goes by its name, which is right for the keypad and for remapped keys too.
  if (key.length > 1) return keyCode(key, shifts);
  if (code.startsWith("Numpad")) return keyCode(code, chord | Shift.numLock);
  const us = keyOfCharacter(key);
  if (us) return chord ? keyCode(us.key, shifts) : us.code;
  // A letter that the PC does not have, such as a Cyrillic one, counts as the key in its place.
  return encodeCharacter(key, 437)?.[0] ?? keyCode(code, shifts);
}
