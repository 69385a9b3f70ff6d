/** All that the debugger can show of a compiled program as it was before one statement. It cannot run. */
import { bytesInMemory, type Contents } from "../../bios/contents.ts";
import { directPixels } from "../../bios/frame-pixels.ts";
import type { Machine } from "../../bios/machine.ts";
import { type Frame, scanMemory, scanOut, screenText } from "../../bios/scan-out.ts";
import type { CallsCopy, Inspection, Query, Values, Watcher } from "../program/inspection.ts";
import { ByteCopy } from "./byte-copy.ts";
import { type CallView, viewsOf } from "./call.ts";
import type { PaintLog } from "./paint-log.ts";
import { type Picked, type Place, pickedOn, placeOf } from "./snapshot.ts";
import type { Reached, Stepper } from "./stepper.ts";
import type { Tracer } from "./tracer.ts";

/** What a still is taken of. */
export interface Subject {
  machine: Machine;
  watcher: Watcher;
  tracer: Tracer;
  stepper: Stepper;
  /** What the run has written so far. Undefined is a file that it has deleted. */
  written: ReadonlyMap<string, Contents | undefined>;
}

const NO_PIXELS = new Uint8Array(0);

class FrameCopy {
  readonly bytes: ByteCopy;
  readonly #withoutPixels: Frame;
  readonly #blinks: boolean;

  constructor(frame: Frame, earlier: FrameCopy | undefined) {
    const { width, height, hasMouse, pixels, blinked } = frame;
    // The other half of a blink lies straight after the first.
    const length = pixels.byteLength + (blinked?.length ?? 0);
    this.bytes = new ByteCopy(new Uint8Array(pixels.buffer, pixels.byteOffset, length), earlier?.bytes);
    this.#blinks = blinked !== undefined;
    this.#withoutPixels = frame.depth
      ? { ...frame, pixels: directPixels(NO_PIXELS, frame.depth, 0) }
      : { width, height, hasMouse, palette: frame.palette, pixels: NO_PIXELS };
  }

  whole(): Frame {
    const frame = this.#withoutPixels;
    const size = frame.width * frame.height;
    const bytes = this.bytes.whole();
    if (frame.depth) return { ...frame, pixels: directPixels(bytes, frame.depth, size) };
    return { ...frame, pixels: bytes.subarray(0, size), blinked: this.#blinks ? bytes.subarray(size) : undefined };
  }
}

interface Screen {
  /** With the mouse's pointer, and without. */
  shown: FrameCopy;
  drawn: FrameCopy;
  text: string[];
}

function screenOf(machine: Machine, earlier: Screen | undefined): Screen {
  if (earlier && !machine.vga.dirty) return earlier;
  machine.vga.dirty = false;
  const drawn = new FrameCopy(scanMemory(machine), earlier?.drawn);
  const shown = machine.mouse.driver ? new FrameCopy(scanOut(machine), drawn) : drawn;
  return { shown, drawn, text: screenText(machine) };
}

export class Still {
  readonly statement: number;
  readonly place: Place;
  readonly reached: Reached;
  readonly written: Subject["written"];
  readonly #memory: ByteCopy;
  readonly #registers: Values["registers"];
  readonly #calls: CallsCopy;
  readonly #screen: Screen;
  readonly #paint: PaintLog;

  /** `earlier` is the last that was taken of the same run. */
  constructor({ machine, watcher, tracer, stepper, written }: Subject, earlier: Still | undefined) {
    const { memory, registers } = watcher.copyValues();
    this.statement = tracer.statement;
    this.place = placeOf(machine, tracer, stepper);
    this.reached = { ...stepper.reached };
    this.written = new Map(written);
    this.#memory = new ByteCopy(memory, earlier ? earlier.#memory : undefined);
    this.#registers = registers;
    this.#calls = watcher.copyCalls();
    this.#screen = screenOf(machine, earlier ? earlier.#screen : undefined);
    this.#paint = tracer.paint.copy();
  }

  /** The large objects that its memory is in, most of which it shares with other stills. */
  get pieces(): { byteLength: number }[] {
    const { shown, drawn } = this.#screen;
    const files = [...this.written.values()].flatMap((contents) => bytesInMemory(contents)?.buffer ?? []);
    return [...this.#memory.pieces, ...shown.bytes.pieces, ...drawn.bytes.pieces, ...this.#paint.pieces, ...files];
  }

  screen(): { frame: Frame; text: string[] } {
    return { frame: this.#screen.shown.whole(), text: this.#screen.text };
  }

  values(): Values {
    return { memory: this.#memory.whole(), registers: this.#registers };
  }

  inspect(query: Query, before: Values | undefined): Inspection {
    return this.#calls.inspect(this.#memory.whole(), query, before);
  }

  picked(x: number, y: number): Picked | undefined {
    // The calls that were in progress have drawn more since, so their boxes are taken from the stack of that moment.
    const inProgress = new Map(this.place.stack.map((view) => [view.id, view]));
    const asThen = (view: CallView): CallView => ({ ...(inProgress.get(view.id) ?? view), depth: view.depth });
    return pickedOn(this.#screen.drawn.whole(), x, y, () => viewsOf(this.#paint.ownerOf(x, y)).map(asThen));
  }
}
