/** The shapes that the menu and the windows are built from. */
import {
  bar,
  DARKGRAY,
  floodfill,
  HORIZ_DIR,
  LIGHTGRAY,
  line,
  outtextxy,
  pieslice,
  SMALL_FONT,
  SOLID_FILL,
  setbkcolor,
  setcolor,
  setfillstyle,
  settextstyle,
  textwidth,
  WHITE,
} from "../../turboc/graphics.ts";

export const CENTRE = 320;

/** Sets the colour of both outlines and fills. */
export function paintIn(color: number): void {
  setcolor(color);
  setfillstyle(SOLID_FILL, color);
}

export function writeIn(color: number, font: number, size: number): void {
  setcolor(color);
  settextstyle(font, HORIZ_DIR, size);
}

export function centred(x: number, y: number, text: string): void {
  outtextxy(x - Math.floor(textwidth(text) / 2), y, text);
}

/** A button: a bar with a round cap at each end. */
export function button(left: number, top: number, width: number, color: number): void {
  const radius = 15;
  paintIn(color);
  bar(left, top, left + width, top + 2 * radius);
  pieslice(left, top + radius, 90, 270, radius);
  pieslice(left + width, top + radius, 0, 360, radius);
}

export function okButton(top: number): void {
  button(290, top, 60, LIGHTGRAY);
  writeIn(WHITE, SMALL_FONT, 6);
  centred(CENTRE, top + 5, "OK");
}

/** A window in the middle of a cleared screen: four lines and four corners, flooded from within. */
export function roundedWindow(top: number, bottom: number, radius: number): void {
  const left = 119;
  const right = 519;
  setbkcolor(LIGHTGRAY);
  paintIn(DARKGRAY);
  line(left + radius, top, right - radius, top);
  line(left + radius, bottom, right - radius, bottom);
  line(left, top + radius, left, bottom - radius);
  line(right, top + radius, right, bottom - radius);
  pieslice(left + radius, top + radius, 90, 180, radius);
  pieslice(right - radius, top + radius, 0, 90, radius);
  pieslice(right - radius, bottom - radius, 0, 360, radius);
  pieslice(left + radius, bottom - radius, 180, 270, radius);
  floodfill(319, 239, DARKGRAY);
}
