/**
 * What the code generator keeps while it writes. Only numbers and its own words go into the JavaScript:
 *
 *   R  the runtime     D  the data segment     M  all memory     K  the bounds checker     P  the tracer
 *   f1 a function      e1 its entry with arguments on the stack  L1 a library function     Y  scalar types
 *   b  frame's base    s  stack pointer        v0 a variable     t0 a temporary     n  a loop's fuel
 *
 *   higher ▲  arguments, the first at b
 *          │  4 bytes, where the return address and BP would be
 *          │  locals, the first declared lowest
 *   lower  ▼  structs returned by calls, down to s
 */
import type { Entity, Expression } from "../ast.ts";
import type { Place } from "../diagnostics.ts";
import type { Linked } from "../linker.ts";

/** The variables of one function: each is a JavaScript variable, or lies at an offset from the frame's base. */
export interface FrameLayout {
  readonly registers: Map<Entity, string>;
  readonly offsets: Map<Entity, number>;
}

export class Module {
  readonly linked: Linked;
  readonly checked: boolean;
  readonly traced: boolean;
  /** The places that a fault or a probe may name. */
  readonly sites: Place[] = [];
  readonly layouts = new Map<Entity, FrameLayout>();
  /** The arguments of the program's calls of `delay`. */
  readonly delays: Expression[] = [];

  constructor(linked: Linked, checked: boolean, traced: boolean) {
    this.linked = linked;
    this.checked = checked;
    this.traced = traced;
  }

  site(place: Place): number {
    return this.sites.push(place) - 1;
  }

  addressOf(entity: Entity): number {
    return this.linked.addresses.get(entity) ?? 0;
  }
}

export const LINKAGE_BYTES = 4;

export class Frame implements FrameLayout {
  readonly module: Module;
  readonly registers = new Map<Entity, string>();
  readonly offsets = new Map<Entity, number>();
  /** Expressions whose value is already at hand. */
  readonly known = new Map<Expression, string>();
  /** From b down to s. */
  size = LINKAGE_BYTES;
  #temporaries = 0;
  #mostTemporaries = 0;

  constructor(module: Module) {
    this.module = module;
  }

  temporary(): string {
    this.#mostTemporaries = Math.max(this.#mostTemporaries, this.#temporaries + 1);
    return `t${this.#temporaries++}`;
  }

  /** Adds to `steps` what keeps a value for later, and gives its name. */
  hold(code: string, steps: string[]): string {
    if (/^\d+$/.test(code)) return code;
    const name = this.temporary();
    steps.push(`${name}=${code}`);
    return name;
  }

  /** No temporary outlives its full expression. */
  releaseTemporaries(): void {
    this.#temporaries = 0;
  }

  /** Declares s and the temporaries. To be called when the function's body is written. */
  declarations(): string {
    const temporaries = Array.from({ length: this.#mostTemporaries }, (_, at) => `,t${at}`);
    return `let s=b-${this.size}${temporaries.join("")};`;
  }

  /** Gives the offset of new room in the frame. */
  reserve(bytes: number): number {
    this.size += bytes;
    if (bytes > 1) this.size += this.size & 1;
    return -this.size;
  }
}

export function inFrame(offset: number): string {
  return `(b${offset < 0 ? "" : "+"}${offset})`;
}

export function sequence(steps: readonly string[], result: string): string {
  return steps.length === 0 ? result : `(${steps.join(",")},${result})`;
}
