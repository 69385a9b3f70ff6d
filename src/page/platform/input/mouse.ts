import type { Command } from "../../../worker/protocol.ts";

/** The pixel of a picture, `height` rows high, that a pointer is over. */
export function pixelUnder(event: MouseEvent, element: Element, height = 480): [x: number, y: number] {
  const box = element.getBoundingClientRect();
  const scaled = (share: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
  return [scaled((event.clientX - box.left) / box.width, 640), scaled((event.clientY - box.top) / box.height, height)];
}

/** Gives the pointer to the machine as its mouse, while `isWanted` says so. */
export function listenToMouse(element: HTMLElement, isWanted: () => boolean, send: (command: Command) => void): void {
  const report = (event: PointerEvent): void => {
    if (!isWanted()) return;
    const [x, y] = pixelUnder(event, element);
    if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
    send({ type: "mouse", x, y, buttons: event.buttons & 7 });
  };
  for (const name of ["pointermove", "pointerdown", "pointerup"] as const) element.addEventListener(name, report);
  element.addEventListener("contextmenu", (event) => isWanted() && event.preventDefault());
}
