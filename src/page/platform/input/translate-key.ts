/** From a browser's key event to the BIOS's word, by the user's own layout. */
import { byteIn437 } from "../../../../bios/codepage-437.ts";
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

/** AltGr, which Windows reports as Ctrl with Alt, and a Mac's Option key can type a character, and are then no chord. */
function typesWithAlt(event: KeyFacts): boolean {
  const { key, altKey, ctrlKey } = event;
  if (event.getModifierState("AltGraph")) return true;
  if (!altKey || key.length > 1 || /[a-z0-9 ]/i.test(key)) return false;
  // Alt with - or = is a chord that a PC's programs use.
  return ctrlKey || (keyOfCharacter(key) !== undefined && !"-=".includes(key));
}

/** `sides` has the bits of the Shift keys that are known to be down. */
export function shiftState(event: KeyFacts, sides = 0): number {
  const isChord = !typesWithAlt(event);
  let state = 0;
  if (event.shiftKey) state |= sides || Shift.left;
  if (event.ctrlKey && isChord) state |= Shift.ctrl;
  if (event.altKey && isChord) state |= Shift.alt;
  if (event.getModifierState("ScrollLock")) state |= Shift.scrollLock;
  if (event.getModifierState("NumLock")) state |= Shift.numLock;
  if (event.getModifierState("CapsLock")) state |= Shift.capsLock;
  return state;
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
  // A Mac calls Option+X "≈", and a Cyrillic letter is not on the PC at all. Each counts as the key in its place.
  if (chord) return keyCode(code, shifts);
  return byteIn437(key) ?? keyCode(code, shifts);
}
