/** Gamepads. This is loaded when one is connected, and they are polled only while one is. */
import { keyCode } from "../../../../bios/scancodes.ts";
import type { KeySender } from "./key-sender.ts";
import { Pad } from "./pad-buttons.ts";

/** The name of the key that a button stands for now, and whether it repeats. */
type KeyForButton = (button: number) => { key: string; repeats?: boolean } | undefined;

const STICK_THRESHOLD = 0.6;

/** Each pad's axes as they were first seen. */
const restingAxes = new Map<string, readonly number[]>();

/** In another layout than the standard, an axis may be a trigger or a throttle, which rests at one end. */
function tilt(pad: Gamepad, axis: number): number {
  const name = `${pad.index} ${pad.id}`;
  const resting = restingAxes.get(name) ?? [...pad.axes];
  restingAxes.set(name, resting);
  const isStick = pad.mapping === "standard" || Math.abs(resting[axis]) < STICK_THRESHOLD;
  return isStick ? pad.axes[axis] : 0;
}

function pressedButtons(pad: Gamepad): number[] {
  const pressed: number[] = [];
  const x = tilt(pad, 0);
  const y = tilt(pad, 1);
  if (Math.abs(x) > STICK_THRESHOLD) pressed.push(x < 0 ? Pad.left : Pad.right);
  if (Math.abs(y) > STICK_THRESHOLD) pressed.push(y < 0 ? Pad.up : Pad.down);
  // Only in the standard layout are the higher buttons the cross.
  const buttons = pad.mapping === "standard" ? pad.buttons : pad.buttons.slice(0, Pad.up);
  for (const [number, button] of buttons.entries()) {
    if (button.pressed) pressed.push(number);
  }
  return pressed;
}

let isPolling = false;

export function pollGamepads(keys: KeySender, keyFor: KeyForButton): void {
  let held = new Set<number>();
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const pressed = new Set(pads.flatMap(pressedButtons));
    for (const button of held) {
      if (!pressed.has(button)) keys.up(`pad ${button}`);
    }
    for (const button of pressed) {
      const control = held.has(button) ? undefined : keyFor(button);
      if (control) keys.down(`pad ${button}`, keyCode(control.key), control.repeats === true);
    }
    held = pressed;
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  if (!isPolling) poll();
}
