/** What the assembler can find wrong. */
import { type Pair, phrase } from "../../program/language.ts";
import { CompileError, errorAt, type Place } from "../diagnostics.ts";

export const UNKNOWN_INSTRUCTION: Pair = [
  "{0} is not supported in asm, which has the 286's integer and string instructions",
  "asm 中不支持 {0}：这里只有 286 的整数指令和串指令",
];
export const RETURN_INSTRUCTION: Pair = [
  "{0} is not supported in asm: jump to a label before the function's end, or use C's return",
  "asm 中不支持 {0}：请跳转到函数末尾的标号，或使用 C 的 return",
];
export const COMPUTED_JUMP: Pair = ["{0} can go only to a label of this function", "{0} 只能跳转到本函数中的标号"];
export const WIDE_REGISTER: Pair = [
  "{0} is a register of the 386; asm has only the 286's",
  "{0} 是 386 的寄存器，asm 中只有 286 的寄存器",
];
export const FIXED_SEGMENT: Pair = ["changing CS or SS is not supported", "不支持修改 CS 或 SS"];
export const NESTED_ENTER: Pair = ["enter is supported only with a level of 0", "enter 只支持嵌套层数为 0"];
export const BAD_OPERANDS: Pair = ["{0} cannot take these operands", "{0} 不能使用这样的操作数"];
export const UNKNOWN_SIZE: Pair = [
  "the size of this operand is not known: write byte ptr or word ptr",
  "操作数的大小未知：请写明 byte ptr 或 word ptr",
];
export const TOO_LARGE: Pair = ["{0} does not fit in {1} bits", "{0} 超出了 {1} 位的范围"];
export const BAD_ADDRESS: Pair = [
  "an address may have one of BX and BP, one of SI and DI, one variable, and a number",
  "地址中最多只能有 BX 或 BP 之一、SI 或 DI 之一、一个变量和一个数",
];
export const BAD_NUMBER: Pair = ["{0} is not a valid number", "{0} 不是合法的数"];
export const NOT_A_NUMBER: Pair = ["{0} needs plain numbers", "{0} 只能用于常数"];
export const UNDECLARED: Pair = ["{0} is neither a register nor declared", "{0} 既不是寄存器，也没有声明"];
export const NO_MEMBER: Pair = ["{0} is not a member of a struct that is known here", "{0} 不是此处已知结构的成员"];
export const UNEXPECTED: Pair = ["{0} is not expected here in asm", "asm 中此处不应出现 {0}"];
export const UNFINISHED: Pair = ["the instruction ends too soon", "指令不完整"];

const MAX_DETAIL = 80;

export function refuse(at: Place, pair: Pair, ...values: (string | number)[]): never {
  const shown = values.map((value) => String(value).slice(0, MAX_DETAIL));
  throw new CompileError(errorAt(at, { en: phrase("en", pair, ...shown), zh: phrase("zh", pair, ...shown) }));
}
