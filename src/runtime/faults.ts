/** What stops a running program. */
import { type Pair, phrase } from "../program/language.ts";

export const DIVISION_BY_ZERO: Pair = ["division by zero", "除数为零"];
export const STACK_OVERFLOW: Pair = ["stack overflow", "栈溢出"];
export const BAD_CALL: Pair = ["a call through a pointer that points to no function", "调用了不指向任何函数的指针"];
export const UNSUPPORTED_VIDEO: Pair = [
  "the video mode {0} is not supported: this VGA has text, 16 colours, and the 256 of mode 13h",
  "不支持显示模式 {0}：本机只有文本模式、16 色模式和 256 色的 13h 模式",
];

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
