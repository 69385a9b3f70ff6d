/** Notices that few visits see. They are loaded when one is due, which keeps their words out of the first load. */

import { isInBin } from "../../program/bin-paths.ts";
import { type Pair, say } from "./language.ts";
import { listed, notify } from "./notices.ts";

const WORDS = {
  otherTab: ["Another tab has changed {0}.", "另一个标签页修改了 {0}。"],
  rescued: [
    "Another tab saved at the same moment. Its version is kept as {0}.",
    "另一个标签页同时进行了保存，它的版本已保留为 {0}。",
  ],
  lost: [
    "These files are gone, erased by the browser or deleted in another tab: {0}.",
    "这些文件已被浏览器清除，或已在另一个标签页中删除：{0}。",
  ],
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

export function tellOfSave(rescued: readonly string[], lost: readonly string[]): void {
  if (rescued.length > 0) notify("conflict", { text: () => say(WORDS.rescued, listed(rescued)), urgent: true });
  if (lost.length > 0) notify("lost", { text: () => say(WORDS.lost, listed(lost)), urgent: true });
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
