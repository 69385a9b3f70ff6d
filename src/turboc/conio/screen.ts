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
import { UNDERLINE_CURSOR } from "../../../bios/vga.ts";
import { COLOUR_TEXT, type VideoMode } from "../../../bios/video-modes.ts";
import { type IntPointer, int } from "../integers.ts";
import { dosString, format, listArguments, type Printable } from "../io/format.ts";
import { machine, perProcess, rules } from "../process.ts";

export const LASTMODE = -1;
export const BW40 = 0;
export const C40 = 1;
export const BW80 = 2;
export const C80 = 3;
export const MONO = 7;
export const C4350 = 64;
export const BLINK = 128;
export const _NOCURSOR = 0;
export const _SOLIDCURSOR = 1;
export const _NORMALCURSOR = 2;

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

/** What `conio.h` believes of the screen. Only `textmode` tells it of a change: `initgraph` does not. */
interface Video {
  mode: number;
  graphics: boolean;
  columns: number;
  rows: number;
  window: CellBox;
  attribute: number;
}

const USUAL_ROWS = 25;
const TEXT_MODES: readonly number[] = [BW40, C40, BW80, C80, MONO, C4350];
const BRIGHT = 0x08;
const BLOCK_CURSOR = 0x0007;

function wholeScreen({ number, graphics, columns, rows: trueRows }: VideoMode): Video {
  const rows = graphics ? USUAL_ROWS : trueRows;
  const window = { left: 0, top: 0, right: columns - 1, bottom: rows - 1 };
  return { mode: rows > USUAL_ROWS ? C4350 : number, graphics, columns, rows, window, attribute: LIGHT_GRAY_ON_BLACK };
}

const video = perProcess(({ vga }): Video => wholeScreen(vga.mode.graphics ? COLOUR_TEXT : vga.mode));

/** A variable of the library that the program may set. It is 1 at the start. */
function switchedOn(): IntPointer {
  const variable = perProcess((): IntPointer => ({ value: 1 }));
  return {
    get value(): number {
      return variable().value;
    },
    set value(value: number) {
      variable().value = value;
    },
  };
}

/**
 * While this is not 0, characters go straight to text memory, where a graphics mode does not show them. Set it to 0,
 * and they go through the BIOS.
 */
export const directvideo: IntPointer = switchedOn();

/** The rows that the cursor goes down at the window's right edge. With 0, writing in the last corner does not scroll. */
export const _wscroll: IntPointer = switchedOn();

function isHidden(): boolean {
  return machine().vga.mode.graphics && !video().graphics && directvideo.value !== 0;
}

/** The cells between these corners, if they are in order and on the screen. */
export function screenCells(left: number, top: number, right: number, bottom: number): CellBox | undefined {
  const box = { left: int(left) - 1, top: int(top) - 1, right: int(right) - 1, bottom: int(bottom) - 1 };
  const onScreen = box.left >= 0 && box.top >= 0 && box.right < video().columns && box.bottom < video().rows;
  return onScreen && box.left <= box.right && box.top <= box.bottom ? box : undefined;
}

/** The screen is cleared only if the mode changes. Fifty rows are the mode that is there, with a smaller font. */
export function textmode(newmode: number): void {
  const { vga } = machine();
  const asked = int(newmode) < 0 ? video().mode : newmode & 0xff;
  if (!TEXT_MODES.includes(asked) && !rules().textmodeTakesAnyMode) return;
  // Turbo C 2.0 looks only at the mode's number, and so misses a smaller font that the program has loaded.
  const missesFont = !rules().textmodeTakesAnyMode && asked === vga.mode.number && video().mode !== C4350;
  if (asked === C4350) {
    if (vga.mode.number !== C80) vga.setMode(C80);
    vga.setCellHeight(8);
  } else if (!missesFont && asked !== wholeScreen(vga.mode).mode) {
    vga.setMode(asked);
  }
  Object.assign(video(), wholeScreen(missesFont ? { ...vga.mode, rows: USUAL_ROWS } : vga.mode));
}

export function believeRows(rows: number): void {
  video().rows = rows;
}

export function _setcursortype(cur_t: number): void {
  const { vga } = machine();
  vga.cursorVisible = int(cur_t) !== _NOCURSOR;
  vga.cursorShape = int(cur_t) === _SOLIDCURSOR ? BLOCK_CURSOR : UNDERLINE_CURSOR;
  vga.dirty = true;
}

export function window(left: number, top: number, right: number, bottom: number): void {
  const box = screenCells(left, top, right, bottom);
  if (!box) return;
  video().window = box;
  gotoxy(1, 1);
}

export function gotoxy(x: number, y: number): void {
  const { left, top, right, bottom } = video().window;
  // The BIOS takes each in a byte.
  const column = (left + x - 1) & 0xff;
  const row = (top + y - 1) & 0xff;
  if (column >= left && column <= right && row >= top && row <= bottom) moveCursor(machine().vga, column, row);
}

export function wherex(): number {
  return machine().vga.column - video().window.left + 1;
}

export function wherey(): number {
  return machine().vga.row - video().window.top + 1;
}

export function gettextinfo(r: Partial<text_info> = {}): text_info {
  const { mode, columns, rows, window: box, attribute } = video();
  return Object.assign(r, {
    winleft: box.left + 1,
    wintop: box.top + 1,
    winright: box.right + 1,
    winbottom: box.bottom + 1,
    attribute,
    normattr: LIGHT_GRAY_ON_BLACK,
    currmode: mode,
    screenheight: rows,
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
  if (column > box.right) {
    column = box.left;
    row += _wscroll.value;
  }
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
  putBytes(text);
  return text.charCodeAt(text.length - 1) || 0;
}

export function cprintf(pattern: string, ...args: Printable[]): number {
  return putBytes(format(dosString(pattern), listArguments(args)));
}
