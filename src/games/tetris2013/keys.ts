/** What each key means. `getch` gives a key such as an arrow as 0 and then its scan code. */
import { getch, getche } from "../../turboc/conio.ts";
import { quirk } from "./quirks.ts";

export type Key = "up" | "down" | "left" | "right" | "pause" | "enter" | "escape" | "other";

const CHARACTERS: Readonly<Record<string, Key>> = {
  w: "up",
  s: "down",
  a: "left",
  d: "right",
  q: "pause",
  "\r": "enter",
  "\x1b": "escape",
};

const SCAN_CODES: Readonly<Record<number, Key>> = { 72: "up", 80: "down", 75: "left", 77: "right" };

function meaning(ch: number): Key {
  // As written, the 0 is passed over, so a scan code and a letter look alike: 72 is both Up and H, 81 Page Down and Q.
  if (quirk("letters-as-arrows")) {
    if (ch in SCAN_CODES) return SCAN_CODES[ch];
  } else if (ch === 0) {
    const scanCode = getch();
    return SCAN_CODES[scanCode] ?? "other";
  }
  return CHARACTERS[String.fromCharCode(ch).toLowerCase()] ?? "other";
}

export function readKey(): Key {
  return meaning(getche());
}

/** Waits for one of these keys, and throws the others away. */
export function waitFor(...wanted: readonly Key[]): Key {
  let key: Key;
  do {
    key = meaning(getch());
  } while (!wanted.includes(key));
  return key;
}
