/**
 * The mouse driver, behind INT 33h. It has a screen of its own, 640 units wide in every mode of the VGA. Down the screen
 * it counts pixels in a graphics mode, and eight units to a row in a text mode. In a VESA mode it counts pixels both
 * ways and, as in DOSBox, draws no pointer.
 *
 *   mouse ─▶ scaled to that screen ─▶ kept within the ranges ─▶ position, tallies, pointer, event handler
 */
import { DESK_HEIGHT, DESK_WIDTH, type Mouse, type MouseListener } from "./mouse.ts";
import {
  ARROW,
  drawPointer,
  type GraphicsPointer,
  INVERTED_CELL,
  type TextPointer,
  withTextPointer,
} from "./mouse-pointer.ts";
import type { Pc } from "./pc.ts";
import type { Frame } from "./scan-out.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Range {
  least: number;
  most: number;
}

/** How often a button has gone down, or up, since the program last asked, and where it last did. */
export interface Tally extends Point {
  count: number;
}

export interface EventHandler {
  /** Bit 0 is a move; then come two bits for each button, its press and its release. */
  events: number;
  /** A far pointer. */
  address: number;
}

export const BUTTONS = 3;

const UNITS_ACROSS = 640;
const UNITS_A_ROW = 8;
const MOVED = 1;

function tallies(): Tally[] {
  return Array.from({ length: BUTTONS }, () => ({ count: 0, x: 0, y: 0 }));
}

function clamp(value: number, { least, most }: Range): number {
  return Math.min(Math.max(value, least), most);
}

export class MouseDriver implements MouseListener {
  /** The ranges that the program has set. */
  ranges: { across?: Range; down?: Range } = {};
  presses: Tally[] = [];
  releases: Tally[] = [];
  graphicsPointer: GraphicsPointer = ARROW;
  textPointer: TextPointer = INVERTED_CELL;
  /** Kept for the program to read back: the pointer follows the host's, at any sensitivity. */
  sensitivity: readonly number[] = [50, 50, 50];
  readonly #pc: Pc;
  readonly #mouse: Mouse;
  /** Each hiding of the pointer needs a showing of its own. */
  #hidings = 1;
  #handler: EventHandler = { events: 0, address: 0 };
  /** Where the program has put the pointer, until the mouse moves. */
  #placed: Point | undefined;
  /** The mouse as it last was, and where it was when its motion was last asked for. */
  #seen: Point & { buttons: number };
  #motionStart: Point;

  constructor(pc: Pc) {
    const { mouse } = pc.machine;
    this.#pc = pc;
    this.#mouse = mouse;
    this.#seen = { x: mouse.x, y: mouse.y, buttons: mouse.buttons };
    this.#motionStart = this.#seen;
    mouse.driver = this;
    this.reset();
  }

  reset(): void {
    this.presses = tallies();
    this.releases = tallies();
    this.#motionStart = this.#seen;
    this.swapHandler({ events: 0, address: 0 });
    this.followMode();
  }

  /** A new video mode hides the pointer, and gives it its first shapes. A VGA mode also gives it the whole screen. */
  followMode(): void {
    if (!this.#pc.machine.vga.mode.isVesa) this.ranges = {};
    this.graphicsPointer = ARROW;
    this.textPointer = INVERTED_CELL;
    this.#placed = undefined;
    this.#hidings = 1;
    this.redraw();
  }

  get across(): Range {
    return this.ranges.across ?? { least: 0, most: this.#unitsAcross() - 1 };
  }

  get down(): Range {
    return this.ranges.down ?? { least: 0, most: this.#unitsDown() - 1 };
  }

  get buttons(): number {
    return this.#mouse.buttons;
  }

  get position(): Point {
    const { x, y } = this.#placed ?? this.#scaledMouse();
    const { graphics, width } = this.#pc.machine.vga.mode;
    // Where a pixel is two units wide, only the even ones are given.
    const grain = graphics ? this.#unitsAcross() / width : 1;
    return { x: clamp(x, this.across) & -grain, y: clamp(y, this.down) };
  }

  place(point: Point): void {
    this.#placed = point;
    this.redraw();
  }

  show(): void {
    this.#hidings = Math.max(0, this.#hidings - 1);
    this.redraw();
  }

  hide(): void {
    this.#hidings++;
    this.redraw();
  }

  redraw(): void {
    this.#pc.machine.vga.dirty = true;
  }

  /** How far the mouse has moved since this was last asked. */
  takeMotion(): Point {
    const motion = this.#motion();
    this.#motionStart = this.#seen;
    return motion;
  }

  get hasHandler(): boolean {
    return this.#handler.events !== 0 && this.#handler.address !== 0;
  }

  /** Gives the handler that there was. */
  swapHandler(handler: EventHandler): EventHandler {
    const previous = this.#handler;
    this.#handler = handler;
    this.#pc.interrupts.setHearsMouse(this.hasHandler);
    return previous;
  }

  changed(): void {
    const { x, y, buttons } = this.#mouse;
    const before = this.#seen;
    this.#seen = { x, y, buttons };
    let events = 0;
    if (x !== before.x || y !== before.y) {
      this.#placed = undefined;
      events = MOVED;
    }
    for (let button = 0; button < BUTTONS; button++) {
      if (((buttons ^ before.buttons) & (1 << button)) === 0) continue;
      const isPress = (buttons & (1 << button)) !== 0;
      const counts = isPress ? this.presses : this.releases;
      counts[button] = { ...this.position, count: counts[button].count + 1 };
      events |= 1 << (2 * button + (isPress ? 1 : 2));
    }
    if (this.#hasPointer()) this.redraw();
    if (events & this.#handler.events && this.#handler.address !== 0) this.#tellHandler(events);
  }

  /** The pointer is laid over the picture and never enters video memory, so it leaves no trails. */
  withPointer(scan: () => Frame): Frame {
    const { vga } = this.#pc.machine;
    const { graphics, width, columns } = vga.mode;
    const { x, y } = this.position;
    if (!this.#hasPointer()) return { ...scan(), hasMouse: true };
    if (graphics) {
      const frame = scan();
      drawPointer(frame, this.graphicsPointer, Math.floor((x * width) / UNITS_ACROSS), y);
      return { ...frame, hasMouse: true };
    }
    const cell = Math.floor(y / UNITS_A_ROW) * columns + Math.floor((x * columns) / UNITS_ACROSS);
    return { ...withTextPointer(vga.cells, this.textPointer, cell, scan), hasMouse: true };
  }

  #hasPointer(): boolean {
    return this.#hidings === 0 && this.#mouse.isTouched && !this.#pc.machine.vga.mode.isVesa;
  }

  #unitsAcross(): number {
    const { isVesa, width } = this.#pc.machine.vga.mode;
    return isVesa ? width : UNITS_ACROSS;
  }

  #unitsDown(): number {
    const { graphics, height, rows } = this.#pc.machine.vga.mode;
    return graphics ? height : rows * UNITS_A_ROW;
  }

  /** In a text mode the pointer moves from the corner of one cell to that of the next. */
  #scaledMouse(): Point {
    const { vga, clock } = this.#pc.machine;
    const { graphics, columns, isVesa } = vga.mode;
    // A program that draws its own pointer finds it in the middle, until the driver has had time to hear of the mouse.
    const onDesk = isVesa && clock.now === 0 ? { x: DESK_WIDTH / 2, y: DESK_HEIGHT / 2 } : this.#mouse;
    const x = Math.floor((onDesk.x * this.#unitsAcross()) / DESK_WIDTH);
    const y = Math.floor((onDesk.y * this.#unitsDown()) / DESK_HEIGHT);
    if (graphics || !this.#mouse.isTouched) return { x, y };
    return { x: x - (x % (UNITS_ACROSS / columns)), y: y - (y % UNITS_A_ROW) };
  }

  #motion(): Point {
    const [from, to] = [this.#motionStart, this.#seen];
    return { x: Math.floor(to.x) - Math.floor(from.x), y: Math.floor(to.y) - Math.floor(from.y) };
  }

  /** The handler runs a moment later, and is told how things stood at the event. */
  #tellHandler(events: number): void {
    const { position, buttons } = this;
    const { address } = this.#handler;
    const motion = this.#motion();
    const words = [events, buttons, position.x, position.y, 0, motion.x, motion.y];
    this.#pc.interrupts.requestForMouse(() => {
      this.#pc.callAside(address, (r) => r.load([...words, r.ds, r.es, r.flags]));
    });
  }
}
