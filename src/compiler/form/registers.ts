/** The processor's registers, by their names in assembly. */
export const SEGMENT_REGISTERS: readonly string[] = ["cs", "ds", "es", "ss"];
export const WORD_REGISTERS: readonly string[] = ["ax", "bx", "cx", "dx", "si", "di", "bp", "sp"];
export const BYTE_REGISTERS: readonly string[] = ["al", "ah", "bl", "bh", "cl", "ch", "dl", "dh"];
