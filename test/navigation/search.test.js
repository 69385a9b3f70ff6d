import { expect, test } from "vitest";
import { MANUAL } from "../../src/compiler/manual/index.ts";
import { searchManual } from "../../src/compiler/manual/search.ts";
import { SEARCH_WORDS } from "../../src/compiler/manual/search-words.ts";
import { findInFiles } from "../../src/navigation/search.ts";

const TEXTS = new Map([
  ["A.C", "a[i].x = Score; /* 得分 */"],
  ["B.C", "score scores"],
]);

test.each([
  [{ text: "score" }, "A.C@9 B.C@0 B.C@6"],
  [{ text: "score", matchesCase: true }, "B.C@0 B.C@6"],
  [{ text: "score", isWholeWord: true }, "A.C@9 B.C@0"],
  [{ text: "[i].", isWholeWord: true }, "A.C@1"],
  [{ text: "得分", isWholeWord: true }, "A.C@19"],
  [{ text: "" }, ""],
])("find in files: %j", (query, expected) => {
  const found = findInFiles(TEXTS, query).map(({ file, offset }) => `${file}@${offset}`);
  expect(found.join(" ")).toBe(expected);
});

test.each([
  ["circle", "circle"],
  ["OUTTEXT", "outtext"],
  ["background color", "setbkcolor"],
  ["how to open a file", "fopen"],
  ["random numbers", "random"],
  ["怎么画圆", "circle"],
  ["随机数", "rand"],
  ["背景 颜色", "setbkcolor"],
  ["打开文件", "fopen"],
  ["SOLID_FILL", "setfillstyle"],
])("the help's search for %s has %s among its first five", (query, name) => {
  const found = searchManual(query).map((entry) => entry.name);
  expect(found.slice(0, 5)).toContain(name);
});

test("the search words are of functions that the manual has", () => {
  expect([...SEARCH_WORDS.keys()].filter((name) => !MANUAL.has(name))).toEqual([]);
});

test("the help's search finds nothing for nonsense", () => {
  expect([searchManual("qqqq"), searchManual("???")]).toEqual([[], []]);
});
