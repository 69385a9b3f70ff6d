/** `bios.h`: the keyboard ring and the tick count. */
import { int } from "./integers.ts";
import { machine } from "./process.ts";

/** INT 16h's old functions pass over the keys that came with the 101-key keyboard, such as F11 and F12. */
const LAST_OLD_SCAN_CODE = 0x84;

function isOldKey(code: number): boolean {
  return code >> 8 <= LAST_OLD_SCAN_CODE;
}

function nextOldKey(): number {
  for (;;) {
    const code = machine().readKey();
    if (isOldKey(code)) return code;
  }
}

function peekOldKey(): number {
  const { keyboard } = machine();
  if (keyboard.empty) machine().pollKeyboard();
  while (!isOldKey(keyboard.peek() ?? 0)) keyboard.take();
  return keyboard.peek() ?? 0;
}

/** 0 waits for a key and takes it, 1 looks at the next one (0 for none), 2 gives the shift state. */
export function bioskey(cmd: number): number {
  if (cmd === 0) return int(nextOldKey());
  if (cmd === 1) return int(peekOldKey());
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
