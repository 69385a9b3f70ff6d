/** Where values are kept, and the code that loads and stores them. */

import { DATA_SEGMENT, PARAGRAPH } from "../../runtime/layout.ts";
import { linear } from "../../runtime/pointers.ts";
import { BYTE_REGISTERS } from "../assembly/instruction.ts";
import type { Entity, Expression } from "../ast.ts";
import { type Bits, bitsOf, isScalar, sizeOf, type Type } from "../types.ts";
import { targetOf } from "./addresses.ts";
import { checkedTarget } from "./checked-pointers.ts";
import { type Frame, inFrame } from "./frame.ts";
import { bare, formatOf, hex, wrapped } from "./values.ts";

export interface Location {
  readonly load: string;
  /** Whether a store keeps only the bits that fit, so that the value need not be brought into range first. */
  readonly truncates: boolean;
  store(value: string): void;
}

export interface Address {
  /** Code for a linear address. */
  readonly code: string;
  /** Whether it is sure to be plain memory, and no device. */
  readonly plain: boolean;
}

function named(frame: Frame, name: string): Location {
  return { load: name, truncates: false, store: (value) => frame.out.line(`${name} = ${bare(value)};`) };
}

/** `_AX` and its kin are words or bytes, whatever type they are cast to. */
function pseudoRegister(frame: Frame, name: string, type: Type): Location {
  const { load, store } = registerLocation(frame, name);
  return { load: wrapped(load, type), truncates: true, store };
}

/** SP is the offset of the function's own `sp`. */
function stackPointer({ out, module }: Frame): Location {
  const start = hex(PARAGRAPH * module.model.stackSegment);
  const store = (value: string): void => out.line(`run.sp = sp = ${start} + (${value} & 0xffff);`);
  return { load: `(sp - ${start})`, truncates: true, store };
}

/** A segment that the program cannot change. Pointers to functions have the data segment, so CS is that. */
function fixedSegment({ out }: Frame, segment: number): Location {
  return { load: hex(segment), truncates: true, store: (value) => out.line(`${value};`) };
}

/** One of the processor's registers, by its name in assembly. */
export function registerLocation(frame: Frame, name: string): Location {
  if (name === "sp") return stackPointer(frame);
  if (name === "ss") return fixedSegment(frame, frame.module.model.stackSegment);
  if (name === "cs") return fixedSegment(frame, DATA_SEGMENT);
  const mask = BYTE_REGISTERS.includes(name) ? "0xff" : "0xffff";
  return {
    load: `cpu.${name}`,
    truncates: true,
    store: (value) => frame.out.line(`cpu.${name} = ${value} & ${mask};`),
  };
}

export function bitField(word: Location, { shift, width }: Bits, type: Type): Location {
  const mask = ((1 << width) - 1) << shift;
  const shiftDown = type.kind === "integer" && !type.unsigned ? ">>" : ">>>";
  return {
    load: `(${word.load} << ${32 - shift - width} ${shiftDown} ${32 - width})`,
    truncates: true,
    store: (value) => word.store(`((${word.load} & ${~mask}) | (${value} << ${shift} & ${mask}))`),
  };
}

export function inMemory(frame: Frame, { code, plain }: Address, type: Type): Location {
  const { out } = frame;
  const address = bare(code);
  if (!isScalar(type)) {
    frame.accesses.far++;
    const store = (value: string): void => out.line(`far.copy(${address}, ${bare(value)}, ${sizeOf(type)});`);
    return { load: code, truncates: false, store };
  }
  // A DataView knows no `long double`, and must be told that the low byte comes first.
  const { size } = bitsOf(type);
  const view = plain && size <= 8 ? "memory" : "far";
  frame.accesses[view]++;
  const order = view === "memory" && size > 1 ? ", true" : "";
  return {
    load: `${view}.get${formatOf(type)}(${address}${order})`,
    truncates: true,
    store: (value) => out.line(`${view}.set${formatOf(type)}(${address}, ${bare(value)}${order});`),
  };
}

export function inPlainMemory(frame: Frame, code: string, type: Type, bits?: Bits): Location {
  const whole = inMemory(frame, { code, plain: true }, type);
  return bits ? bitField(whole, bits, type) : whole;
}

/** The linear address of a variable, or of a place within it. */
export function addressOf(frame: Frame, entity: Entity, displacement = 0): string {
  const offset = frame.offsets.get(entity);
  if (offset !== undefined) return inFrame(offset + displacement);
  return hex(linear(frame.module.pointerTo(entity)) + displacement);
}

export function variable(frame: Frame, entity: Entity, type: Type = entity.type): Location {
  const number = frame.registers.get(entity);
  if (number !== undefined) return named(frame, `local${number}`);
  const register = frame.module.linked.pseudoRegisters.get(entity);
  if (register) return pseudoRegister(frame, register, type);
  return inPlainMemory(frame, addressOf(frame, entity), type);
}

/** A location that is to be used more than once has its address worked out here and now. */
export function locationOf(frame: Frame, target: Expression, uses: "once" | "again"): Location {
  if (target.kind === "variable") return variable(frame, target.entity, target.type);
  if (target.kind !== "deref") throw new Error("The checker let through a target that is not an lvalue.");
  const { pointer, type, bits } = target;
  const { code, plain } = frame.module.checked ? checkedTarget(frame, target) : targetOf(frame, pointer);
  const whole = inMemory(frame, { code: uses === "again" || bits ? frame.hold(code) : code, plain }, type);
  return bits ? bitField(whole, bits, type) : whole;
}
