/** `graphics.h`: the drawing colour, line and fill styles, viewport, aspect ratio and current position. */

import { type IntPointer, int, unsigned } from "../integers.ts";
import { SOLID } from "../raster/canvas.ts";
import { EMPTY_FILL, THICK_WIDTH, USER_FILL, USERBIT_LINE } from "./constants.ts";
import { getmaxx, getmaxy } from "./driver.ts";
import { getmaxcolor } from "./palette.ts";
import { fail, graphics, variables } from "./state.ts";
import type { fillsettingstype, linesettingstype, viewporttype } from "./structs.ts";

const LINE_PATTERNS: readonly number[] = [SOLID, 0xcccc, 0xfc78, 0xf8f8];

/** By fill style. The empty and the solid style need no pattern. */
const FILL_PATTERNS: readonly (readonly number[] | undefined)[] = [
  undefined,
  undefined,
  [0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00],
  [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80],
  [0xe0, 0xc1, 0x83, 0x07, 0x0e, 0x1c, 0x38, 0x70],
  [0xf0, 0x78, 0x3c, 0x1e, 0x0f, 0x87, 0xc3, 0xe1],
  [0xa5, 0xd2, 0x69, 0xb4, 0x5a, 0x2d, 0x96, 0x4b],
  [0xff, 0x88, 0x88, 0x88, 0xff, 0x88, 0x88, 0x88],
  [0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81],
  [0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33],
  [0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00],
  [0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00],
];

export function setcolor(color: number): void {
  const open = graphics();
  open.settings.color = color & 0xff;
  open.settings.pen.colour = open.pixelFor("pen", color);
}

export function getcolor(): number {
  return variables().settings.color;
}

export function setlinestyle(linestyle: number, upattern: number, thickness: number): void {
  const { settings } = graphics();
  const line = { linestyle: unsigned(linestyle), upattern: unsigned(upattern), thickness: unsigned(thickness) };
  if (line.linestyle > USERBIT_LINE || line.thickness > THICK_WIDTH) {
    fail();
    return;
  }
  settings.line = line;
  settings.pen.pattern = LINE_PATTERNS[line.linestyle] ?? line.upattern;
  settings.pen.thick = line.thickness === THICK_WIDTH;
}

export function getlinesettings(lineinfo: Partial<linesettingstype> = {}): linesettingstype {
  return Object.assign(lineinfo, variables().settings.line);
}

export function setwritemode(mode: number): void {
  graphics().settings.pen.xor = (mode & 1) === 1;
}

export function setfillstyle(pattern: number, color: number): void {
  const { settings } = graphics();
  const style = unsigned(pattern);
  if (style >= USER_FILL) {
    fail();
    return;
  }
  const { fill, brush } = settings;
  fill.pattern = style;
  fill.color = int(color);
  brush.empty = style === EMPTY_FILL;
  brush.colour = brush.empty ? 0 : graphics().pixelFor("brush", color);
  brush.pattern = FILL_PATTERNS[style];
}

export function setfillpattern(upattern: ArrayLike<number>, color: number): void {
  const { settings } = graphics();
  if (unsigned(color) > unsigned(getmaxcolor())) {
    fail();
    return;
  }
  settings.userPattern = Array.from({ length: 8 }, (_, row) => upattern[row] & 0xff);
  settings.fill = { pattern: USER_FILL, color: int(color) };
  settings.brush = { colour: graphics().pixelFor("brush", color), pattern: settings.userPattern, empty: false };
}

export function getfillsettings(fillinfo: Partial<fillsettingstype> = {}): fillsettingstype {
  return Object.assign(fillinfo, variables().settings.fill);
}

export function getfillpattern(pattern: number[] | Uint8Array): void {
  Object.assign(pattern, variables().settings.userPattern);
}

export function setviewport(left: number, top: number, right: number, bottom: number, clip: number): void {
  const view = { left: int(left), top: int(top), right: int(right), bottom: int(bottom), clip: int(clip) };
  const onScreen = view.left >= 0 && view.top >= 0 && view.right <= getmaxx() && view.bottom <= getmaxy();
  if (onScreen && view.left <= view.right && view.top <= view.bottom) graphics().setViewport(view);
  else fail();
}

export function getviewsettings(viewport: Partial<viewporttype> = {}): viewporttype {
  return Object.assign(viewport, variables().settings.viewport);
}

export function setaspectratio(xasp: number, yasp: number): void {
  variables().aspect = [int(xasp), int(yasp)];
}

export function getaspectratio(xasp: IntPointer, yasp: IntPointer): void {
  const [x, y] = variables().aspect;
  xasp.value = x;
  yasp.value = y;
}

export function moveto(x: number, y: number): void {
  const { settings } = graphics();
  settings.x = int(x);
  settings.y = int(y);
  settings.strayed = undefined;
}

export function moverel(dx: number, dy: number): void {
  moveto(getx() + int(dx), gety() + int(dy));
}

export function getx(): number {
  return variables().settings.x;
}

export function gety(): number {
  return variables().settings.y;
}
