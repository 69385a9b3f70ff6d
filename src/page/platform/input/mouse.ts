import { DESK_HEIGHT, DESK_WIDTH } from "../../../../bios/mouse.ts";
import type { Command } from "../../../worker/protocol.ts";

/** The left, right and middle buttons have the same bits in a browser as in the mouse driver. */
const THREE_BUTTONS = 7;

/** In a picture wider than the desk, the mouse moves in such parts of the desk's pixel, so that it can reach every one. */
const FINE_STEPS = 4;

/** The pixel that a pointer is over, in a picture of this size that fills the element. */
export function pixelUnder(event: MouseEvent, element: Element, width: number, height: number): [x: number, y: number] {
  const box = element.getBoundingClientRect();
  const scaled = (share: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
  const x = scaled((event.clientX - box.left) / box.width, width);
  const y = scaled((event.clientY - box.top) / box.height, height);
  return [x, y];
}

/** Gives the pointer over a display's element to the machine as its mouse, while `isWanted` says so. */
export function listenToMouse(element: HTMLElement, isWanted: () => boolean, send: (command: Command) => void): void {
  let last = { x: 0, y: 0 };
  const report = (event: PointerEvent): void => {
    // Once a program has taken the mouse, the only pointer is the one in its picture.
    element.style.cursor = isWanted() && element.hasAttribute("data-has-mouse") ? "none" : "";
    if (!isWanted() || !event.isPrimary) return;
    const steps = Number(element.dataset.width) > DESK_WIDTH ? FINE_STEPS : 1;
    const [x, y] = pixelUnder(event, element, steps * DESK_WIDTH, steps * DESK_HEIGHT).map((place) => place / steps);
    last = { x, y };
    if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
    send({ type: "mouse", x, y, buttons: event.buttons & THREE_BUTTONS });
  };
  for (const name of ["pointermove", "pointerdown", "pointerup"] as const) element.addEventListener(name, report);
  // When the browser takes a touch for itself, it says nothing of where the finger was.
  element.addEventListener("pointercancel", (event) => {
    if (isWanted() && event.isPrimary) send({ type: "mouse", ...last, buttons: 0 });
  });
  element.addEventListener("contextmenu", (event) => {
    if (isWanted()) event.preventDefault();
  });
}
