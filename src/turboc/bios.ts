/** `bios.h`: the keyboard ring and the tick count. */
import { CTRL_BREAK } from "../../bios/keyboard.ts";
import { peekOldKey, readOldKey } from "../../bios/old-keys.ts";
import { int } from "./integers.ts";
import { machine } from "./process.ts";

/** Ctrl+Break's word is 0, which would read as no key. */
function nextKey(): number {
  const code = peekOldKey(machine());
  return code === CTRL_BREAK ? -1 : int(code ?? 0);
}

/** 0 waits for a key and takes it, 1 looks at the next one (0 for none), 2 gives the shift state. */
export function bioskey(cmd: number): number {
  if (cmd === 0) return int(readOldKey(machine()));
  if (cmd === 1) return nextKey();
  machine().poll();
  return machine().keyboard.shifts;
}

/** 0 reads the count of ticks since midnight, 18.2 a second; 1 sets it. */
export function biostime(cmd: number, newtime = 0): number {
  const { clock } = machine();
  if (cmd === 1) clock.ticks = newtime;
  else machine().poll();
  return clock.ticks;
}
