/** From the tokens of one instruction to an `Instruction` that is known to be good. */

import { SEGMENT_REGISTERS, WORD_REGISTERS } from "../form/registers.ts";
import type { Token } from "../lexer.ts";
import type { Label } from "../tree/ast.ts";
import { FORMS, type Instruction, isJump, type Operand, STRING_INSTRUCTIONS } from "../tree/instruction.ts";
import { type Names, OperandReader } from "./operands.ts";
import {
  BAD_OPERANDS,
  COMPUTED_JUMP,
  FIXED_SEGMENT,
  NESTED_ENTER,
  RETURN_INSTRUCTION,
  refuse,
  TOO_LARGE,
  UNKNOWN_INSTRUCTION,
  UNKNOWN_SIZE,
} from "./refusals.ts";

export interface Surroundings extends Names {
  /** The function's label of this name, whether or not it has been placed yet. */
  label(name: Token): Label;
}

const REPEATS: ReadonlyMap<string, Instruction["repeat"]> = new Map([
  ["rep", "whileEqual"],
  ["repe", "whileEqual"],
  ["repz", "whileEqual"],
  ["repne", "whileUnequal"],
  ["repnz", "whileUnequal"],
]);

const SHIFTS = /^(s[ah][lr]|r[oc][lr])$/;

/** The letters of `FORMS` that an operand answers to. */
function lettersOf(operand: Operand): string {
  if (operand.kind === "memory") return "m";
  if (operand.kind === "immediate") return "i";
  const { name, size } = operand;
  if (SEGMENT_REGISTERS.includes(name)) return "s";
  const special = { al: "a", ax: "a", cl: "c", dx: "d" }[name] ?? "";
  return (size === 2 ? "rw" : "r") + special;
}

function fits(form: string, operands: readonly Operand[]): boolean {
  const slots = form === "" ? [] : form.split(",");
  if (slots.length !== operands.length) return false;
  return operands.every((operand, at) => [...lettersOf(operand)].some((letter) => slots[at].includes(letter)));
}

/** The operands that an instruction's size goes by. A shift's count and a port's number have sizes of their own. */
function sizedOperands(mnemonic: string, operands: readonly Operand[]): readonly Operand[] {
  if (SHIFTS.test(mnemonic) || mnemonic === "in") return operands.slice(0, 1);
  return mnemonic === "out" ? operands.slice(1) : operands;
}

/** A register decides; failing that, the variable. A `long` or a far pointer stands for its low word. */
function sizeOf(name: Token, mnemonic: string, operands: readonly Operand[]): number {
  const sized = sizedOperands(mnemonic, operands);
  const registerSizes = sized.filter((each) => each.kind === "register").map(({ size }) => size);
  if (new Set(registerSizes).size > 1) refuse(name, BAD_OPERANDS, name.text);
  if (registerSizes.length > 0) return registerSizes[0];
  const inMemory = sized.filter((each) => each.kind === "memory");
  const size = inMemory.find((each) => each.size !== undefined)?.size;
  if (mnemonic === "call") return size ?? 2;
  if (inMemory.length === 0 || ["push", "pop", "xlat"].includes(mnemonic)) return 2;
  return Math.min(size ?? refuse(name, UNKNOWN_SIZE), 2);
}

function checkValues(name: Token, mnemonic: string, operands: readonly Operand[], size: number): void {
  const sized = sizedOperands(mnemonic, operands);
  for (const operand of operands) {
    if (operand.kind !== "immediate") continue;
    const bits = mnemonic === "int" || !sized.includes(operand) ? 8 : 8 * size;
    const isInRange = Math.abs(operand.value) < 2 ** bits;
    if (!isInRange) refuse(name, TOO_LARGE, operand.value, bits);
  }
  const [first, second] = operands;
  if (mnemonic === "enter" && second.kind === "immediate" && second.value !== 0) refuse(name, NESTED_ENTER);
  const setsFixedSegment = first?.kind === "register" && ["cs", "ss"].includes(first.name) && mnemonic !== "push";
  if (setsFixedSegment) refuse(name, FIXED_SEGMENT);
}

/** jump = mnemonic [ "short" | "near" "ptr" ] label */
function jump(reader: OperandReader, name: Token, surroundings: Surroundings): Instruction {
  for (const word of ["short", "near", "ptr"]) reader.accept(word);
  const target = reader.next();
  if (target.kind !== "name" || WORD_REGISTERS.includes(target.text.toLowerCase()) || !reader.ended)
    refuse(target, COMPUTED_JUMP, name.text);
  return { mnemonic: name.text.toLowerCase(), operands: [], size: 2, label: surroundings.label(target) };
}

/** instruction = [ "lock" ] [ repeat ] ( jump | mnemonic operands ) */
export function instruction(tokens: readonly Token[], surroundings: Surroundings): Instruction {
  const reader = new OperandReader(tokens, surroundings);
  reader.accept("lock");
  const repeat = REPEATS.get(reader.word());
  if (repeat) reader.next();
  const name = reader.next();
  const mnemonic = name.text.toLowerCase();
  const stem = mnemonic.replace(/[bw]$/, "");
  if (repeat && !STRING_INSTRUCTIONS.includes(stem)) refuse(name, BAD_OPERANDS, tokens[0].text);
  if (isJump(mnemonic)) return jump(reader, name, surroundings);
  if (stem !== mnemonic && STRING_INSTRUCTIONS.includes(stem)) {
    if (!reader.ended) refuse(name, BAD_OPERANDS, name.text);
    return { mnemonic: stem, operands: [], size: mnemonic.endsWith("b") ? 1 : 2, repeat };
  }
  if (/^i?ret[nf]?$/.test(mnemonic)) refuse(name, RETURN_INSTRUCTION, name.text);
  const forms = FORMS.get(mnemonic) ?? refuse(name, UNKNOWN_INSTRUCTION, name.text);
  const operands = reader.operands();
  if (!forms.some((form) => fits(form, operands))) refuse(name, BAD_OPERANDS, name.text);
  const size = sizeOf(name, mnemonic, operands);
  checkValues(name, mnemonic, operands, size);
  return { mnemonic, operands, size, repeat };
}
