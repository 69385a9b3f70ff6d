/** A page in a frame is isolated only if the page around it is. Few course pages are, and nothing inside can help it. */
import type { Pair } from "../../../program/language.ts";

export const OWN_TAB: Pair = ["Open the program in its own tab", "在新标签页中打开这个程序"];

export function isFramed(): boolean {
  return window !== window.top;
}
