/**
 * What the code generator keeps about the whole program. Only numbers and its own words go into the JavaScript:
 *
 *   run        the Runtime                    function3    a function, which takes its arguments directly
 *   memory     a DataView of the megabyte     fromStack3   the same, with its arguments on the stack
 *   far        the same, with its devices     libc_puts    a function of the library
 *   near       one of the data segment alone  frame, sp    linear addresses; see frame.ts
 *   pointers   runtime/pointers.ts            local0       a variable that need not be in memory
 *   cpu        the processor's registers      temp0        part of an expression
 *   bounds     checked mode                   fuel         a loop's own copy of `run.fuel`; see meter.ts
 *   hooks      what a probe is told through
 */
import type { DialectRules } from "../../program/dialect.ts";
import type { MemoryModel } from "../../runtime/model.ts";
import type { Entity, Expression } from "../ast.ts";
import type { Place } from "../diagnostics.ts";
import type { Linked } from "../linker.ts";
import type { Type } from "../types.ts";
import { Emitter } from "./emitter.ts";

/** The variables of one function: each is a JavaScript variable, or lies at an offset from the frame's base. */
export interface FrameLayout {
  /** By the number in the JavaScript variable's name. */
  readonly registers: Map<Entity, number>;
  readonly offsets: Map<Entity, number>;
}

/** The calls through pointers that pass one list of types. */
export interface CallShape {
  readonly number: number;
  readonly types: readonly Type[];
  /** The numbers of the functions that take just those. */
  readonly callees: number[];
}

export interface CodeOptions {
  readonly checked: boolean;
  readonly traced: boolean;
}

export class Module {
  readonly out = new Emitter();
  readonly linked: Linked;
  readonly model: MemoryModel;
  readonly rules: DialectRules;
  readonly checked: boolean;
  readonly traced: boolean;
  /** The places that a fault or a probe may name. */
  readonly sites: Place[] = [];
  /** Those of the sites that are statements which a probe hears of. */
  readonly statementSites: number[] = [];
  /** The closing braces of functions, which it hears of too. */
  readonly closingSites: number[] = [];
  readonly layouts = new Map<Entity, FrameLayout>();
  readonly callShapes = new Map<string, CallShape>();
  /** The functions that something may call with their arguments on the stack. */
  readonly calledFromStack = new Set<Entity>();
  /** The arguments of the program's calls of `delay`. */
  readonly delays: Expression[] = [];

  constructor(linked: Linked, { checked, traced }: CodeOptions) {
    this.linked = linked;
    this.model = linked.model;
    this.rules = linked.rules;
    this.checked = checked;
    this.traced = traced;
  }

  site(place: Place): number {
    return this.sites.push(place) - 1;
  }

  /** The far pointer to a function, or to a variable that is not automatic. */
  pointerTo(entity: Entity): number {
    return this.linked.pointers.get(entity) ?? 0;
  }

  /** A function's number is the offset in a pointer to it. */
  numberOf(entity: Entity): number {
    return this.pointerTo(entity) & 0xffff;
  }
}
