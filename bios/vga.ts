/**
 * The VGA card.
 *
 *   pixels ── colour number (0–15) ──▶ registers ── DAC index ──▶ dac ── 6-bit r, g, b ──▶ monitor
 *   cells ─── character generator ───┘
 *
 * pixels  one byte a pixel, 640 a row; four pages of 480 rows, whatever the mode
 * cells   [character, attribute] a cell, row by row, as at B800:0000
 * dac     [red, green, blue] for each of 256 entries
 */
export const SCREEN_WIDTH = 640;
export const MAX_SCREEN_HEIGHT = 480;

export interface VideoMode {
  /** The BIOS's number for the mode. */
  readonly number: number;
  readonly graphics: boolean;
  /** Scan lines. */
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  readonly cellHeight: 8 | 14 | 16;
}

const PAGES = 4;
const PAGE_SIZE = SCREEN_WIDTH * MAX_SCREEN_HEIGHT;

function textMode(number: number, columns: number): VideoMode {
  return { number, graphics: false, height: 400, columns, rows: 25, cellHeight: 16 };
}

function graphicsMode(number: number, height: number, cellHeight: 8 | 14 | 16): VideoMode {
  const rows = height / cellHeight;
  return { number, graphics: true, height, columns: 80, rows, cellHeight };
}

const COLOUR_TEXT = textMode(3, 80);
const MODES: readonly VideoMode[] = [
  textMode(0, 40),
  textMode(1, 40),
  textMode(2, 80),
  COLOUR_TEXT,
  textMode(7, 80),
  graphicsMode(0x0e, 200, 8),
  graphicsMode(0x10, 350, 14),
  graphicsMode(0x12, 480, 16),
];

const EGA_REGISTERS: readonly number[] = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];
const CGA_REGISTERS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23];

/** The palette registers as the BIOS leaves them after setting a mode. */
export function defaultRegisters(mode: VideoMode): readonly number[] {
  return mode.height === 200 ? CGA_REGISTERS : EGA_REGISTERS;
}

/** An EGA monitor reads six bits as rgbRGB: a third and two thirds of full brightness. */
function egaLevel(index: number, bit: number): number {
  return ((index >> bit) & 1) * 42 + ((index >> (bit + 3)) & 1) * 21;
}

/** A 200-line monitor has one intensity bit, and darkens dull yellow to brown. */
function cgaLevel(index: number, bit: number): number {
  if ((index & 0x17) === 6 && bit === 1) return 21;
  return ((index >> bit) & 1) * 42 + ((index >> 4) & 1) * 21;
}

export class Vga {
  readonly pixels: Uint8Array = new Uint8Array(PAGES * PAGE_SIZE);
  readonly cells: Uint8Array = new Uint8Array(80 * 25 * 2);
  readonly registers: Uint8Array = new Uint8Array(16);
  readonly dac: Uint8Array = new Uint8Array(256 * 3);
  mode: VideoMode = COLOUR_TEXT;
  visualPage = 0;
  column = 0;
  row = 0;
  cursorVisible = true;
  /** Set by whatever may have changed the picture; cleared by whoever shows it. */
  dirty = true;
  /** A debugger hears here of every box of pixels that is drawn, even in the colour that it has already. */
  onPaint: ((left: number, top: number, right: number, bottom: number) => void) | undefined = undefined;

  constructor() {
    this.setMode(COLOUR_TEXT.number);
  }

  /** Clears the screen and resets the palette. A mode that the card lacks is ignored, as by INT 10h. */
  setMode(number: number): void {
    const mode = MODES.find((candidate) => candidate.number === number);
    if (!mode) return;
    this.mode = mode;
    this.visualPage = this.column = this.row = 0;
    this.cursorVisible = this.dirty = true;
    this.pixels.fill(0);
    this.onPaint?.(0, 0, SCREEN_WIDTH - 1, MAX_SCREEN_HEIGHT - 1);
    new Uint16Array(this.cells.buffer).fill(0x0720);
    this.registers.set(defaultRegisters(mode));
    const level = mode.height === 200 ? cgaLevel : egaLevel;
    for (let index = 0; index < 64; index++) this.setDac(index, level(index, 2), level(index, 1), level(index, 0));
  }

  setRegister(colour: number, dacIndex: number): void {
    this.registers[colour] = dacIndex & 63;
    this.dirty = true;
  }

  setDac(index: number, red: number, green: number, blue: number): void {
    this.dac.set([red & 63, green & 63, blue & 63], (index & 255) * 3);
    this.dirty = true;
  }

  /** The pixels of one page, as a view of video memory. Page numbers wrap. */
  page(number: number): Uint8Array {
    const start = (number & (PAGES - 1)) * PAGE_SIZE;
    return this.pixels.subarray(start, start + PAGE_SIZE);
  }

  /** What the monitor shows for each colour number: 16 × [red, green, blue], widened to eight bits. */
  palette(): Uint8Array {
    return Uint8Array.from({ length: 48 }, (_, at) => {
      const level = this.dac[this.registers[Math.floor(at / 3)] * 3 + (at % 3)];
      return (level << 2) | (level >> 4);
    });
  }
}
