/** INT 16h. Functions 10h to 12h also give the keys that came with the 101-key keyboard. */

import { runtime } from "../../src/runtime/runtime.ts";
import { bioskey } from "../../src/turboc/bios.ts";
import { type Registers, type Service, type Services, ZERO } from "./registers.ts";

function look(r: Registers, code: number | undefined): void {
  r.setFlag(ZERO, !code);
  if (code) r.ax = code & 0xffff;
}

function lookAtAnyKey(r: Registers): void {
  const { machine } = runtime();
  machine.pollKeyboard();
  look(r, machine.keyboard.peek());
}

export const KEYBOARD_SERVICES: Services = new Map<number, Service>([
  [0x00, (r) => Object.assign(r, { ax: bioskey(0) & 0xffff })],
  [0x01, (r) => look(r, bioskey(1))],
  [0x02, (r) => r.setAl(bioskey(2))],
  [0x05, (r) => r.setAl(runtime().machine.keyboard.store(r.cx) ? 0 : 1)],
  [0x10, (r) => Object.assign(r, { ax: runtime().machine.readKey() })],
  [0x11, lookAtAnyKey],
  [0x12, (r) => Object.assign(r, { ax: bioskey(2) })],
]);
