/** One run of a compiled program: its memory, its processor's time, and its faults. Generated code knows it as R. */

import type { Handles } from "../../bios/dos.ts";
import { BIOS_HANDLERS } from "../../bios/interrupts.ts";
import type { Machine } from "../../bios/machine.ts";
import { Pc } from "../../bios/pc.ts";
import { Registers } from "../../bios/registers.ts";
import type { Pair } from "../program/language.ts";
import { Bounds } from "./bounds.ts";
import { BAD_CALL, DIVISION_BY_ZERO, Fault, STACK_OVERFLOW } from "./faults.ts";
import { DATA, DATA_SEGMENT, PSEUDO_REGISTERS, STACK_TOP } from "./layout.ts";
import { Memory } from "./memory.ts";

/** Steps a millisecond, a step being one operator or operand of the source: about a 486 at 33 MHz. */
export const DEFAULT_CPU = 20_000;
/** At unlimited speed, the host hears from the program after this many steps. */
const QUANTUM = 50_000;
/** After this many steps without a wait, the host is told that the program has stalled. */
const STALL_STEPS = 10_000_000_000;
const IDLE_MS = 1000;
/** What an `interrupt` function finds on the stack: nine registers, the return address and the flags. */
const INTERRUPT_FRAME = 24;

/** Calls a function whose arguments lie on the stack from `base` up. */
export type Entry = (base: number) => number;

export interface RuntimeOptions {
  cpu: number | "unlimited";
  checked: boolean;
  handles: Handles;
}

export class Runtime {
  /** The steps that may be taken before `tick` is due. */
  fuel = 0;
  /** The site of the last call, and the stack pointer at the last call of the library. */
  at = 0;
  sp = STACK_TOP;
  /** The stack may come down to here. */
  heapEnd = 0;
  entries: readonly (Entry | undefined)[] = [];
  readonly machine: Machine;
  readonly memory: Memory;
  readonly bounds: Bounds | undefined;
  readonly pc: Pc;
  readonly #options: RuntimeOptions;
  #busySteps = 0;
  #busyUntil = 0;

  constructor(machine: Machine, options: RuntimeOptions) {
    this.machine = machine;
    this.#options = options;
    this.fuel = options.cpu === "unlimited" ? QUANTUM : options.cpu;
    this.bounds = options.checked
      ? new Bounds((site, ...complaint) => this.#faultAt(site ?? this.at, ...complaint))
      : undefined;
    this.pc = new Pc(machine, { call: (pointer) => this.#callHandler(pointer), handles: options.handles });
    this.pc.registers.ds = DATA_SEGMENT;
    this.memory = new Memory(this.pc.memory, this.bounds);
  }

  /** The fuel has run out: lets the time pass that those steps took. */
  tick(sp: number): void {
    const { machine } = this;
    const { cpu } = this.#options;
    this.sp = sp;
    const ms = cpu === "unlimited" ? 0 : Math.ceil(-this.fuel / cpu);
    const steps = cpu === "unlimited" ? QUANTUM - this.fuel : ms * cpu;
    this.fuel = (this.fuel + steps) | 0;
    this.#busySteps = machine.clock.now === this.#busyUntil ? this.#busySteps + steps : 0;
    this.#busyUntil = machine.clock.now + ms;
    if (this.#busySteps > STALL_STEPS) this.#stall(ms === 0);
    // A loop may be waiting for a handler to change a variable. A sleep of 0 ms is a poll, which lets time pass.
    if (ms > 0 || machine.waiter) machine.sleep(ms);
    else machine.pulse();
  }

  /** One turn of a loop that does nothing for ever. */
  idle(sp: number): void {
    this.sp = sp;
    this.machine.sleep(IDLE_MS);
  }

  /** Charges work that the library does. */
  spend(steps: number): void {
    this.fuel = Math.max(this.fuel - Math.abs(steps), -(2 ** 29)) | 0;
  }

  /** A function pointer's offset is the function's number; its segment does not count. */
  invoke(pointer: number, base: number, site: number = this.at): number {
    const offset = pointer & 0xffff;
    const entry = this.entries[offset];
    this.at = site;
    if (entry) return entry(base);
    if (offset < BIOS_HANDLERS || pointer <= 0xffff) this.fault(BAD_CALL);
    this.sp = base;
    this.withPseudoRegisters(() => this.pc.biosHandler(offset));
    return 0;
  }

  /** Calls back into the program from the library, with arguments of one word each. */
  call(pointer: number, words: readonly number[] = [], room = 2 * words.length): number {
    const { sp, at } = this;
    const base = sp - room;
    if (base < this.heapEnd) this.stackOverflow();
    this.bounds?.release(base, sp);
    this.memory.setWords(DATA + base, words);
    const result = this.invoke(pointer, base);
    [this.sp, this.at] = [sp, at];
    return result;
  }

  /** Lets `work` change `_AX` and its kin. */
  withPseudoRegisters(work: () => void): void {
    this.pc.registers.load(this.memory.words(DATA + PSEUDO_REGISTERS, Registers.COUNT));
    work();
    this.memory.setWords(DATA + PSEUDO_REGISTERS, this.pc.registers.words());
    this.pc.registers.ds = DATA_SEGMENT;
  }

  fault(pair: Pair, ...values: (string | number)[]): never {
    this.#faultAt(this.at, pair, ...values);
  }

  shift(value: number, count: number, left: boolean): number {
    return Math.floor(value * 2 ** ((left ? 1 : -1) * Math.min(count & 0xff, 32)));
  }

  divisionByZero(site: number): never {
    this.#faultAt(site, DIVISION_BY_ZERO);
  }

  stackOverflow(): never {
    this.fault(STACK_OVERFLOW);
  }

  #faultAt(site: number, pair: Pair, ...values: (string | number)[]): never {
    throw new Fault(site, pair, values);
  }

  /** Gives the host a wait in which to end the run, if it will. */
  #stall(frozen: boolean): void {
    this.machine.stall = frozen ? "frozen" : "busy";
    this.machine.sleep(1);
    this.machine.stall = undefined;
  }

  #callHandler(pointer: number): void {
    const { memory, pc } = this;
    const interrupted = memory.words(DATA + PSEUDO_REGISTERS, Registers.COUNT);
    memory.setWords(DATA + PSEUDO_REGISTERS, pc.registers.words());
    this.call(pointer, [], INTERRUPT_FRAME);
    pc.registers.load(memory.words(DATA + PSEUDO_REGISTERS, Registers.COUNT));
    memory.setWords(DATA + PSEUDO_REGISTERS, interrupted);
  }
}

let running: Runtime | undefined;

/** The run that this thread is in. */
export function runtime(): Runtime {
  if (!running) throw new Error("The C library was called outside a C program.");
  return running;
}

export function memory(): Memory {
  return runtime().memory;
}

export function within<Result>(run: Runtime, work: () => Result): Result {
  running = run;
  try {
    return work();
  } finally {
    running = undefined;
    run.pc.detach();
  }
}

/** Declares a library variable that starts afresh with each run. */
export function perRun<State extends object>(create: (run: Runtime) => State): () => State {
  const states = new WeakMap<Runtime, State>();
  return (): State => {
    const run = runtime();
    const state = states.get(run) ?? create(run);
    states.set(run, state);
    return state;
  };
}
