/** What stops a running program. */
import { type Pair, phrase } from "../program/language.ts";

export const DIVISION_BY_ZERO: Pair = ["division by zero", "除数为零"];
export const STACK_OVERFLOW: Pair = ["stack overflow", "栈溢出"];
export const CROWDED_STACK: Pair = [
  "stack overflow: in the {0} model the stack has only what variables and the heap leave of 64 KB; choose the large memory model (--model large)",
  "栈溢出：在 {0} 模式下，栈只能用变量和堆在 64 KB 中剩下的空间；请改用 large 存储模式（--model large）",
];
export const STRAY_LONG_JUMP: Pair = [
  "longjmp has nowhere to go: no function that is still running has called setjmp with this jmp_buf",
  "longjmp 无处可跳：没有仍在运行的函数用这个 jmp_buf 调用过 setjmp",
];
export const BAD_CALL: Pair = ["a call through a pointer that points to no function", "调用了不指向任何函数的指针"];
export const PURE_CALL: Pair = [
  "a call of a pure virtual function, for an object whose derived part is not yet built or is already destroyed",
  "调用了纯虚函数：对象的派生类部分尚未构造或已经析构",
];
export const UNSUPPORTED_VIDEO: Pair = [
  "the video mode {0} is not supported: this VGA has text, 16 colours, and the 256 of mode 13h",
  "不支持显示模式 {0}：本机只有文本模式、16 色模式和 256 色的 13h 模式",
];

/** What a program of Turbo C's puts on the screen as it stops. */
export const LAST_WORDS: ReadonlyMap<Pair, string> = new Map([
  [DIVISION_BY_ZERO, "Divide error"],
  [PURE_CALL, "Pure virtual function called"],
]);

/** The compiler, which knows what place in the source each site is, makes a `RuntimeFault` of it. */
export class Fault extends Error {
  readonly site: number;
  readonly text: { en: string; zh: string };

  constructor(site: number, pair: Pair, values: readonly (string | number)[]) {
    super(phrase("en", pair, ...values));
    this.site = site;
    this.text = { en: this.message, zh: phrase("zh", pair, ...values) };
  }
}
