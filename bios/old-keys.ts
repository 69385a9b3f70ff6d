/** The keyboard BIOS's first functions, which pass over the keys that came with the 101-key keyboard, such as F11. */
import type { Machine } from "./machine.ts";

const LAST_OLD_SCAN_CODE = 0x84;

function isOldKey(code: number): boolean {
  return code >> 8 <= LAST_OLD_SCAN_CODE;
}

export function readOldKey(machine: Machine): number {
  for (;;) {
    const code = machine.readKey();
    if (isOldKey(code)) return code;
  }
}

export function peekOldKey(machine: Machine): number | undefined {
  const { keyboard } = machine;
  if (keyboard.empty) machine.pollKeyboard();
  else machine.pollIfEveryCallDoes();
  while (!isOldKey(keyboard.peek() ?? 0)) keyboard.take();
  return keyboard.peek();
}
