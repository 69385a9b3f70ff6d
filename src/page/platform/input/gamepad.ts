/** Gamepads, in the standard layout. They are polled only while one is connected. */
import { keyCode } from "../../../../bios/scancodes.ts";
import type { KeySender } from "./key-sender.ts";

export const Pad = { a: 0, b: 1, x: 2, y: 3, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;

const STICK_THRESHOLD = 0.6;

function pressedButtons(pad: Gamepad): number[] {
  const [x = 0, y = 0] = pad.axes;
  const stick = [-y, y, -x, x].flatMap((tilt, way) => (tilt > STICK_THRESHOLD ? [Pad.up + way] : []));
  return [...stick, ...pad.buttons.flatMap((button, number) => (button.pressed ? [number] : []))];
}

/** `keyFor` gives the name of the key that a button stands for now, and whether it repeats. */
export function listenToGamepads(
  keys: KeySender,
  keyFor: (button: number) => { key: string; repeats?: boolean } | undefined,
): void {
  let held = new Set<number>();
  let polling = false;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const pressed = new Set(pads.flatMap(pressedButtons));
    for (const button of held) if (!pressed.has(button)) keys.up(`pad ${button}`);
    for (const button of pressed) {
      const control = held.has(button) ? undefined : keyFor(button);
      if (control?.repeats) keys.down(`pad ${button}`, keyCode(control.key));
      else if (control) keys.tap(keyCode(control.key));
    }
    held = pressed;
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };
  window.addEventListener("gamepadconnected", () => {
    if (!polling) poll();
  });
}
