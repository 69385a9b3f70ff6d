/** Knows who last wrote each pixel, palette entry and byte of a file in one run. */
import type { Machine } from "../../bios/machine.ts";
import type { Frame } from "../../bios/scan-out.ts";
import { type Call, type CallView, later, viewsOf } from "../debugger/call.ts";
import { authorOfDifference } from "../debugger/pixel-author.ts";
import type { Tracer } from "../debugger/tracer.ts";

/** Each answer is a call under its callers, and empty if there was none. */
export class LastWriters {
  readonly machine: Machine;
  readonly #tracer: Tracer;
  readonly #palette = { register: new Map<number, Call | undefined>(), dac: new Map<number, Call | undefined>() };
  /** By file: who put each byte into it, and who last closed, renamed or removed it. */
  readonly #bytes = new Map<string, (Call | undefined)[]>();
  readonly #closers = new Map<string, Call | undefined>();

  /** To be made before the program starts. */
  constructor(machine: Machine, tracer: Tracer) {
    this.machine = machine;
    this.#tracer = tracer;
    tracer.watch(machine.vga);
    machine.vga.onPalette = (kind, index): void => {
      this.#palette[kind].set(index, tracer.writer());
    };
    machine.disk.observer = {
      storing: (name, offset): void => {
        const writers = this.#bytes.get(name) ?? [];
        writers[offset] = tracer.writer();
        this.#bytes.set(name, writers);
      },
      written: (name, bytes): void => {
        this.#closers.set(name, tracer.writer());
        // A file that has become shorter has lost the rest of its history.
        this.#bytes.get(name)?.splice(bytes?.length ?? 0);
      },
    };
  }

  /** For a pixel in which this run's screen differs from the other's. */
  pixel(own: Frame, other: Frame, at: readonly [x: number, y: number]): CallView[] {
    return viewsOf(authorOfDifference(this.#tracer.paint, own, other, at));
  }

  /** A colour number's register names an entry of the DAC, so either may have been written last. */
  colour(number: number): CallView[] {
    const { mode, registers } = this.machine.vga;
    if (mode.depth === 8) return viewsOf(this.#palette.dac.get(number));
    const register = this.#palette.register.get(number);
    const dac = this.#palette.dac.get(registers[number]);
    return viewsOf(later(register, dac));
  }

  byte(name: string, offset: number): CallView[] {
    return viewsOf(this.#bytes.get(name)?.[offset] ?? this.#closers.get(name));
  }
}
