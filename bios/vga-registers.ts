/** The VGA's registers as the BIOS leaves them after setting a mode. Programs read one, change a bit and write it back. */
import type { VideoMode } from "./video-modes.ts";

export interface RegisterValues {
  /** Port 3CCh. */
  readonly miscellaneous: number;
  readonly sequencer: readonly number[];
  readonly controller: readonly number[];
  /** From index 10h on, after the palette. */
  readonly attributes: readonly number[];
  readonly crt: readonly number[];
}

/** The CRT controller's first six registers time a scan line, of 40 characters or of 80. */
function horizontalTiming({ columns, layout }: VideoMode): number[] {
  const isText = layout === "text";
  if (columns === 40 && layout !== "linear") return [0x2d, 0x27, 0x28, 0x90, 0x2b, isText ? 0xa0 : 0x80];
  return isText ? [0x5f, 0x4f, 0x50, 0x82, 0x55, 0x81] : [0x5f, 0x4f, 0x50, 0x82, 0x54, 0x80];
}

interface VerticalTiming {
  miscellaneous: number;
  /** The CRT controller's registers 06h–07h, 10h–12h and 15h–16h. */
  total: number[];
  retrace: number[];
  blanking: number[];
}

const LINES_350: VerticalTiming = {
  miscellaneous: 0xa3,
  total: [0xbf, 0x1f],
  retrace: [0x83, 0x85, 0x5d],
  blanking: [0x63, 0xba],
};
/** A picture of 200 lines has each scanned twice. */
const LINES_400: VerticalTiming = {
  miscellaneous: 0x63,
  total: [0xbf, 0x1f],
  retrace: [0x9c, 0x8e, 0x8f],
  blanking: [0x96, 0xb9],
};
const LINES_480: VerticalTiming = {
  miscellaneous: 0xe3,
  total: [0x0b, 0x3e],
  retrace: [0xea, 0x8c, 0xdf],
  blanking: [0xe7, 0x04],
};

/** In the miscellaneous register: the faster clock, for characters nine dots wide. */
const TEXT_CLOCK = 0x04;
/** In the sequencer's clocking register. */
const HALF_CLOCK = 0x08;

function verticalTiming({ height }: VideoMode): VerticalTiming {
  if (height >= 480) return LINES_480;
  return height === 350 ? LINES_350 : LINES_400;
}

/** The CRT controller's register 09h says how many scan lines a row of memory fills. */
export function rowHeight({ layout, height, cellHeight }: VideoMode): number {
  if (layout === "text") return 0x40 | (cellHeight - 1);
  if (layout === "linear") return 0x41;
  return height === 200 ? 0xc0 : 0x40;
}

function underlinePlace({ layout, height }: VideoMode): number {
  if (layout === "text") return 0x1f;
  if (layout === "linear") return 0x40;
  return height === 350 ? 0x0f : 0;
}

/** The cursor's and the start's registers, 0Ah–0Fh, are left at 0: the card answers for those from what it shows. */
function crtValues(mode: VideoMode): number[] {
  const { total, retrace, blanking } = verticalTiming(mode);
  const wordsARow = mode.layout === "linear" ? 40 : mode.columns / 2;
  const control = mode.layout === "planar" ? 0xe3 : 0xa3;
  const first = [...horizontalTiming(mode), ...total, 0, rowHeight(mode)];
  return [...first, 0, 0, 0, 0, 0, 0, ...retrace, wordsARow, underlinePlace(mode), ...blanking, control, 0xff];
}

export function registersFor(mode: VideoMode): RegisterValues {
  const { miscellaneous } = verticalTiming(mode);
  const clock = mode.columns === 40 ? HALF_CLOCK : 0;
  const crt = crtValues(mode);
  switch (mode.layout) {
    case "text":
      return {
        miscellaneous: miscellaneous | TEXT_CLOCK,
        sequencer: [0, clock, 0x03, 0, 0x07],
        controller: [0, 0, 0, 0, 0, 0x10, 0x0e, 0x0f, 0xff],
        attributes: [0x0c, 0, 0x0f, 0x08, 0],
        crt,
      };
    case "planar":
      return {
        miscellaneous,
        sequencer: [0, clock | 1, 0x0f, 0, 0x02],
        controller: [0, 0, 0, 0, 0, 0, 0x05, 0x0f, 0xff],
        attributes: [0x01, 0, 0x0f, 0, 0],
        crt,
      };
    case "linear":
      return {
        miscellaneous,
        sequencer: [0, 1, 0x0f, 0, 0x0e],
        controller: [0, 0, 0, 0, 0, 0x40, 0x05, 0x0f, 0xff],
        attributes: [0x41, 0, 0x0f, 0, 0],
        crt,
      };
  }
}
