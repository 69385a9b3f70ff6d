/** Notices that few visits see. They are loaded when one is due, which keeps their words out of the first load. */
import { type Pair, say } from "./language.ts";
import { listed, notify } from "./notices.ts";
import { isInBin } from "./projects/bin.ts";

const WORDS = {
  otherTab: ["Another tab has changed {0}.", "另一个标签页修改了 {0}。"],
  lacks: ["The program asked for {0}, which this PC does not have.", "程序请求了 {0}，但这台电脑没有这项服务。"],
  tooLong: [
    "Characters left out: {0}. A paste types at most {1} characters.",
    "有 {0} 个字符未能输入：一次最多粘贴 {1} 个字符。",
  ],
  notTyped: [
    "Characters left out: {0}. This program cannot take {1}.",
    "有 {0} 个字符未能输入：这个程序无法接收 {1}。",
  ],
} satisfies Record<string, Pair>;

export function tellOfOtherTab(paths: readonly string[]): void {
  // What went into the bin, or came out of it, is named by its own path too.
  const names = paths.filter((path) => !isInBin(path));
  if (names.length > 0) notify("other-tab", { text: () => say(WORDS.otherTab, listed(names)) });
}

export function tellOfLacking(services: readonly string[]): void {
  if (services.length > 0) notify("lacks", { text: () => say(WORDS.lacks, listed(services)) });
}

export function tellOfLongPaste(count: number, most: number): void {
  notify("paste", { text: () => say(WORDS.tooLong, count, most) });
}

export function tellOfUntyped(characters: readonly string[]): void {
  notify("untyped", { text: () => say(WORDS.notTyped, characters.length, listed([...new Set(characters)])) });
}
