/** INT 16h. Functions 10h to 12h also give the keys that came with the 101-key keyboard. */
import { peekOldKey, readOldKey } from "../old-keys.ts";
import type { Pc } from "../pc.ts";
import { type Registers, ZERO } from "../registers.ts";
import type { Services } from "./service.ts";

function report(r: Registers, code: number | undefined): void {
  r.setFlag(ZERO, code === undefined);
  r.ax = code ?? r.ax;
}

function peekAnyKey(r: Registers, { machine }: Pc): void {
  machine.pollKeyboard();
  report(r, machine.keyboard.peek());
}

function shiftState({ machine }: Pc): number {
  machine.poll();
  return machine.keyboard.shifts;
}

export const KEYBOARD_SERVICES: Services = {
  0x00: (r, pc) => (r.ax = readOldKey(pc.machine)),
  0x01: (r, pc) => report(r, peekOldKey(pc.machine)),
  0x02: (r, pc) => (r.al = shiftState(pc)),
  0x05: (r, pc) => (r.al = pc.machine.keyboard.store(r.cx) ? 0 : 1),
  0x10: (r, pc) => (r.ax = pc.machine.readKey()),
  0x11: peekAnyKey,
  0x12: (r, pc) => (r.ax = shiftState(pc)),
};
