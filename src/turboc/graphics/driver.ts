/** `graphics.h`: drivers, modes, pages and errors. */
import { type IntPointer, int, unsigned } from "../integers.ts";
import { machine, rules } from "../process.ts";
import { pageOf } from "../raster/canvas.ts";
import {
  CURRENT_DRIVER,
  DETECT,
  EGA,
  EGA64,
  grError,
  grFileNotFound,
  grInvalidMode,
  grNoInitGraph,
  grNotDetected,
  grOk,
  VGA,
  VGAHI,
} from "./constants.ts";
import { drawing, fail, graphics, requireDriver, Settings, variables } from "./state.ts";

/** By BGI mode number. The aspect is a pixel's width over its height, in ten-thousandths. */
const MODES: readonly { bios: number; height: number; aspect: number; name: string }[] = [
  { bios: 0x0e, height: 200, aspect: 4500, name: "640 x 200 EGA" },
  { bios: 0x10, height: 350, aspect: 7750, name: "640 x 350 EGA" },
  { bios: 0x12, height: 480, aspect: 10000, name: "640 x 480 VGA" },
];

/** By driver number: its lowest and its highest mode. */
const LOWEST_MODES: readonly number[] = [-1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0];
const HIGHEST_MODES: readonly number[] = [-1, 4, 5, 1, 1, 3, 1, 0, 5, 2, 0];
const DRIVER_FILES: readonly string[] = ",CGA,CGA,EGAVGA,EGAVGA,EGAVGA,IBM8514,HERC,ATT,EGAVGA,PC3270".split(",");

/** Page numbers wrap. */
const LAST_PAGE = 3;

function enterMode(mode: number): void {
  const state = variables();
  const { height, aspect } = MODES[rules().setgraphmodeKeepsSize ? state.firstMode : mode];
  state.vga.setMode(MODES[mode].bios);
  state.mode = mode;
  state.aspect = [aspect, 10000];
  state.open(state.vga.mode.width, height);
}

/** What `initgraph` makes of a driver and a mode. */
function verdictOn(driver: number, mode: number): number {
  if (driver < 0) return grNotDetected;
  if (![EGA, EGA64, VGA].includes(driver)) return grFileNotFound;
  return MODES[mode] ? grOk : grInvalidMode;
}

function pointerTo(argument: IntPointer | number): IntPointer {
  return typeof argument === "number" ? { value: argument } : argument;
}

export function detectgraph(graphdriver: IntPointer, graphmode: IntPointer): void {
  graphdriver.value = VGA;
  graphmode.value = VGAHI;
}

/** The driver is built in, so the path is never read. A plain number may stand for either pointer. */
export function initgraph(graphdriver: IntPointer | number, graphmode: IntPointer | number, _path?: string): void {
  const driver = pointerTo(graphdriver);
  const mode = pointerTo(graphmode);
  const state = variables();
  // Both may point to one variable, which then ends up holding the mode.
  state.driver = int(driver.value) || VGA;
  if (int(driver.value) === DETECT) detectgraph(driver, mode);
  state.result = verdictOn(state.driver, int(mode.value));
  if (state.result !== grOk) {
    if (state.result === grFileNotFound) machine().host.lacks?.(`BGI driver ${getdrivername() || state.driver}`);
    state.phase = "closed";
    driver.value = state.result;
    return;
  }
  const before = state.vga.mode;
  if (!before.graphics) state.textMode = before.number;
  state.firstMode = int(mode.value);
  state.highestMode = HIGHEST_MODES[state.driver];
  enterMode(state.firstMode);
}

export function closegraph(): void {
  const state = variables();
  if (state.phase === "closed") fail(grNoInitGraph);
  restorecrtmode();
  state.phase = "closed";
  state.driver = DETECT;
  state.aspect = [1, 1];
}

export function restorecrtmode(): void {
  const state = variables();
  if (state.phase !== "open") return;
  state.vga.setMode(state.textMode);
  state.phase = "suspended";
}

export function setgraphmode(mode: number): void {
  const state = variables();
  if (unsigned(mode) > state.highestMode) {
    fail(grInvalidMode);
    return;
  }
  if (state.phase === "closed") requireDriver();
  enterMode(unsigned(mode));
}

export function getgraphmode(): number {
  const state = variables();
  if (state.phase !== "closed") return state.mode;
  fail(grNoInitGraph);
  return grNoInitGraph;
}

export function getmaxmode(): number {
  return graphics().highestMode;
}

export function getmoderange(graphdriver: number, lomode: IntPointer, himode: IntPointer): void {
  const driver = int(graphdriver) === CURRENT_DRIVER ? graphics().driver : int(graphdriver);
  lomode.value = LOWEST_MODES[driver] ?? -1;
  himode.value = HIGHEST_MODES[driver] ?? -1;
}

export function getmodename(mode: number): string {
  return MODES[int(mode)]?.name ?? "";
}

export function getdrivername(): string {
  return DRIVER_FILES[variables().driver] ?? "";
}

export function getmaxx(): number {
  return variables().screen.right;
}

export function getmaxy(): number {
  return variables().screen.bottom;
}

/** Resets every setting but the aspect ratio and the pages. */
export function graphdefaults(): void {
  const open = drawing();
  open.settings = new Settings(open.vga, open.screen);
  open.setViewport(open.settings.viewport);
  open.vga.registers.set(open.settings.palette);
}

export function setactivepage(page: number): void {
  const { canvas, vga } = graphics();
  // A program may have set a mode of its own behind the driver's back.
  if (vga.mode.layout !== "linear") Object.assign(canvas, pageOf(vga, page & LAST_PAGE));
}

export function setvisualpage(page: number): void {
  drawing().vga.visualPage = page & LAST_PAGE;
}

/** The size limits the points of a polygon. A flood here needs no buffer. */
export function setgraphbufsize(bufsize: number): number {
  const state = variables();
  const previous = state.bufferSize;
  if (state.phase !== "closed") fail();
  else state.bufferSize = unsigned(bufsize);
  return previous;
}

/** Succeeds, since the driver is built in. */
export function registerbgidriver(_driver?: unknown): number {
  return grOk;
}

export function registerfarbgidriver(driver?: unknown): number {
  return registerbgidriver(driver);
}

/** A driver is 8086 code, which this machine cannot run. */
export function installuserdriver(name: string, _detect?: unknown): number {
  machine().host.lacks?.(`BGI driver ${name}`);
  fail();
  return grError;
}

export function graphresult(): number {
  const { result } = variables();
  variables().result = grOk;
  return result;
}

export function grapherrormsg(errorcode: number): string {
  const driver = `${getdrivername()}.BGI`;
  const font = variables().lastFontFile;
  const messages = [
    "No error",
    "(BGI) graphics not installed",
    "Graphics hardware not detected",
    `Device driver file not found (${driver})`,
    `Invalid device driver file (${driver})`,
    "Not enough memory to load driver",
    "Out of memory in scan fill",
    "Out of memory in flood fill",
    `Font file not found (${font})`,
    "Not enough memory to load font",
    "Invalid graphics mode for selected driver",
    "Graphics error",
    "Graphics I/O error",
    `Invalid font file (${font})`,
    "Invalid font number",
    undefined,
    "Invalid Printer Initialize",
    "Printer Module Not Linked",
    "Invalid File Version Number",
  ];
  return messages[0 - int(errorcode)] ?? `Graphics error (${unsigned(errorcode)})`;
}
