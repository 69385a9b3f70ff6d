/**
 * The VGA's ports. Most come in pairs: the even one chooses a register, and the odd one reads or writes it.
 *
 *   3C0h       attribute controller: index and value by turns     3CEh  graphics controller
 *   3C4h       sequencer                                          3D4h  CRT controller
 *   3C7h–3C9h  DAC: entry to read, entry to write, levels         3DAh  status
 */
import { TIMER_HERTZ } from "./clock.ts";
import { CYCLES_A_LOOK, type FineClock } from "./fine-clock.ts";
import type { Planes } from "./planes.ts";
import { high, low, pair } from "./registers.ts";
import type { S3Registers } from "./s3-registers.ts";
import { cursorLines } from "./scan-out.ts";
import { moveCursor } from "./teletype.ts";
import { hex, type ReportLack, UnsupportedVideo } from "./unsupported.ts";
import type { Vga } from "./vga.ts";
import { registersFor, rowHeight } from "./vga-registers.ts";
import type { VideoBios } from "./video-bios.ts";

/** The attribute controller's registers, after the 16 of the palette. */
const MODE_CONTROL = 0x10;
export const BORDER = 0x11;
const BLINKS = 0x08;
/** The sequencer's. */
const MEMORY_MODE = 4;
const CHAINED = 0x08;
/** The graphics controller's, which moves video memory to other addresses. */
const MISCELLANEOUS = 6;
/** The CRT controller's. */
const ROW_HEIGHT = 0x09;
const CURSOR_FIRST_LINE = 0x0a;
const CURSOR_LAST_LINE = 0x0b;
const START_HIGH = 0x0c;
const START_LOW = 0x0d;
const CURSOR_HIGH = 0x0e;
const CURSOR_LOW = 0x0f;
const CURSOR_OFF = 0x20;

/** The status bits. */
const BLANKING = 0x01;
const VERTICAL_RETRACE = 0x08;
/** The share of a frame in which the beam is off the picture. */
const BLANK_SHARE = 0.1;

const NO_MASK = 0xff;

export class VgaPorts {
  readonly #vga: Vga;
  readonly #planes: Planes;
  readonly #s3: S3Registers;
  readonly #video: VideoBios;
  readonly #time: FineClock;
  readonly #lacks: ReportLack;
  /** The register that each even port has chosen. */
  readonly #chosen = new Map<number, number>();
  readonly #attributes = new Uint8Array(0x20);
  readonly #crt = new Uint8Array(0x100);
  #attributeValueIsNext = false;
  /** Places in the DAC, counted in levels: three to an entry. */
  #dacReading = 0;
  #dacWriting = 0;
  #lastRetrace = -1;

  constructor(vga: Vga, planes: Planes, s3: S3Registers, video: VideoBios, time: FineClock, lacks: ReportLack) {
    this.#vga = vga;
    this.#planes = planes;
    this.#s3 = s3;
    this.#video = video;
    this.#time = time;
    this.#lacks = lacks;
    this.reset();
  }

  reset(): void {
    const { attributes, crt } = registersFor(this.#vga.mode);
    this.#attributes.fill(0).set(attributes, MODE_CONTROL);
    this.#crt.fill(0).set(crt);
    this.#attributeValueIsNext = false;
  }

  /** Undefined for a port that is not the card's. */
  read(port: number): number | undefined {
    const index = this.#chosen.get(port & ~1) ?? 0;
    switch (port) {
      case 0x3c0:
      case 0x3c4:
      case 0x3ce:
      case 0x3d4:
        return index;
      case 0x3c1:
        return this.attribute(index);
      case 0x3c5:
        return this.#planes.sequencer[index] ?? 0;
      case 0x3c6:
        return NO_MASK;
      case 0x3c8:
        return low(Math.floor(this.#dacWriting / 3));
      case 0x3c9:
        return this.#vga.dac[this.#dacReading++ % this.#vga.dac.length];
      case 0x3cc:
        return registersFor(this.#vga.mode).miscellaneous;
      case 0x3cf:
        return this.#planes.controller[index] ?? 0;
      case 0x3d5:
        return this.#s3.read(index) ?? this.#readCrt(index);
      case 0x3da:
        return this.#status();
      default:
        return undefined;
    }
  }

  /** False for a port that is not the card's, or that asks what ours cannot do. */
  write(port: number, byte: number): boolean {
    const index = this.#chosen.get(port & ~1) ?? 0;
    if (port === 0x3c0) this.#writeAttributePort(index, byte);
    else if (port === 0x3c4 || port === 0x3ce || port === 0x3d4) this.#chosen.set(port, byte);
    else if (port === 0x3c5) this.#writeSequencer(index, byte);
    else if (port === 0x3c7) this.#dacReading = 3 * byte;
    else if (port === 0x3c8) this.#dacWriting = 3 * byte;
    else if (port === 0x3c9) this.#writeLevel(byte);
    else if (port === 0x3cf) this.#writeController(index, byte);
    else if (port === 0x3d5) this.#writeCrt(index, byte);
    else return port === 0x3c6 && byte === NO_MASK;
    return true;
  }

  attribute(index: number): number {
    const vga = this.#vga;
    if (index < vga.registers.length) return vga.registers[index];
    if (index !== MODE_CONTROL || vga.mode.graphics) return this.#attributes[index] ?? 0;
    return vga.blinking ? this.#attributes[index] | BLINKS : this.#attributes[index] & ~BLINKS;
  }

  setAttribute(index: number, byte: number): void {
    const vga = this.#vga;
    if (index > BORDER && byte !== this.#attributes[index]) this.#lacksRegister(0x3c0, index);
    if (index < vga.registers.length) vga.setRegister(index, byte);
    else this.#attributes[index] = byte;
    if (index === MODE_CONTROL) vga.blinking = (byte & BLINKS) !== 0;
    vga.dirty = true;
  }

  #writeAttributePort(index: number, byte: number): void {
    if (this.#attributeValueIsNext) this.setAttribute(index, byte);
    else this.#chosen.set(0x3c0, byte & 0x1f);
    this.#attributeValueIsNext = !this.#attributeValueIsNext;
  }

  #writeSequencer(index: number, byte: number): void {
    const unchains = this.#vga.mode.layout === "linear" && index === MEMORY_MODE && !(byte & CHAINED);
    if (unchains) throw new UnsupportedVideo("Mode X");
    this.#planes.sequencer[index] = byte;
  }

  #writeController(index: number, byte: number): void {
    if (index === MISCELLANEOUS && byte !== this.#planes.controller[index]) this.#lacksRegister(0x3cf, index);
    this.#planes.controller[index] = byte;
  }

  #writeLevel(level: number): void {
    const entry = low(Math.floor(this.#dacWriting / 3));
    const colour = this.#vga.dac.slice(3 * entry, 3 * entry + 3);
    colour[this.#dacWriting % 3] = level;
    this.#dacWriting++;
    this.#vga.setDac(entry, colour[0], colour[1], colour[2]);
  }

  /** The CRT controller counts text in cells and graphics in bytes. */
  #pageLength(): number {
    const { graphics, pageBytes } = this.#vga.mode;
    return graphics ? pageBytes : pageBytes / 2;
  }

  /** The first over the last. The BIOS counts as if a cell had eight lines, but the card counts those that it has. */
  #cursorLines(): number {
    const vga = this.#vga;
    if (vga.mode.graphics) return 0;
    const { first, last } = cursorLines(vga);
    return pair(vga.cursorVisible ? first : first | CURSOR_OFF, last);
  }

  #readCrt(index: number): number {
    const { visualPage, row, column, mode } = this.#vga;
    const start = visualPage * this.#pageLength();
    const cursor = start + row * mode.columns + column;
    if (index === ROW_HEIGHT) return rowHeight(mode);
    if (index === CURSOR_FIRST_LINE) return high(this.#cursorLines());
    if (index === CURSOR_LAST_LINE) return low(this.#cursorLines());
    if (index === START_HIGH) return high(start);
    if (index === CURSOR_HIGH) return high(cursor);
    return index === CURSOR_LOW ? low(cursor) : this.#crt[index];
  }

  #writeCrt(index: number, byte: number): void {
    if (this.#s3.write(index, byte)) return;
    const video = this.#video;
    const crt = this.#crt;
    const changes = byte !== this.#readCrt(index);
    crt[index] = byte;
    if (index === CURSOR_FIRST_LINE) {
      video.cursorShape = pair(byte, this.#cursorLines());
    } else if (index === CURSOR_LAST_LINE) {
      video.cursorShape = pair(high(this.#cursorLines()), byte);
    } else if (index === START_HIGH || index === START_LOW) {
      const page = pair(crt[START_HIGH], crt[START_LOW]) / this.#pageLength();
      if (Number.isInteger(page)) video.showPage(page);
      else this.#lacksRegister(0x3d5, START_HIGH);
    } else if (index === CURSOR_HIGH || index === CURSOR_LOW) {
      const { columns } = this.#vga.mode;
      const cell = pair(crt[CURSOR_HIGH], crt[CURSOR_LOW]) % this.#pageLength();
      moveCursor(this.#vga, cell % columns, Math.floor(cell / columns));
    } else if (changes) {
      this.#lacksRegister(0x3d5, index);
    }
  }

  /** Reading it also makes the next byte at 3C0h an index. */
  #status(): number {
    this.#attributeValueIsNext = false;
    const cycles = this.#time.look();
    const hertz = this.#vga.mode.height >= 480 ? 60 : 70;
    const frames = (cycles * hertz) / TIMER_HERTZ;
    const frame = Math.floor(frames);
    // Two looks are about one scan line.
    if (frames - frame >= BLANK_SHARE) return (cycles / CYCLES_A_LOOK) % 2;
    // The retrace lasts two scan lines. Showing it to one look, a loop can neither miss it nor meet it twice.
    const isNew = frame !== this.#lastRetrace;
    this.#lastRetrace = frame;
    return isNew ? VERTICAL_RETRACE | BLANKING : BLANKING;
  }

  #lacksRegister(port: number, index: number): void {
    this.#lacks(`VGA ${hex(port)}[${hex(index)}]`);
  }
}
