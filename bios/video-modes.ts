/** The video modes that the card has, as the BIOS sets them up. */

/**
 * How the processor finds the picture in memory.
 *
 *   text    B800:0000  a character and an attribute for each cell
 *   planar  A000:0000  a byte is eight pixels, in each of four planes
 *   linear  A000:0000  a byte is a pixel
 */
export type Layout = "text" | "planar" | "linear";

export type CellHeight = 8 | 14 | 16;

export interface VideoMode {
  /** The BIOS's number for the mode. */
  readonly number: number;
  readonly layout: Layout;
  readonly graphics: boolean;
  /** The picture's size in pixels. */
  readonly width: number;
  readonly height: number;
  /** Bits in a colour number. */
  readonly depth: 4 | 8;
  readonly columns: number;
  readonly rows: number;
  readonly cellHeight: CellHeight;
  /** From one page to the next, in the processor's addresses. */
  readonly pageBytes: number;
}

export { FRAME_BYTES, MAX_FRAME_PIXELS, MAX_HEIGHT, MAX_WIDTH } from "./frame-size.ts";

/** A text page is a whole number of these. */
const TEXT_PAGE_UNIT = 0x800;

/** The mode with a font of another height, and as many rows as then fit. */
export function withCellHeight(mode: VideoMode, cellHeight: CellHeight): VideoMode {
  const rows = Math.floor(mode.height / cellHeight);
  const textBytes = Math.ceil((2 * mode.columns * rows) / TEXT_PAGE_UNIT) * TEXT_PAGE_UNIT;
  return { ...mode, cellHeight, rows, pageBytes: mode.graphics ? mode.pageBytes : textBytes };
}

function textMode(number: number, columns: number): VideoMode {
  const picture = { layout: "text", graphics: false, width: 640, height: 400, depth: 4 } as const;
  return { number, ...picture, columns, rows: 25, cellHeight: 16, pageBytes: (columns / 40) * TEXT_PAGE_UNIT };
}

function planarMode(number: number, width: number, height: number, cellHeight: CellHeight): VideoMode {
  const cells = { columns: width / 8, rows: height / cellHeight, cellHeight };
  const pageBytes = 2 ** Math.ceil(Math.log2((width * height) / 8));
  return { number, layout: "planar", graphics: true, width, height, depth: 4, ...cells, pageBytes };
}

export const COLOUR_TEXT: VideoMode = textMode(3, 80);

const MODES: readonly VideoMode[] = [
  textMode(0, 40),
  textMode(1, 40),
  textMode(2, 80),
  COLOUR_TEXT,
  textMode(7, 80),
  planarMode(0x0d, 320, 200, 8),
  planarMode(0x0e, 640, 200, 8),
  planarMode(0x10, 640, 350, 14),
  planarMode(0x12, 640, 480, 16),
  { ...planarMode(0x13, 320, 200, 8), layout: "linear", depth: 8, pageBytes: 0x10000 },
];

export function findMode(number: number): VideoMode | undefined {
  return MODES.find((mode) => mode.number === number);
}
