/**
 * `setjmp` and `longjmp`. A jump is an exception of the host's, which the function that called `setjmp` catches; see
 * `passes/landings.ts`. A `jmp_buf` holds that function's stack pointer, and the number of the place to land.
 */
import type { Memory } from "./memory.ts";
import { ULONG } from "./scalars.ts";

/** It is not an `Error`, so that throwing it does not gather a stack trace. */
export class LongJump {
  readonly sp: number;
  readonly landing: number;
  readonly value: number;

  constructor(sp: number, landing: number, value: number) {
    this.sp = sp;
    this.landing = landing;
    this.value = value;
  }
}

export class LongJumps {
  /** Set by generated code, just before it calls `setjmp`. */
  landing = 0;
  readonly #memory: Memory;
  /** Of the jump that has just landed. */
  #value = 0;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  setjmp(buffer: number, sp: number): number {
    const value = this.#value;
    this.#value = 0;
    this.#memory.store(buffer, ULONG, sp);
    this.#memory.store(buffer + ULONG.size, ULONG, this.landing);
    return value;
  }

  /** `setjmp` gives 0 only the first time, so a value of 0 becomes 1. */
  longjmp(buffer: number, value: number): never {
    throw new LongJump(this.#memory.load(buffer, ULONG), this.#memory.load(buffer + ULONG.size, ULONG), value || 1);
  }

  /** Gives the place where the function with this stack pointer goes on. Throws on whatever is not a jump to it. */
  land(thrown: unknown, sp: number): number {
    if (!(thrown instanceof LongJump) || thrown.sp !== sp) throw thrown;
    this.#value = thrown.value;
    return thrown.landing;
  }
}
