/** `graphics.h`: drivers, modes, pages and errors. */
import { type IntPointer, int, unsigned } from "../integers.ts";
import { machine } from "../process.ts";
import { pageOf, WIDTH } from "../raster/canvas.ts";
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
import { drawing, fail, Graphics, graphics, Settings, system } from "./state.ts";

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

/** Turbo C 2.0 takes the screen's height and aspect from `initgraph`'s mode, and keeps them through `setgraphmode`. */
function enterMode(mode: number): void {
  const { vga } = machine();
  const { height, aspect } = MODES[system().firstMode];
  vga.setMode(MODES[mode].bios);
  system().open = new Graphics(vga, mode, height, [aspect, 10000]);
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
  const [driver, mode, state] = [pointerTo(graphdriver), pointerTo(graphmode), system()];
  if (int(driver.value) === DETECT) detectgraph(driver, mode);
  state.driver = int(driver.value);
  if (![EGA, EGA64, VGA].includes(state.driver)) state.result = state.driver < 0 ? grNotDetected : grFileNotFound;
  else state.result = MODES[int(mode.value)] ? grOk : grInvalidMode;
  if (state.result !== grOk) {
    driver.value = state.result;
    return;
  }
  const before = machine().vga.mode;
  if (!before.graphics) state.textMode = before.number;
  state.firstMode = int(mode.value);
  enterMode(state.firstMode);
}

export function closegraph(): void {
  if (!system().open) {
    fail(grNoInitGraph);
    return;
  }
  restorecrtmode();
  system().open = undefined;
}

export function restorecrtmode(): void {
  machine().vga.setMode(system().textMode);
}

export function setgraphmode(mode: number): void {
  if (unsigned(mode) > getmaxmode()) fail(grInvalidMode);
  else enterMode(unsigned(mode));
}

export function getgraphmode(): number {
  const { open } = system();
  if (!open) fail(grNoInitGraph);
  return open?.mode ?? grNoInitGraph;
}

export function getmaxmode(): number {
  graphics();
  return HIGHEST_MODES[system().driver] ?? VGAHI;
}

export function getmoderange(graphdriver: number, lomode: IntPointer, himode: IntPointer): void {
  const driver = int(graphdriver) === CURRENT_DRIVER ? system().driver : int(graphdriver);
  lomode.value = LOWEST_MODES[driver] ?? -1;
  himode.value = HIGHEST_MODES[driver] ?? -1;
}

export function getmodename(mode: number): string {
  return MODES[int(mode)]?.name ?? "";
}

export function getdrivername(): string {
  return DRIVER_FILES[system().driver] ?? "";
}

export function getmaxx(): number {
  return system().open ? WIDTH - 1 : 0;
}

export function getmaxy(): number {
  return (system().open?.canvas.height ?? 1) - 1;
}

/** Resets every setting but the aspect ratio and the pages. */
export function graphdefaults(): void {
  const open = drawing();
  open.settings = new Settings(open.vga, open.canvas.height);
  open.setViewport(open.settings.viewport);
  open.vga.registers.set(open.settings.palette);
}

export function setactivepage(page: number): void {
  const { canvas, vga } = graphics();
  Object.assign(canvas, pageOf(vga, page));
}

export function setvisualpage(page: number): void {
  drawing().vga.visualPage = int(page);
}

/** The size is only remembered: no fill here can run out of memory. */
export function setgraphbufsize(bufsize: number): number {
  const state = system();
  const previous = state.bufferSize;
  if (state.open) fail();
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
export function installuserdriver(_name: string, _detect?: unknown): number {
  fail();
  return grError;
}

export function graphresult(): number {
  const { result } = system();
  system().result = grOk;
  return result;
}

export function grapherrormsg(errorcode: number): string {
  const [driver, font] = [`${getdrivername()}.BGI`, system().lastFontFile];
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
