/** `conio.h`: the text window, its colours, and what is written in it. Coordinates count from 1. */
import {
  BACKSPACE,
  BELL,
  CARRIAGE_RETURN,
  type CellBox,
  LIGHT_GRAY_ON_BLACK,
  LINE_FEED,
  moveCursor,
  ringBell,
  scroll,
  writeCharacter,
} from "../../../bios/teletype.ts";
import { type IntPointer, int } from "../integers.ts";
import { dosString, format, listArguments, type Printable } from "../io/format.ts";
import { machine, perProcess } from "../process.ts";

export const LASTMODE = -1;
export const BW40 = 0;
export const C40 = 1;
export const BW80 = 2;
export const C80 = 3;
export const MONO = 7;
export const BLINK = 128;

export interface text_info {
  winleft: number;
  wintop: number;
  winright: number;
  winbottom: number;
  attribute: number;
  normattr: number;
  currmode: number;
  screenheight: number;
  screenwidth: number;
  curx: number;
  cury: number;
}

interface Video {
  mode: number;
  columns: number;
  window: CellBox;
  attribute: number;
}

/** `conio.h` believes in 25 rows, even in a graphics mode that has 30. */
const ROWS = 25;
const BRIGHT = 0x08;

function wholeScreen(mode: number): Video {
  const columns = mode === BW40 || mode === C40 ? 40 : 80;
  const window = { left: 0, top: 0, right: columns - 1, bottom: ROWS - 1 };
  return { mode, columns, window, attribute: LIGHT_GRAY_ON_BLACK };
}

const video = perProcess(({ vga }): Video => wholeScreen(vga.mode.graphics ? C80 : vga.mode.number));

const direct = perProcess((): IntPointer => ({ value: 1 }));

/**
 * While this is not 0, characters go straight to text memory, where a graphics mode does not show them. Set it to 0,
 * and they go through the BIOS.
 */
export const directvideo: IntPointer = {
  get value(): number {
    return direct().value;
  },
  set value(value: number) {
    direct().value = value;
  },
};

function isHidden(): boolean {
  return machine().vga.mode.graphics && directvideo.value !== 0;
}

/** The cells between these corners, if they are in order and on the screen. */
export function screenCells(left: number, top: number, right: number, bottom: number): CellBox | undefined {
  const box = { left: int(left) - 1, top: int(top) - 1, right: int(right) - 1, bottom: int(bottom) - 1 };
  const onScreen = box.left >= 0 && box.top >= 0 && box.right < video().columns && box.bottom < ROWS;
  return onScreen && box.left <= box.right && box.top <= box.bottom ? box : undefined;
}

export function textmode(newmode: number): void {
  const asked = int(newmode) === LASTMODE ? video().mode : int(newmode);
  const mode = [BW40, C40, BW80, MONO].includes(asked) ? asked : C80;
  if (machine().vga.mode.number !== mode) machine().vga.setMode(mode);
  Object.assign(video(), wholeScreen(mode));
}

export function window(left: number, top: number, right: number, bottom: number): void {
  const box = screenCells(left, top, right, bottom);
  if (!box) return;
  video().window = box;
  gotoxy(1, 1);
}

export function gotoxy(x: number, y: number): void {
  const { left, top, right, bottom } = video().window;
  const [column, row] = [(left + x - 1) & 0xff, (top + y - 1) & 0xff];
  if (column >= left && column <= right && row >= top && row <= bottom) moveCursor(machine().vga, column, row);
}

export function wherex(): number {
  return machine().vga.column - video().window.left + 1;
}

export function wherey(): number {
  return machine().vga.row - video().window.top + 1;
}

export function gettextinfo(r: Partial<text_info> = {}): text_info {
  const { mode, columns, window: box, attribute } = video();
  return Object.assign(r, {
    winleft: box.left + 1,
    wintop: box.top + 1,
    winright: box.right + 1,
    winbottom: box.bottom + 1,
    attribute,
    normattr: LIGHT_GRAY_ON_BLACK,
    currmode: mode,
    screenheight: ROWS,
    screenwidth: columns,
    curx: wherex() & 0xff,
    cury: wherey() & 0xff,
  });
}

export function textattr(newattr: number): void {
  video().attribute = newattr & 0xff;
}

export function textcolor(newcolor: number): void {
  textattr((video().attribute & 0x70) | (newcolor & 0x8f));
}

export function textbackground(newcolor: number): void {
  textattr((video().attribute & 0x8f) | ((newcolor << 4) & 0x70));
}

export function highvideo(): void {
  textattr(video().attribute | BRIGHT);
}

export function lowvideo(): void {
  textattr(video().attribute & ~BRIGHT);
}

export function normvideo(): void {
  textattr(LIGHT_GRAY_ON_BLACK);
}

/** Clearing always goes through the BIOS, so `clrscr` in a graphics mode paints the window in the text colour. */
function scrollPart(part: Partial<CellBox>, lines: number): void {
  if (lines !== 0 && isHidden()) return;
  scroll(machine().vga, { ...video().window, ...part }, lines, video().attribute);
}

export function clrscr(): void {
  scrollPart({}, 0);
  gotoxy(1, 1);
}

export function clreol(): void {
  const { column, row } = machine().vga;
  scrollPart({ left: column, top: row, bottom: row }, 0);
}

export function delline(): void {
  scrollPart({ top: machine().vga.row }, 1);
}

export function insline(): void {
  scrollPart({ top: machine().vga.row }, -1);
}

/** Wraps and scrolls within the window. A line feed only moves down, and a tab is a character like any other. */
export function putch(c: number): number {
  const pc = machine();
  const { window: box, attribute } = video();
  const byte = c & 0xff;
  let { column, row } = pc.vga;
  if (byte === BELL) ringBell(pc);
  else if (byte === BACKSPACE) column -= column > box.left ? 1 : 0;
  else if (byte === CARRIAGE_RETURN) column = box.left;
  else if (byte === LINE_FEED) row++;
  else {
    if (!isHidden()) writeCharacter(pc, byte, attribute);
    column++;
  }
  if (column > box.right) [column, row] = [box.left, row + 1];
  if (row > box.bottom) {
    scrollPart({}, 1);
    row--;
  }
  moveCursor(pc.vga, column, row);
  return byte;
}

/** Writes a string of bytes, NULs and all. Gives their number. */
export function putBytes(text: string): number {
  for (let at = 0; at < text.length; at++) putch(text.charCodeAt(at));
  return text.length;
}

/** Gives the last character written. */
export function cputs(str: string): number {
  const text = dosString(str);
  return text.charCodeAt(putBytes(text) - 1) || 0;
}

export function cprintf(pattern: string, ...args: Printable[]): number {
  return putBytes(format(dosString(pattern), listArguments(args)));
}
