/** What an operand's expression comes to, part by part: a sum of a number, registers and a variable. */

import { BYTE_REGISTERS } from "../form/registers.ts";
import type { Token } from "../lexer.ts";
import type { Entity } from "../tree/ast.ts";
import type { Operand } from "../tree/instruction.ts";
import type { Type } from "../types.ts";
import { BAD_ADDRESS, NOT_A_NUMBER, refuse } from "./refusals.ts";

export interface Term {
  readonly number: number;
  readonly registers: readonly string[];
  readonly entity?: Entity;
  /** Set by `offset` and `seg`, which make a number of a variable. */
  readonly part?: "offset" | "seg";
  /** Whether brackets, a segment or `ptr` say that it is a place in memory. */
  readonly inMemory: boolean;
  readonly segment?: string;
  /** Of the variable or member that it names. */
  readonly type?: Type;
  /** Set by `ptr`. */
  readonly size?: number;
}

export function constant(number: number): Term {
  return { number, registers: [], inMemory: false };
}

export function numberOf(term: Term, operator: Token): number {
  const isPlain = term.registers.length === 0 && !term.entity;
  return isPlain ? term.number : refuse(operator, NOT_A_NUMBER, operator.text);
}

export function sum(a: Term, b: Term, at: Token): Term {
  if (a.entity && b.entity) refuse(at, BAD_ADDRESS);
  return {
    number: a.number + b.number,
    registers: [...a.registers, ...b.registers],
    entity: a.entity ?? b.entity,
    part: a.part ?? b.part,
    inMemory: a.inMemory || b.inMemory,
    segment: a.segment ?? b.segment,
    type: a.type ?? b.type,
    size: a.size ?? b.size,
  };
}

/** An array counts as its first element. A struct has no size of its own here. */
function sizeOfOperand(type: Type | undefined): number | undefined {
  if (type?.kind === "array") return sizeOfOperand(type.of);
  return type?.kind === "integer" || type?.kind === "pointer" || type?.kind === "real" ? type.size : undefined;
}

function isAddress(registers: readonly string[]): boolean {
  const bases = registers.filter((name) => name === "bx" || name === "bp").length;
  const indexes = registers.filter((name) => name === "si" || name === "di").length;
  return bases <= 1 && indexes <= 1 && bases + indexes === registers.length;
}

export function operandOf(term: Term, at: Token): Operand {
  const { number, registers, entity, part, inMemory, segment } = term;
  const isVariable = entity !== undefined && part === undefined && entity.type.kind !== "function";
  if (inMemory || isVariable) {
    if (!isAddress(registers) || part === "seg" || entity?.type.kind === "function") refuse(at, BAD_ADDRESS);
    const size = term.size ?? sizeOfOperand(term.type);
    return { kind: "memory", segment, entity, registers, displacement: number, size };
  }
  if (registers.length === 0) return { kind: "immediate", value: number, entity, part };
  const [name] = registers;
  if (registers.length > 1 || number !== 0 || entity) refuse(at, BAD_ADDRESS);
  return { kind: "register", name, size: BYTE_REGISTERS.includes(name) ? 1 : 2 };
}
