/** The graphics library's variables: what the getters report, and the tools that the rasteriser is given. */
import { defaultRegisters, type Vga } from "../../../bios/vga.ts";
import { int } from "../integers.ts";
import { Exit, machine, perProcess } from "../process.ts";
import { type Box, type Brush, type Canvas, type Pen, type Point, pageOf, SOLID } from "../raster/canvas.ts";
import type { ArcEnds } from "../raster/curves.ts";
import type { Ratio } from "../raster/lettering.ts";
import type { StrokeFont } from "../raster/stroke-font.ts";
import { grError, grNoScanMem, grOk, LEFT_TEXT, NORM_WIDTH, SOLID_FILL, SOLID_LINE, TOP_TEXT } from "./constants.ts";
import { type Device, type DeviceMode, EGAVGA } from "./device.ts";
import type { fillsettingstype, linesettingstype, textsettingstype, viewporttype } from "./structs.ts";

const CENTRE: Point = [0, 0];
const ONE_TO_ONE: Ratio = [1, 1];
const STROKE_FONTS: readonly string[] = [
  "TRIP",
  "LITT",
  "SANS",
  "GOTH",
  "SCRI",
  "SIMP",
  "TSCR",
  "LCOM",
  "EURO",
  "BOLD",
];

/** A point of a polygon takes this much of the driver's buffer, which also holds two marks of the same size. */
const POINT_BYTES = 6;
const BUFFER_MARKS = 2;

/** What `graphdefaults` resets. */
export class Settings {
  x = 0;
  y = 0;
  /** On the screen, where an arc, a text or `bar3d` has left the driver. `lineto` starts there, and not at x, y. */
  strayed: Point | undefined;
  color: number;
  bkcolor = 0;
  palette: number[];
  viewport: viewporttype;
  line: linesettingstype = { linestyle: SOLID_LINE, upattern: 0, thickness: NORM_WIDTH };
  fill: fillsettingstype;
  userPattern: number[] = new Array(8).fill(0xff);
  text: textsettingstype = { font: 0, direction: 0, charsize: 1, horiz: LEFT_TEXT, vert: TOP_TEXT };
  font: StrokeFont | undefined;
  /** The 8×8 font's magnification, which `setusercharsize` leaves as it is. */
  dot = 1;
  pen: Pen;
  brush: Brush;

  constructor({ vga: { mode }, screen, device, directColours }: Graphics) {
    const highest = int(2 ** device.depth - 1);
    this.color = highest & 0xff;
    this.fill = { pattern: SOLID_FILL, color: highest };
    this.pen = { colour: directColours?.pen ?? this.color, pattern: SOLID, thick: false, xor: false };
    this.brush = { colour: directColours?.brush ?? this.color, pattern: undefined, empty: false };
    this.palette = [...defaultRegisters(mode)];
    this.viewport = { ...screen, clip: 1 };
  }
}

export interface UserDriver {
  device: Device;
  /** Gives the mode to use, or a negative number if the driver does not fit the card. */
  detect: (() => number) | undefined;
}

/** What a colour is for. `pixel` is that of `putpixel`, and the border of a flood. */
export type ColourUse = "pen" | "brush" | "pixel";

export class Graphics {
  readonly vga: Vga;
  /** `initgraph` opens the driver, `restorecrtmode` suspends it until `setgraphmode`, and `closegraph` closes it. */
  phase: "closed" | "open" | "suspended" = "closed";
  driver = 0;
  device: Device = EGAVGA;
  readonly userDrivers: UserDriver[] = [];
  /** The library hands a driver only a byte of a colour. So a driver of direct colour ignores that, and keeps these. */
  directColours: Record<ColourUse, number> | undefined;
  mode = 0;
  /** The mode that `initgraph` set. */
  firstMode: Pick<DeviceMode, "height" | "aspect"> = { height: 0, aspect: 0 };
  highestMode = 0;
  /** The BIOS mode to go back to. */
  textMode = 3;
  /** A single pixel before the first `initgraph`, so that `getmaxx` gives 0. */
  screen: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  canvas: Canvas;
  settings: Settings;
  aspect: Ratio = ONE_TO_ONE;
  userSize: { along: Ratio; across: Ratio } = { along: ONE_TO_ONE, across: ONE_TO_ONE };
  arcCentre: Point = CENTRE;
  arcEnds: ArcEnds = [CENTRE, CENTRE];
  result: number = grOk;
  bufferSize = 4096;
  /** By font number. Turbo C 2.0 knows all ten names, though it came with four of the files. */
  readonly fontFiles: string[] = ["", ...STROKE_FONTS].map((name) => `${name}.CHR`);
  /** Fonts that the program has registered, by file name. */
  readonly registered: Map<string, StrokeFont> = new Map();
  lastFontFile = "";

  constructor(vga: Vga) {
    this.vga = vga;
    this.canvas = this.#firstPage();
    this.settings = new Settings(this);
  }

  /** Starts afresh on the first page of a screen of this size. */
  open(width: number, height: number): void {
    this.phase = "open";
    this.screen = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
    this.canvas = this.#firstPage();
    this.settings = new Settings(this);
  }

  /** The pixel that the driver writes when it is given this colour. */
  pixelFor(use: ColourUse, color: number): number {
    return this.directColours?.[use] ?? color & ((1 << this.device.depth) - 1);
  }

  /** Changes nothing but in a driver of direct colour. */
  setDirectColour(use: ColourUse, pixel: number): void {
    const { directColours, settings } = this;
    if (!directColours) return;
    directColours[use] = pixel;
    settings.pen.colour = directColours.pen;
    if (!settings.brush.empty) settings.brush.colour = directColours.brush;
  }

  setViewport(viewport: viewporttype): void {
    Object.assign(this.settings, { viewport, x: 0, y: 0, strayed: undefined });
    this.canvas.clip = viewport.clip ? viewport : this.screen;
  }

  #firstPage(): Canvas {
    const { vga, screen, device } = this;
    const size = { width: screen.right + 1, height: screen.bottom + 1 };
    return { vga, ...pageOf(vga, 0), ...size, clip: screen, habits: device.habits };
  }
}

/** The variables, for a call that needs no driver. They outlive `closegraph`. */
export const variables: () => Graphics = perProcess(({ vga }) => new Graphics(vga));

/** Without an open driver, Turbo C says so and ends the program. */
export function requireDriver(): void {
  const { phase } = variables();
  if (phase === "open") return;
  const complaint = phase === "closed" ? "Graphics not initialized (use 'initgraph')" : "Not in graphics mode";
  machine().console.write(`\r\nBGI Error: ${complaint}\r\n\n`);
  throw new Exit(1);
}

/** The variables, for a call that goes to the driver. */
export function graphics(): Graphics {
  const state = variables();
  if (state.phase !== "open") requireDriver();
  return state;
}

/** The same, for a call that changes pixels. */
export function drawing(): Graphics {
  const open = graphics();
  machine().pulse();
  open.vga.dirty = true;
  return open;
}

/** Leaves an error for `graphresult`. */
export function fail(code: number = grError): void {
  variables().result = code;
}

/** Whether the driver's buffer has room for a polygon. If not, that is the error, and the polygon is not drawn. */
export function checkRoom(points: number): boolean {
  const fits = (points + BUFFER_MARKS) * POINT_BYTES <= variables().bufferSize;
  if (!fits) fail(grNoScanMem);
  return fits;
}
