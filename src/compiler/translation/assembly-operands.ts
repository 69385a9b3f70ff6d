/** Where an instruction's operands are. */
import { PARAGRAPH } from "../../runtime/layout.ts";
import type { MemoryModel } from "../../runtime/model.ts";
import type { Value, Variable } from "../form/code.ts";
import { binary, convert, farAddress, memory, number, placeIn, plus, register } from "../form/make.ts";
import { integerOf, UINT16 } from "../form/value-types.ts";
import type { Entity } from "../tree/ast.ts";
import type { ImmediateOperand, MemoryOperand, Operand } from "../tree/instruction.ts";

/** A variable is found wherever it lies, unless the program asks for it in ES. */
function isInOwnSegment({ entity, segment }: MemoryOperand): boolean {
  return entity !== undefined && segment !== "es";
}

export class OperandPlaces {
  readonly #variableOf: (entity: Entity) => Variable;
  readonly #model: MemoryModel;

  constructor(variableOf: (entity: Entity) => Variable, model: MemoryModel) {
    this.#variableOf = variableOf;
    this.#model = model;
  }

  /** It can be stored to, unless it is a number. */
  of(operand: Operand, size: number): Value {
    if (operand.kind === "register") return register(operand.name);
    return operand.kind === "memory" ? this.#memory(operand, size) : this.#immediate(operand, size);
  }

  /** Only its low word counts. */
  offsetOf({ entity, registers, displacement }: MemoryOperand): Value {
    const terms = registers.map((name) => register(name));
    if (entity) terms.unshift(this.#part(entity, "offset"));
    if (terms.length === 0) return number(displacement & 0xffff);
    const sum = terms.reduce((a, b) => binary("+", a, b));
    return plus(sum, displacement);
  }

  segmentOf(operand: MemoryOperand): Value {
    const { entity, segment, registers } = operand;
    if (entity && isInOwnSegment(operand)) return this.#part(entity, "seg");
    return register(segment ?? (registers.includes("bp") ? "ss" : "ds"));
  }

  /** So many bytes at segment:offset. */
  at(segment: Value, offset: Value, size: number): Value {
    const address = binary("+", binary("*", segment, PARAGRAPH), convert(offset, UINT16));
    return memory(this.#model.data === "far" ? "likely plain" : "device", address, integerOf(size, true));
  }

  #part(entity: Entity, part: "offset" | "seg"): Value {
    const pointer = farAddress(this.#variableOf(entity));
    return part === "seg" ? binary(">>>", pointer, 16) : convert(pointer, UINT16);
  }

  #memory(operand: MemoryOperand, size: number): Value {
    const { entity, registers, displacement } = operand;
    if (entity && isInOwnSegment(operand) && registers.length === 0 && displacement >= 0) {
      return memory("plain", placeIn(this.#variableOf(entity), displacement), integerOf(size, true));
    }
    return this.at(this.segmentOf(operand), this.offsetOf(operand), size);
  }

  #immediate({ value, entity, part = "offset" }: ImmediateOperand, size: number): Value {
    const mask = size === 1 ? 0xff : 0xffff;
    return entity ? binary("&", plus(this.#part(entity, part), value), mask) : number(value & mask);
  }
}
