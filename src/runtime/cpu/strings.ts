/** The string instructions. They read at `segment`:SI, write at ES:DI, and move those on by the `size` of an element. */
import type { Registers } from "../../../bios/registers.ts";
import { SEGMENT_BYTES } from "../layout.ts";
import type { Runtime } from "../runtime.ts";
import { UCHAR, UINT } from "../scalars.ts";
import type { Alu } from "./alu.ts";
import type { Bus } from "./bus.ts";
import type { Flags } from "./flags.ts";

export type StringOperation = "movs" | "lods" | "stos" | "cmps" | "scas" | "ins" | "outs";

export class Strings {
  readonly #run: Runtime;
  readonly #registers: Registers;
  readonly #flags: Flags;
  readonly #alu: Alu;
  readonly #bus: Bus;

  constructor(run: Runtime, flags: Flags, alu: Alu, bus: Bus) {
    this.#run = run;
    this.#registers = run.pc.registers;
    this.#flags = flags;
    this.#alu = alu;
    this.#bus = bus;
  }

  once(operation: StringOperation, size: number, segment: number): void {
    const registers = this.#registers;
    const accumulator = size === 1 ? registers.al : registers.ax;
    if (operation === "movs") this.#write(size, this.#readSource(size, segment));
    else if (operation === "stos") this.#write(size, accumulator);
    else if (operation === "cmps") this.#alu.sub(this.#readSource(size, segment), this.#readTarget(size), 8 * size);
    else if (operation === "scas") this.#alu.sub(accumulator, this.#readTarget(size), 8 * size);
    else if (operation === "ins") this.#write(size, this.#bus.read(registers.dx, size));
    else if (operation === "outs") this.#bus.write(registers.dx, size, this.#readSource(size, segment));
    else if (size === 1) registers.al = this.#readSource(size, segment);
    else registers.ax = this.#readSource(size, segment);
  }

  /** CX times, but a comparison only for as long as it comes out as `whileEqual` says. */
  repeat(operation: StringOperation, size: number, segment: number, whileEqual: boolean): void {
    const registers = this.#registers;
    const compares = operation === "cmps" || operation === "scas";
    const count = registers.cx;
    if (this.#doAtOnce(operation, size, segment)) registers.cx = 0;
    while (registers.cx !== 0) {
      this.once(operation, size, segment);
      registers.cx--;
      if (compares && this.#flags.zero() !== whileEqual) break;
    }
    this.#run.spend(count - registers.cx);
  }

  /** Clears or copies a whole screen with one call of the host's, where that comes to the same. Says whether it did. */
  #doAtOnce(operation: StringOperation, size: number, segment: number): boolean {
    const registers = this.#registers;
    const { memory } = this.#run.pc;
    const length = registers.cx * size;
    const to = 16 * registers.es + registers.di;
    const from = 16 * segment + registers.si;
    if (this.#flags.downwards() || registers.di + length > SEGMENT_BYTES) return false;
    if (operation === "stos" && (size === 1 || registers.al === registers.ah)) {
      memory.fill(to, registers.al, length);
    } else {
      const readsWhatItWrites = to > from && to < from + length;
      const wraps = registers.si + length > SEGMENT_BYTES;
      const readsBytes = memory.isPlain(from, length) || memory.window.holds(from, length);
      if (operation !== "movs" || readsWhatItWrites || wraps || !readsBytes) return false;
      memory.copy(to, from, length);
      registers.si = (registers.si + length) & 0xffff;
    }
    registers.di = (registers.di + length) & 0xffff;
    return true;
  }

  /** Gives the linear address that the index register points to, and moves it on. */
  #advance(index: "si" | "di", size: number, segment: number): number {
    const offset = this.#registers[index];
    this.#registers[index] = (offset + (this.#flags.downwards() ? -size : size)) & 0xffff;
    return 16 * segment + offset;
  }

  #readSource(size: number, segment: number): number {
    return this.#run.memory.load(this.#advance("si", size, segment), size === 1 ? UCHAR : UINT);
  }

  #readTarget(size: number): number {
    return this.#run.memory.load(this.#advance("di", size, this.#registers.es), size === 1 ? UCHAR : UINT);
  }

  #write(size: number, value: number): void {
    const address = this.#advance("di", size, this.#registers.es);
    if (size === 1) this.#run.far.setUint8(address, value);
    else this.#run.far.setUint16(address, value);
  }
}
