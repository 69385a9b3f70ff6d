/** Whether the program on the screen takes Chinese, and whether an input method is to have the keys. */

import { signal } from "@preact/signals";
import type { Report } from "../../../worker/protocol.ts";
import { notifyRarely } from "../notices.ts";

export interface ChineseInput {
  /** The program runs in code page 936. */
  isPossible: boolean;
  isReadingLine: boolean;
  /** The user has switched it on, for a program that reads single keys. */
  isChosen: boolean;
}

const OFF: ChineseInput = { isPossible: false, isReadingLine: false, isChosen: false };

export const chineseInput = signal(OFF);

/** Takes each report of the machine that has the keyboard. */
export function hearOfTyping(report: Report): void {
  if (report.type === "ended") chineseInput.value = OFF;
  if (report.type === "typing")
    chineseInput.value = { ...chineseInput.value, isPossible: report.takesChinese, isReadingLine: report.isLine };
  if (report.type === "untyped") notifyRarely(({ tellOfUntyped }) => tellOfUntyped(report.characters));
}

export function toggleChinese(): void {
  chineseInput.value = { ...chineseInput.value, isChosen: !chineseInput.value.isChosen };
}
