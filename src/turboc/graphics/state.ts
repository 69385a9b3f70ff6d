/** The graphics library's variables: what the getters report, and the tools that the rasteriser is given. */
import { defaultRegisters, type Vga } from "../../../bios/vga.ts";
import { machine, perProcess } from "../process.ts";
import { type Brush, type Canvas, type Pen, pageOf, SOLID, WIDTH } from "../raster/canvas.ts";
import type { ArcEnds } from "../raster/curves.ts";
import type { Ratio } from "../raster/lettering.ts";
import type { StrokeFont } from "../raster/stroke-font.ts";
import { grError, grOk, LEFT_TEXT, NORM_WIDTH, SOLID_FILL, SOLID_LINE, TOP_TEXT, WHITE } from "./constants.ts";
import type { fillsettingstype, linesettingstype, textsettingstype, viewporttype } from "./structs.ts";

/** What `graphdefaults` resets. */
export class Settings {
  x = 0;
  y = 0;
  color: number = WHITE;
  bkcolor = 0;
  palette: number[];
  viewport: viewporttype;
  line: linesettingstype = { linestyle: SOLID_LINE, upattern: 0, thickness: NORM_WIDTH };
  fill: fillsettingstype = { pattern: SOLID_FILL, color: WHITE };
  userPattern: number[] = new Array(8).fill(0xff);
  text: textsettingstype = { font: 0, direction: 0, charsize: 1, horiz: LEFT_TEXT, vert: TOP_TEXT };
  font: StrokeFont | undefined;
  pen: Pen = { colour: WHITE, pattern: SOLID, thick: false, xor: false };
  brush: Brush = { colour: WHITE, pattern: undefined, empty: false };

  constructor({ mode }: Vga, height: number) {
    this.palette = [...defaultRegisters(mode)];
    this.viewport = { left: 0, top: 0, right: WIDTH - 1, bottom: height - 1, clip: 1 };
  }
}

/** The state of an open driver, from one mode change to the next. */
export class Graphics {
  readonly vga: Vga;
  readonly mode: number;
  readonly canvas: Canvas;
  settings: Settings;
  aspect: Ratio;
  userSize: readonly [along: Ratio, across: Ratio] = [
    [1, 1],
    [1, 1],
  ];
  arcCentre: readonly [x: number, y: number] = [0, 0];
  arcEnds: ArcEnds = [
    [0, 0],
    [0, 0],
  ];

  constructor(vga: Vga, mode: number, height: number, aspect: Ratio) {
    this.vga = vga;
    this.mode = mode;
    this.aspect = aspect;
    this.settings = new Settings(vga, height);
    this.canvas = { vga, ...pageOf(vga, 0), height, clip: this.settings.viewport };
  }

  setViewport(viewport: viewporttype): void {
    const screen = { left: 0, top: 0, right: WIDTH - 1, bottom: this.canvas.height - 1 };
    Object.assign(this.settings, { viewport, x: 0, y: 0 });
    this.canvas.clip = viewport.clip ? viewport : screen;
  }
}

/** What outlives `closegraph`. */
export interface GraphicsSystem {
  open: Graphics | undefined;
  driver: number;
  /** The mode that `initgraph` set. */
  firstMode: number;
  /** The BIOS mode to go back to. */
  textMode: number;
  result: number;
  bufferSize: number;
  /** By font number. Turbo C knows of six more fonts than it came with. */
  fontFiles: string[];
  /** Fonts that the program has registered, by file name. */
  registered: Map<string, StrokeFont>;
  lastFontFile: string;
}

export const system: () => GraphicsSystem = perProcess(() => ({
  open: undefined,
  driver: 0,
  firstMode: 0,
  textMode: 3,
  result: grOk,
  bufferSize: 4096,
  fontFiles: ["", "TRIP", "LITT", "SANS", "GOTH", "SCRI", "SIMP", "TSCR", "LCOM", "EURO", "BOLD"].map(
    (n) => `${n}.CHR`,
  ),
  registered: new Map(),
  lastFontFile: "",
}));

/** The open driver. Without one the program ends, as it does under Turbo C. */
export function graphics(): Graphics {
  const { open } = system();
  if (!open) throw new Error("BGI Error: Graphics not initialized (use 'initgraph')");
  return open;
}

/** The open driver, for a call that changes pixels. */
export function drawing(): Graphics {
  const open = graphics();
  machine().pulse();
  open.vga.dirty = true;
  return open;
}

/** Leaves an error for `graphresult`. */
export function fail(code: number = grError): void {
  system().result = code;
}
