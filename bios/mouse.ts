/** The mouse on the desk. It says where it is and which buttons are down; the driver makes the rest of that. */
import type { Frame } from "./scan-out.ts";

/** The mouse's place is given in the pixels of a screen of this size, whatever the video mode. */
export const DESK_WIDTH = 640;
export const DESK_HEIGHT = 480;

export interface MouseListener {
  /** The mouse has moved, or a button has changed. */
  changed(): void;
  /** Whether the program has a function of its own called for that. */
  readonly hasHandler: boolean;
  /** Gives the frame that `scan` makes, with the pointer in it. */
  withPointer(scan: () => Frame): Frame;
}

export class Mouse {
  x = DESK_WIDTH / 2;
  y = DESK_HEIGHT / 2;
  /** Bit 0 is the left button, bit 1 the right and bit 2 the middle. */
  buttons = 0;
  /** False until someone has touched the mouse. A run without one shows no pointer. */
  isTouched = false;
  /** How often programs have asked where it is, or what its buttons did. */
  looks = 0;
  /** There is one from a program's first call of INT 33h to its end. */
  driver: MouseListener | undefined;

  set(x: number, y: number, buttons: number): void {
    this.x = x;
    this.y = y;
    this.buttons = buttons;
    this.isTouched = true;
    this.driver?.changed();
  }
}
