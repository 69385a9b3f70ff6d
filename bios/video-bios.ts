/** What the video BIOS remembers between calls: a cursor for each page, and how modes are to be set. */
import { loadDefaultColours } from "./default-colours.ts";
import { high, low, pair } from "./registers.ts";
import { moveCursor } from "./teletype.ts";
import { hex, UnsupportedVideo } from "./unsupported.ts";
import type { Vga } from "./vga.ts";
import { findMode, withCellHeight } from "./video-modes.ts";

export const PAGES = 8;
/** Added to a mode's number, it keeps what is in video memory. */
export const KEEP_MEMORY = 0x80;
export const FIRST_VESA_MODE = 0x100;

/** In a cursor's shape. */
const HIDDEN = 0x2000;
const SHAPE_LINES = 0x1f1f;
const LAST_VGA_MODE = 0x13;
const FIRST_VESA_ALIAS = 0x68;

/** The card that a mode belongs to, if ours lacks it. */
function cardOf(number: number): string {
  if (number > LAST_VGA_MODE) return "SVGA";
  if (number <= 6) return "CGA";
  if (number <= 0x0c) return "PCjr";
  return number === 0x0f ? "EGA" : "MCGA";
}

export class VideoBios {
  /** Of the text modes, from the next mode set on. */
  textScanLines: 200 | 350 | 400 = 400;
  keptMemory = false;
  readonly #vga: Vga;
  /** Row over column. That of the page on the screen is in the card instead. */
  readonly #cursors = new Uint16Array(PAGES);

  constructor(vga: Vga) {
    this.#vga = vga;
  }

  /** The card has been set to a mode, by this BIOS or by a library. */
  reset(): void {
    const vga = this.#vga;
    this.#cursors.fill(0);
    this.keptMemory = false;
    if (vga.mode.layout === "linear") loadDefaultColours(vga);
    if (!vga.mode.graphics && this.textScanLines !== 400) {
      vga.mode = withCellHeight({ ...vga.mode, height: this.textScanLines }, this.textScanLines === 350 ? 14 : 8);
    }
  }

  setMode(request: number): void {
    const number = request & ~KEEP_MEMORY;
    if (!findMode(number)) throw new UnsupportedVideo(`${cardOf(number)} ${hex(number)}`);
    this.#vga.setMode(number, number !== request);
    this.keptMemory = number !== request;
  }

  /** The number that INT 10h 0Fh and the data area give. It is a byte, so the VESA modes count on from 68h. */
  get modeNumber(): number {
    const { number } = this.#vga.mode;
    return number >= FIRST_VESA_MODE ? number - FIRST_VESA_MODE + FIRST_VESA_ALIAS : number;
  }

  get cursorShape(): number {
    const { cursorShape, cursorVisible } = this.#vga;
    const hiddenByItsLines = high(cursorShape) > low(cursorShape);
    return cursorVisible || hiddenByItsLines ? cursorShape : cursorShape | HIDDEN;
  }

  set cursorShape(shape: number) {
    const vga = this.#vga;
    vga.cursorShape = shape & SHAPE_LINES;
    vga.cursorVisible = !(shape & HIDDEN) && high(vga.cursorShape) <= low(vga.cursorShape);
    vga.dirty = true;
  }

  cursor(page: number): number {
    const vga = this.#vga;
    return this.pageNumber(page) === vga.visualPage ? pair(vga.row, vga.column) : this.#cursors[this.pageNumber(page)];
  }

  setCursor(page: number, place: number): void {
    if (this.pageNumber(page) === this.#vga.visualPage) moveCursor(this.#vga, low(place), high(place));
    else this.#cursors[this.pageNumber(page)] = place;
  }

  showPage(page: number): void {
    const vga = this.#vga;
    const place = this.cursor(page);
    this.#cursors[vga.visualPage] = pair(vga.row, vga.column);
    vga.showPage(this.pageNumber(page));
    moveCursor(vga, low(place), high(place));
  }

  /** Has `work`, which acts on the page that is shown, act on another. */
  onPage<Result>(page: number, work: () => Result): Result {
    const vga = this.#vga;
    const { visualPage } = vga;
    if (this.pageNumber(page) === visualPage) return work();
    this.showPage(page);
    const result = work();
    this.showPage(visualPage);
    return result;
  }

  /** Many programs leave rubbish where the page's number goes, so a page that the mode lacks stands for the one shown. */
  pageNumber(page: number): number {
    const { graphics, pageBytes } = this.#vga.mode;
    const pages = graphics ? Math.min(0x10000 / pageBytes, 4) : PAGES;
    return page < pages ? page : this.#vga.visualPage;
  }
}
