/** An instruction of inline assembly, as the parser hands it to the translator, and the instructions that there are. */
import type { Entity, Label } from "./ast.ts";

export interface RegisterOperand {
  readonly kind: "register";
  readonly name: string;
  readonly size: number;
}

/** A number, to which the linker may add the offset or the segment of a variable or function. */
export interface ImmediateOperand {
  readonly kind: "immediate";
  readonly value: number;
  readonly entity?: Entity;
  readonly part?: "offset" | "seg";
}

/** segment:[variable + registers + displacement] */
export interface MemoryOperand {
  readonly kind: "memory";
  readonly segment?: string;
  readonly entity?: Entity;
  readonly registers: readonly string[];
  readonly displacement: number;
  /** In bytes, if `ptr` or the variable's type says. */
  readonly size?: number;
}

export type Operand = RegisterOperand | ImmediateOperand | MemoryOperand;

export interface Instruction {
  /** In lower case. A string instruction is without its last letter, which is in `size`. */
  readonly mnemonic: string;
  readonly operands: readonly Operand[];
  /** The bytes that it works on at a time. */
  readonly size: number;
  readonly repeat?: "whileEqual" | "whileUnequal";
  /** Where a jump goes. */
  readonly label?: Label;
}

export const STRING_INSTRUCTIONS: readonly string[] = ["movs", "lods", "stos", "cmps", "scas", "ins", "outs"];

/** The conditional jumps, without their `j`, and what each asks of `Flags`. Each has a form with `jn` too, for the opposite. */
export const CONDITIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    e: "zero",
    z: "zero",
    c: "carry",
    b: "carry",
    ae: "!carry",
    be: "belowOrEqual",
    a: "!belowOrEqual",
    l: "less",
    ge: "!less",
    le: "lessOrEqual",
    g: "!lessOrEqual",
    s: "sign",
    o: "overflow",
    p: "parity",
    pe: "parity",
    po: "!parity",
  }),
);

const OTHER_JUMPS = ["jmp", "jcxz", "loop", "loope", "loopz", "loopne", "loopnz"];

export function isJump(mnemonic: string): boolean {
  return OTHER_JUMPS.includes(mnemonic) || (mnemonic.startsWith("j") && CONDITIONS.has(mnemonic.replace(/^jn?/, "")));
}

/**
 * What each instruction's operands may be:
 *
 *   r  a general register     s  a segment register     m  memory     i  a number
 *   a  AL or AX               c  CL                     d  DX         w  a general register of 16 bits
 */
const FORMS_BY_GROUP: Readonly<Record<string, readonly string[]>> = {
  mov: ["r,rmi", "m,ri", "s,wm", "wm,s"],
  xchg: ["r,rm", "m,r"],
  "add adc sub sbb cmp and or xor test": ["r,rmi", "m,ri"],
  "inc dec neg not mul div idiv": ["rm"],
  imul: ["rm", "w,i", "w,wm,i"],
  "shl sal shr sar rol ror rcl rcr": ["rm,ic"],
  "lea lds les bound": ["w,m"],
  enter: ["i,i"],
  push: ["wsmi"],
  pop: ["wsm"],
  call: ["wmi"],
  int: ["i"],
  in: ["a,id"],
  out: ["id,a"],
  xlat: ["", "m"],
  "xlatb cbw cwd daa das aaa aas aam aad pusha popa leave pushf popf lahf sahf": [""],
  "clc stc cmc cld std cli sti nop wait hlt": [""],
  "movs cmps": ["m,m"],
  "lods stos scas": ["m"],
};

export const FORMS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(FORMS_BY_GROUP).flatMap(([group, forms]) => group.split(" ").map((name) => [name, forms] as const)),
);
