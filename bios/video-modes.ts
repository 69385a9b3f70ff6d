/** The video modes that the card has, as the BIOS sets them up. */

/**
 * How the processor finds the picture in memory.
 *
 *   text    B800:0000  a character and an attribute for each cell
 *   planar  A000:0000  a byte is eight pixels, in each of four planes
 *   linear  A000:0000  a pixel is one, two or four bytes
 */
export type Layout = "text" | "planar" | "linear";

export type CellHeight = 8 | 14 | 16;

/** The sizes, in bits, of a pixel that holds its own red, green and blue. */
export type DirectDepth = 15 | 16 | 32;

export interface VideoMode {
  /** The BIOS's number for the mode. */
  readonly number: number;
  readonly layout: Layout;
  readonly graphics: boolean;
  /** Whether it is one of the SVGA's, whose picture needs more than one bank. */
  readonly isVesa: boolean;
  /** The picture's size in pixels. */
  readonly width: number;
  readonly height: number;
  /** Bits in a pixel. */
  readonly depth: 4 | 8 | DirectDepth;
  readonly columns: number;
  readonly rows: number;
  readonly cellHeight: CellHeight;
  /** From one page to the next, in the processor's addresses. */
  readonly pageBytes: number;
}

/** The processor sees this much of the graphics memory at a time. */
export const BANK_BYTES = 0x10000;

/** A text page is a whole number of these. */
const TEXT_PAGE_UNIT = 0x800;

/** The mode with a font of another height, and as many rows as then fit. */
export function withCellHeight(mode: VideoMode, cellHeight: CellHeight): VideoMode {
  const rows = Math.floor(mode.height / cellHeight);
  const textBytes = Math.ceil((2 * mode.columns * rows) / TEXT_PAGE_UNIT) * TEXT_PAGE_UNIT;
  return { ...mode, cellHeight, rows, pageBytes: mode.graphics ? mode.pageBytes : textBytes };
}

function textMode(number: number, columns: number): VideoMode {
  const picture = { layout: "text", graphics: false, isVesa: false, width: 640, height: 400, depth: 4 } as const;
  return { number, ...picture, columns, rows: 25, cellHeight: 16, pageBytes: (columns / 40) * TEXT_PAGE_UNIT };
}

function planarMode(number: number, width: number, height: number, cellHeight: CellHeight): VideoMode {
  const cells = { columns: width / 8, rows: height / cellHeight, cellHeight };
  const pageBytes = 2 ** Math.ceil(Math.log2((width * height) / 8));
  return { number, layout: "planar", graphics: true, isVesa: false, width, height, depth: 4, ...cells, pageBytes };
}

function vesaMode(number: number, width: number, height: number, depth: VideoMode["depth"]): VideoMode {
  const cellHeight = height === 200 ? 8 : 16;
  const picture = withCellHeight(planarMode(number, width, height, cellHeight), cellHeight);
  return { ...picture, layout: depth === 4 ? "planar" : "linear", isVesa: true, depth, pageBytes: BANK_BYTES };
}

/** Of a graphics mode. The card keeps a pixel of the planes in a byte. */
export function bytesAPixel({ depth }: VideoMode): number {
  return (depth + 7) >> 3;
}

export const COLOUR_TEXT: VideoMode = textMode(3, 80);

export const MODES: readonly VideoMode[] = [
  textMode(0, 40),
  textMode(1, 40),
  textMode(2, 80),
  COLOUR_TEXT,
  textMode(7, 80),
  planarMode(0x0d, 320, 200, 8),
  planarMode(0x0e, 640, 200, 8),
  planarMode(0x10, 640, 350, 14),
  planarMode(0x12, 640, 480, 16),
  { ...planarMode(0x13, 320, 200, 8), layout: "linear", depth: 8, pageBytes: BANK_BYTES },
  vesaMode(0x6a, 800, 600, 4),
  vesaMode(0x100, 640, 400, 8),
  vesaMode(0x101, 640, 480, 8),
  vesaMode(0x102, 800, 600, 4),
  vesaMode(0x103, 800, 600, 8),
  vesaMode(0x104, 1024, 768, 4),
  vesaMode(0x105, 1024, 768, 8),
  vesaMode(0x106, 1280, 1024, 4),
  vesaMode(0x107, 1280, 1024, 8),
  vesaMode(0x10d, 320, 200, 15),
  vesaMode(0x10e, 320, 200, 16),
  vesaMode(0x10f, 320, 200, 32),
  vesaMode(0x110, 640, 480, 15),
  vesaMode(0x111, 640, 480, 16),
  vesaMode(0x112, 640, 480, 32),
  vesaMode(0x113, 800, 600, 15),
  vesaMode(0x114, 800, 600, 16),
  vesaMode(0x115, 800, 600, 32),
  vesaMode(0x116, 1024, 768, 15),
  vesaMode(0x117, 1024, 768, 16),
];

export function findMode(number: number): VideoMode | undefined {
  return MODES.find((mode) => mode.number === number);
}
