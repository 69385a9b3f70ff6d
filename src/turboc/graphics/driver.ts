/** `graphics.h`: drivers, modes, pages and errors. */
import type { Vga } from "../../../bios/vga.ts";
import { bytesAPixel } from "../../../bios/video-modes.ts";
import { type IntPointer, int, unsigned } from "../integers.ts";
import { machine, rules } from "../process.ts";
import { pageOf } from "../raster/canvas.ts";
import {
  CURRENT_DRIVER,
  DETECT,
  EGA,
  EGA64,
  grFileNotFound,
  grInvalidMode,
  grNoInitGraph,
  grNotDetected,
  grOk,
  VGA,
  VGAHI,
} from "./constants.ts";
import { type Device, type DeviceMode, EGAVGA } from "./device.ts";
import { drawing, fail, graphics, requireDriver, Settings, variables } from "./state.ts";

/** By driver number: its lowest and its highest mode. */
const LOWEST_MODES: readonly number[] = [-1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0];
const HIGHEST_MODES: readonly number[] = [-1, 4, 5, 1, 1, 3, 1, 0, 5, 2, 0];
const DRIVER_FILES: readonly string[] = ",CGA,CGA,EGAVGA,EGAVGA,EGAVGA,IBM8514,HERC,ATT,EGAVGA,PC3270".split(",");

/** What `DETECT` leaves for the first driver that the program has installed. */
const FIRST_DETECTED_USER_DRIVER = 134;
const HIGHEST_USER_MODE = 6;

function enterMode(number: number, mode: DeviceMode): void {
  const state = variables();
  const keepsSize = rules().setgraphmodeKeepsSize && state.device === EGAVGA;
  const { height, aspect } = keepsSize ? state.firstMode : mode;
  state.vga.setMode(mode.bios);
  state.device.loadColours?.(state.vga);
  state.mode = number;
  state.aspect = [aspect, 10000];
  state.open(state.vga.mode.width, height);
}

function userDevice(driver: number): Device | undefined {
  const first = driver >= FIRST_DETECTED_USER_DRIVER ? FIRST_DETECTED_USER_DRIVER : rules().firstUserDriver.taken;
  return variables().userDrivers[driver - first]?.device;
}

/** The drivers that the program has installed are asked first. */
function detect(driver: IntPointer, mode: IntPointer): void {
  for (const [index, userDriver] of variables().userDrivers.entries()) {
    const wanted = int(userDriver.detect?.() ?? -1);
    if (wanted < 0) continue;
    driver.value = FIRST_DETECTED_USER_DRIVER + index;
    mode.value = wanted;
    return;
  }
  detectgraph(driver, mode);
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
  const found = { value: int(driver.value) };
  if (found.value === DETECT) {
    const wanted = { value: 0 };
    detect(found, wanted);
    driver.value = found.value;
    mode.value = wanted.value;
  }
  state.driver = found.value;
  const device = [EGA, EGA64, VGA].includes(state.driver) ? EGAVGA : userDevice(state.driver);
  state.device = device ?? EGAVGA;
  const first = device?.mode(int(mode.value)) ?? (state.driver < 0 ? grNotDetected : grFileNotFound);
  if (typeof first === "number") {
    if (first === grFileNotFound) machine().host.lacks?.(`BGI driver ${getdrivername() || state.driver}`);
    state.result = first;
    state.phase = "closed";
    if (first < 0) driver.value = first;
    return;
  }
  const before = state.vga.mode;
  if (!before.graphics) state.textMode = before.number;
  state.result = grOk;
  state.firstMode = first;
  state.highestMode = device === EGAVGA ? HIGHEST_MODES[state.driver] : HIGHEST_USER_MODE;
  state.directColours = state.device.depth > 8 ? { pen: 0, brush: 0, pixel: 0 } : undefined;
  enterMode(int(mode.value), first);
}

export function closegraph(): void {
  const state = variables();
  if (state.phase === "closed") fail(grNoInitGraph);
  restorecrtmode();
  state.phase = "closed";
  state.driver = DETECT;
  state.device = EGAVGA;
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
  const wanted = state.device.mode(unsigned(mode));
  if (typeof wanted === "number") fail(grInvalidMode);
  else enterMode(unsigned(mode), wanted);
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
  const isCurrent = int(graphdriver) === CURRENT_DRIVER;
  lomode.value = isCurrent ? 0 : (LOWEST_MODES[int(graphdriver)] ?? -1);
  himode.value = isCurrent ? getmaxmode() : (HIGHEST_MODES[int(graphdriver)] ?? -1);
}

export function getmodename(mode: number): string {
  return variables().device.modeName(int(mode));
}

export function getdrivername(): string {
  const { device, driver } = variables();
  return device === EGAVGA ? (DRIVER_FILES[driver] ?? "") : device.name;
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
  open.settings = new Settings(open);
  open.setViewport(open.settings.viewport);
  open.vga.registers.set(open.settings.palette);
}

/** The VGA has four pages, and a VESA mode as many as its memory holds. Their numbers wrap. */
function pageNumber({ mode, linear }: Vga, page: number): number {
  const pages = mode.isVesa ? Math.floor(linear.length / (mode.width * mode.height * bytesAPixel(mode))) : 4;
  return unsigned(page) % pages;
}

export function setactivepage(page: number): void {
  const { canvas, vga, device } = graphics();
  // A program may have set a mode of its own behind the driver's back.
  if (vga.mode.depth === device.depth) Object.assign(canvas, pageOf(vga, pageNumber(vga, page)));
}

export function setvisualpage(page: number): void {
  const { vga } = drawing();
  vga.visualPage = pageNumber(vga, page);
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
