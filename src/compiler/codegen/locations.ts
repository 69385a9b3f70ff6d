/** Where values are kept, and the code that loads and stores them. */

import { LOW_MEMORY_END, VIDEO } from "../../../bios/megabyte.ts";
import { DATA_SEGMENT, PARAGRAPH } from "../../runtime/layout.ts";
import { linear } from "../../runtime/pointers.ts";
import { BYTE_REGISTERS } from "../assembly/instruction.ts";
import type { Entity, Expression, ExpressionOf } from "../ast.ts";
import { type Bits, CHAR, INT, isScalar, LONG, type ScalarType, sizeOf, type Type } from "../types.ts";
import { heldAddress, placeIn, targetOf } from "./addresses.ts";
import { checkedTarget } from "./checked-pointers.ts";
import { type Frame, inFrame } from "./frame.ts";
import { bare, formatOf, hex, plus, wrapped } from "./values.ts";

const SMALL_STRUCT = 16;
const PIECES = [LONG, INT];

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
  /** Code for its offset, if it is sure to lie in the data segment. That spares each access a sum. */
  readonly nearOffset?: string;
}

interface Access {
  readonly load: string;
  /** The statement that stores a value. */
  storing(value: string): string;
}

function named(frame: Frame, name: string): Location {
  return { load: name, truncates: false, store: (value) => frame.out.line(`${name} = ${bare(value)};`) };
}

/** `_AX` and its kin are words or bytes, whatever type they are cast to. */
function pseudoRegister(frame: Frame, name: string, type: Type): Location {
  const register = registerLocation(frame, name);
  return { ...register, load: wrapped(register.load, type) };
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

/** Where pointers are near, a small struct is copied in line. For that its value must lie in plain memory. */
function isCopiedInLine(frame: Frame, type: Type): boolean {
  return type.kind === "struct" && type.size <= SMALL_STRUCT && frame.module.model.data === "near";
}

function copyInLine(frame: Frame, toCode: string, fromCode: string, size: number): void {
  const to = frame.hold(toCode);
  const from = frame.hold(fromCode);
  for (let done = 0; done < size; ) {
    const piece = PIECES.find((each) => done + each.size <= size) ?? CHAR;
    inPlainMemory(frame, plus(to, done), piece).store(inPlainMemory(frame, plus(from, done), piece).load);
    done += piece.size;
  }
}

function block(frame: Frame, { code, plain }: Address, type: Type): Location {
  const store = (value: string): void => {
    if (plain && isCopiedInLine(frame, type)) copyInLine(frame, code, value, sizeOf(type));
    else {
      frame.accesses.far++;
      frame.out.line(`far.copy(${bare(code)}, ${bare(value)}, ${sizeOf(type)});`);
    }
  };
  return { load: code, truncates: false, store };
}

function through(frame: Frame, view: keyof Frame["accesses"], address: string, type: ScalarType): Access {
  frame.accesses[view]++;
  // A DataView must be told that the low byte comes first.
  const order = view !== "far" && type.size > 1 ? ", true" : "";
  return {
    load: `${view}.get${formatOf(type)}(${bare(address)}${order})`,
    storing: (value) => `${view}.set${formatOf(type)}(${bare(address)}, ${bare(value)}${order});`,
  };
}

/** Where all pointers are far, nearly all lead to plain memory, and a call for each would double a program's time. */
function mostlyPlain(frame: Frame, code: string, type: ScalarType): Access {
  const address = frame.hold(code);
  const isPlain = `${address} >= ${hex(LOW_MEMORY_END)} && ${address} <= ${hex(VIDEO - type.size)}`;
  const direct = through(frame, "memory", address, type);
  const device = through(frame, "far", address, type);
  return {
    load: `(${isPlain} ? ${direct.load} : ${device.load})`,
    storing: (value) => {
      const named = frame.named(value);
      return `if (${isPlain}) ${direct.storing(named)} else ${device.storing(named)}`;
    },
  };
}

function accessTo(frame: Frame, { code, plain, nearOffset }: Address, type: ScalarType): Access {
  // A DataView knows no `long double`.
  if (type.size > 8) return through(frame, "far", code, type);
  if (nearOffset) return through(frame, "near", nearOffset, type);
  if (plain) return through(frame, "memory", code, type);
  return frame.module.model.data === "far" ? mostlyPlain(frame, code, type) : through(frame, "far", code, type);
}

export function inMemory(frame: Frame, address: Address, type: Type): Location {
  if (!isScalar(type)) return block(frame, address, type);
  const { load, storing } = accessTo(frame, address, type);
  return { load, truncates: true, store: (value) => frame.out.line(storing(value)) };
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
  return inMemory(frame, placeIn(frame, entity, 0), type);
}

/** A location that is to be used more than once has its address worked out here and now. */
export function locationOf(frame: Frame, target: Expression, uses: "once" | "again"): Location {
  if (target.kind === "variable") return variable(frame, target.entity, target.type);
  if (target.kind !== "deref") throw new Error("The checker let through a target that is not an lvalue.");
  const { pointer, type, bits } = target;
  const address = frame.module.checked ? checkedTarget(frame, target) : targetOf(frame, pointer);
  const whole = inMemory(frame, uses === "again" || bits ? heldAddress(frame, address) : address, type);
  return bits ? bitField(whole, bits, type) : whole;
}

/** The value of a variable, or of what a pointer points to. A small struct in a device is fetched from it first. */
export function load(frame: Frame, object: ExpressionOf<"variable" | "deref">): string {
  const { type } = object;
  const code = locationOf(frame, object, "once").load;
  if (object.kind === "variable" || sizeOf(object.pointer.type) === 2 || !isCopiedInLine(frame, type)) return code;
  const copy = inFrame(frame.reserve(sizeOf(type)));
  block(frame, { code: copy, plain: false }, type).store(code);
  return copy;
}
