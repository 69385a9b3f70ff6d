/**
 * What the code generator keeps about the function that it is writing.
 *
 *   higher ▲  the arguments, the first at `frame`
 *          │  where the return address and BP would be
 *          │  the locals
 *   lower  ▼  structs returned by calls, down to `sp`
 */
import type { Entity, Expression } from "../ast.ts";
import type { Place } from "../diagnostics.ts";
import type { Emitter } from "./emitter.ts";
import type { FrameLayout, Module } from "./module.ts";
import { bare, plus } from "./values.ts";

/** Code whose value no later statement of the same expression can change. */
const STABLE = /^(\d+|0x\w+|temp\d+|arg\d+|frame|\(frame [-+] \d+( \| 0| & 0xffff)?\))$/;

export class Frame implements FrameLayout {
  readonly module: Module;
  readonly out: Emitter;
  /** Whether the function is the library's or the compiler's, whose lines mean nothing to the user. */
  readonly hidden: boolean;
  readonly registers = new Map<Entity, number>();
  readonly offsets = new Map<Entity, number>();
  /** Expressions whose value is already at hand. */
  readonly known = new Map<Expression, string>();
  /** Of the return address and BP. */
  readonly linkageBytes: number;
  /** From `frame` down to `sp`. */
  size: number;
  /** How many loads and stores have been written through each view. One through `far` may reach a device. */
  readonly accesses = { memory: 0, near: 0, far: 0 };
  /** Whether the last that its assembly did with the stack was `pushf`. */
  hasPushedFlags = false;
  #temporaries = 0;
  #mostTemporaries = 0;

  constructor(module: Module, hidden: boolean) {
    this.module = module;
    this.out = module.out;
    this.hidden = hidden;
    this.linkageBytes = module.model.code === "far" ? 6 : 4;
    this.size = this.linkageBytes;
  }

  /** Code for the site that a fault here is blamed on. In a hidden function that is the user's last call. */
  site(place: Place): string {
    return this.hidden ? "run.at" : String(this.module.site(place));
  }

  /** Tells the run-time where the program is. */
  noteSite(place: Place): void {
    if (!this.hidden) this.out.line(`run.at = ${this.module.site(place)};`);
  }

  temporary(): string {
    const number = this.#temporaries++;
    this.#mostTemporaries = Math.max(this.#mostTemporaries, this.#temporaries);
    return `temp${number}`;
  }

  /** No temporary outlives its full expression. */
  releaseTemporaries(): void {
    this.#temporaries = 0;
  }

  /** All that the function needs. To be asked when its body is written. */
  temporaries(): string[] {
    return Array.from({ length: this.#mostTemporaries }, (_, number) => `temp${number}`);
  }

  /** Works the value out here and now, and gives code that stands for it from then on. */
  hold(code: string): string {
    if (STABLE.test(code)) return code;
    const name = this.temporary();
    this.out.line(`${name} = ${bare(code)};`);
    return name;
  }

  /** For code that is about to be written twice. */
  named(code: string): string {
    return /^\w+$/.test(code) ? code : this.hold(code);
  }

  /**
   * Writes one operand and then what follows it. The operand's code is worked out only where it is used, so if
   * statements come between, which may change what it reads, it is held before them.
   */
  before<Rest>(code: string, writeRest: () => Rest): { first: string; rest: Rest } {
    const gap = this.out.gap();
    const rest = writeRest();
    if (!gap.isFollowed() || STABLE.test(code)) return { first: code, rest };
    const first = this.temporary();
    gap.fill(`${first} = ${bare(code)};`);
    return { first, rest };
  }

  /**
   * Writes a block of a loop. The host's optimiser takes a view that comes from a call for a constant, and so leaves
   * out most of its checks. It does not do so for an outer variable, when it compiles a loop that is already running.
   */
  withViews(write: () => void): void {
    const gap = this.out.gap();
    const { memory, near, far } = this.accesses;
    write();
    const views = [];
    if (this.accesses.memory > memory) views.push("memory = theMemory()");
    if (this.accesses.near > near) views.push("near = theNearView()");
    if (this.accesses.far > far) views.push("far = theFarView()");
    if (views.length > 0) gap.fill(`const ${views.join(", ")};`);
  }

  /** Gives the offset of new room in the frame. */
  reserve(bytes: number): number {
    this.size += bytes;
    if (bytes > 1) this.size += this.size & 1;
    return -this.size;
  }
}

/** The linear address of a place in the frame. `| 0` spares the host a check that the sum is still an integer. */
export function inFrame(offset: number): string {
  return offset === 0 ? "frame" : `(${bare(plus("frame", offset))} | 0)`;
}
