/** What each key means. */
import { bioskey } from "../../turboc/bios.ts";
import { getch, kbhit } from "../../turboc/conio.ts";
import { quirk } from "./quirks.ts";

export type Key = "up" | "down" | "left" | "right" | "space" | "escape" | "yes" | "no" | "other";

/** `bioskey` gives a whole key: its scan code over its ASCII code. */
const WHOLE_KEYS: ReadonlyMap<number, Key> = new Map([
  [0x4800, "up"],
  [0x5000, "down"],
  [0x4b00, "left"],
  [0x4d00, "right"],
  [0x3920, "space"],
  [0x011b, "escape"],
  [0x1579, "yes"],
  [0x1559, "yes"],
  [0x316e, "no"],
  [0x314e, "no"],
]);

/** `getch` gives an arrow as 0 and then its scan code. The arrows' codes are also those of H, P, K and M. */
const BYTES: ReadonlyMap<number, Key> = new Map([
  [0x48, "up"],
  [0x50, "down"],
  [0x4b, "left"],
  [0x4d, "right"],
  [0x20, "space"],
  [0x1b, "escape"],
]);

export function waitForKey(): Key {
  return WHOLE_KEYS.get(bioskey(0)) ?? "other";
}

/** One look at the keyboard. Undefined if no key is waiting. */
export function look(): Key | undefined {
  if (!quirk("arrows-late")) return bioskey(1) ? waitForKey() : undefined;
  // As written, a look takes one byte, so an arrow's 0 uses up a look of its own.
  if (!kbhit()) return undefined;
  return BYTES.get(getch()) ?? "other";
}
