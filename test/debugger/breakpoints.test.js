import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { followed } from "../../src/page/editor/debugger/follow-edits.ts";
import { relocate } from "../../src/page/editor/debugger/saved-breakpoints.ts";

const TEXT = "a();\n  b();\nc();\nb();";
const MARK = { line: 2, text: "b();", condition: "i" };

test.each([
  ["a line is added above", { from: 0, insert: "\n" }, "3 b();"],
  ["Enter is pressed in its indent", { from: 6, insert: "\n" }, "3 b();"],
  ["Enter is pressed at its end", { from: 11, insert: "\n" }, "2 b();"],
  ["its text is typed over", { from: 7, to: 11, insert: "x" }, "2 x"],
  ["it is joined to the line above", { from: 4, to: 7 }, "1 a();b();"],
  ["its line is deleted", { from: 5, to: 12 }, ""],
  ["all is pasted over, with the line in it", { from: 0, to: TEXT.length, insert: "\n\n b();" }, "3 b();"],
])("a breakpoint follows an edit: %s", (_, change, expected) => {
  const { startState, newDoc, changes } = EditorState.create({ doc: TEXT }).update({ changes: change });
  const after = followed(MARK, startState.doc, newDoc, changes);
  expect(after.map(({ line, text }) => `${line} ${text}`).join()).toBe(expected);
});

test("in a file that was changed elsewhere, a breakpoint goes to the nearest line with its text", () => {
  expect(relocate(["", "", "b();", "", "b();"], [MARK])).toEqual([{ ...MARK, line: 3 }]);
  expect(relocate(["a();", "c();"], [MARK])).toEqual([]);
});
