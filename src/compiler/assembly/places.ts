/** Where an instruction's operands are. */
import { partsOfVariable } from "../codegen/addresses.ts";
import type { Frame } from "../codegen/frame.ts";
import { addressOf, inMemory, inPlainMemory, type Location, registerLocation } from "../codegen/locations.ts";
import { hex, plus } from "../codegen/values.ts";
import { type Type, UCHAR, UINT, ULONG } from "../types.ts";
import type { ImmediateOperand, MemoryOperand, Operand } from "./instruction.ts";

function typeOfSize(size: number): Type {
  if (size === 1) return UCHAR;
  return size === 2 ? UINT : ULONG;
}

/** Only its low word counts. */
export function offsetOf(frame: Frame, { entity, registers, displacement }: MemoryOperand): string {
  const terms = registers.map((name) => registerLocation(frame, name).load);
  if (entity) terms.unshift(partsOfVariable(frame, entity).offset);
  return terms.length === 0 ? String(displacement & 0xffff) : plus(`(${terms.join(" + ")})`, displacement);
}

/** A variable is found wherever it lies, unless the program asks for it in ES. */
function isInOwnSegment({ entity, segment }: MemoryOperand): boolean {
  return entity !== undefined && segment !== "es";
}

export function segmentOf(frame: Frame, operand: MemoryOperand): string {
  const { entity, segment, registers } = operand;
  if (entity && isInOwnSegment(operand)) return hex(partsOfVariable(frame, entity).segment);
  return registerLocation(frame, segment ?? (registers.includes("bp") ? "ss" : "ds")).load;
}

export function memoryAt(frame: Frame, operand: MemoryOperand, type: Type): Location {
  const { entity, registers, displacement } = operand;
  if (entity && isInOwnSegment(operand) && registers.length === 0 && displacement >= 0) {
    return inPlainMemory(frame, addressOf(frame, entity, displacement), type);
  }
  const code = `(16 * ${segmentOf(frame, operand)} + (${offsetOf(frame, operand)} & 0xffff))`;
  return inMemory(frame, { code, plain: false }, type);
}

function immediateValue(frame: Frame, { value, entity, part }: ImmediateOperand, size: number): string {
  const mask = size === 1 ? 0xff : 0xffff;
  if (!entity) return String(value & mask);
  const { segment, offset } = partsOfVariable(frame, entity);
  return `(${plus(part === "seg" ? hex(segment) : offset, value)} & ${hex(mask)})`;
}

export function locationOfOperand(frame: Frame, operand: Operand, size: number): Location {
  if (operand.kind === "register") return registerLocation(frame, operand.name);
  if (operand.kind === "memory") return memoryAt(frame, operand, typeOfSize(size));
  const store = (): never => {
    throw new Error("The parser let through a store into a number.");
  };
  return { load: immediateValue(frame, operand, size), truncates: false, store };
}
