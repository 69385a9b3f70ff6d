/**
 * The keyboard BIOS's translation table: from a key and the shift state to the word that goes into the ring.
 * Keys are named by their place on a US keyboard, with the names of the UI Events standard.
 */

import { Shift } from "./key-signals.ts";

export { Shift };

/** A key's codes: alone, with Shift, with Ctrl, with Alt. Zero where the BIOS gives nothing. */
type Forms = readonly [plain: number, shifted: number, ctrl: number, alt: number];

/** The rows of character keys: the first key's scan code, then each key's character without and with Shift. */
const ROWS: readonly (readonly [number, string, string])[] = [
  [0x02, "1234567890-=", "!@#$%^&*()_+"],
  [0x10, "qwertyuiop[]", "QWERTYUIOP{}"],
  [0x1e, "asdfghjkl;'`", 'ASDFGHJKL:"~'],
  [0x2b, "\\zxcvbnm,./", "|ZXCVBNM<>?"],
];

const PUNCTUATION_NAMES: Readonly<Record<string, string>> = {
  "-": "Minus",
  "=": "Equal",
  "[": "BracketLeft",
  "]": "BracketRight",
  ";": "Semicolon",
  "'": "Quote",
  "`": "Backquote",
  "\\": "Backslash",
  ",": "Comma",
  ".": "Period",
  "/": "Slash",
};

const CTRL_SYMBOLS: Readonly<Record<string, number>> = { 2: 0, 6: 0x1e, "-": 0x1f, "[": 0x1b, "\\": 0x1c, "]": 0x1d };

/** The keypad: its key's name, the grey key that does the same, scan code, digit, and scan code under Ctrl. */
const KEYPAD: readonly (readonly [string, string, number, string, number])[] = [
  ["7", "Home", 0x47, "7", 0x77],
  ["8", "ArrowUp", 0x48, "8", 0x8d],
  ["9", "PageUp", 0x49, "9", 0x84],
  ["4", "ArrowLeft", 0x4b, "4", 0x73],
  ["5", "Clear", 0x4c, "5", 0x8f],
  ["6", "ArrowRight", 0x4d, "6", 0x74],
  ["1", "End", 0x4f, "1", 0x75],
  ["2", "ArrowDown", 0x50, "2", 0x91],
  ["3", "PageDown", 0x51, "3", 0x76],
  ["0", "Insert", 0x52, "0", 0x92],
  ["Decimal", "Delete", 0x53, ".", 0x93],
];

const TABLE = new Map<string, Forms>([
  ["Escape", [0x011b, 0x011b, 0x011b, 0x0100]],
  ["Backspace", [0x0e08, 0x0e08, 0x0e7f, 0x0e00]],
  ["Tab", [0x0f09, 0x0f00, 0x9400, 0xa500]],
  ["Enter", [0x1c0d, 0x1c0d, 0x1c0a, 0x1c00]],
  ["Space", [0x3920, 0x3920, 0x3920, 0x3920]],
  ["F11", [0x8500, 0x8700, 0x8900, 0x8b00]],
  ["F12", [0x8600, 0x8800, 0x8a00, 0x8c00]],
  ["NumpadEnter", [0x1c0d, 0x1c0d, 0x1c0a, 0xa600]],
  ["NumpadDivide", [0x352f, 0x352f, 0x9500, 0xa400]],
  ["NumpadMultiply", [0x372a, 0x372a, 0x9600, 0x3700]],
  ["NumpadSubtract", [0x4a2d, 0x4a2d, 0x8e00, 0x4a00]],
  ["NumpadAdd", [0x4e2b, 0x4e2b, 0x9000, 0x4e00]],
]);

/** The key that types each character, and the word that it gives. */
const CHARACTERS = new Map<string, { key: string; code: number }>([[" ", { key: "Space", code: 0x3920 }]]);
const NUM_LOCKED = new Set<string>();

function word(scan: number, ascii: number): number {
  return (scan << 8) | ascii;
}

function addCharacterKey(scan: number, plain: string, shifted: string): void {
  const isLetter = plain >= "a" && plain <= "z";
  const key = isLetter ? `Key${shifted}` : (PUNCTUATION_NAMES[plain] ?? `Digit${plain}`);
  const control = isLetter ? plain.charCodeAt(0) & 0x1f : CTRL_SYMBOLS[plain];
  const alone = word(scan, plain.charCodeAt(0));
  const withShift = word(scan, shifted.charCodeAt(0));
  // Under Alt the row of digits has scan codes of its own, from 78h.
  const withAlt = word(scan < 0x10 ? scan + 0x76 : scan, 0);
  TABLE.set(key, [alone, withShift, control === undefined ? 0 : word(scan, control), withAlt]);
  CHARACTERS.set(plain, { key, code: alone }).set(shifted, { key, code: withShift });
}

for (const [first, plain, shifted] of ROWS) {
  for (let at = 0; at < plain.length; at++) addCharacterKey(first + at, plain[at], shifted[at]);
}
for (let n = 0; n < 10; n++) {
  TABLE.set(`F${n + 1}`, [word(0x3b + n, 0), word(0x54 + n, 0), word(0x5e + n, 0), word(0x68 + n, 0)]);
}
for (const [name, grey, scan, digit, ctrl] of KEYPAD) {
  TABLE.set(grey, [word(scan, 0), word(scan, 0), word(ctrl, 0), word(scan + 0x50, 0)]);
  TABLE.set(`Numpad${name}`, [word(scan, 0), word(scan, digit.charCodeAt(0)), word(ctrl, 0), 0]);
  NUM_LOCKED.add(`Numpad${name}`);
}

/** The bit of the lock that turns a key, if any does. */
function lockOf(key: string): number {
  if (NUM_LOCKED.has(key)) return Shift.numLock;
  return key.startsWith("Key") ? Shift.capsLock : 0;
}

/** The word for a key under a shift state, or 0 if the BIOS has none. */
export function keyCode(key: string, shifts = 0): number {
  const forms = TABLE.get(key);
  if (!forms) return 0;
  const [plain, shifted, withCtrl, withAlt] = forms;
  if (shifts & Shift.alt) return withAlt;
  if (shifts & Shift.ctrl) return withCtrl;
  const isShifted = (shifts & (Shift.left | Shift.right)) !== 0;
  const isLocked = (shifts & lockOf(key)) !== 0;
  // Shift undoes a lock.
  return isShifted === isLocked ? plain : shifted;
}

/** The US key that types an ASCII character, and the word that it then gives. */
export function keyOfCharacter(character: string): { key: string; code: number } | undefined {
  return CHARACTERS.get(character);
}
