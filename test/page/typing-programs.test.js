// The editor's state, typed into as its view would: no browser is needed.
import { insertBracket } from "@codemirror/autocomplete";
import { deleteCharBackward, insertNewlineAndIndent, invertedEffects, redo, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { marksAfter, undoEffects } from "../../src/page/editor/debugger/follow-edits.ts";
import { SETUP } from "../../src/page/widgets/code/setup.ts";

function editorOn(doc, marks = []) {
  const editor = { marks };
  const extensions = [SETUP, invertedEffects.of((edit) => undoEffects(editor.marks, edit))];
  editor.state = EditorState.create({ doc, extensions });
  editor.dispatch = (transaction) => {
    editor.state = transaction.state;
    editor.marks = marksAfter(editor.marks, transaction);
  };
  return editor;
}

function typed(text) {
  const editor = editorOn("");
  for (const character of text) {
    const { state } = editor;
    const plainly = () => state.update(state.replaceSelection(character), { userEvent: "input.type" });
    if (character === "\n") insertNewlineAndIndent(editor);
    else editor.dispatch(insertBracket(state, character) ?? plainly());
  }
  return editor.state.doc.toString();
}

test.each([
  ["blocks", "main()\n{\n    while (a) {\n        f(\n            '\\'', \"{\\\"\");\n    }\n}\nint g;"],
  ["bodies without braces", "f() {\n    for (i = 0; i < 2; i++)\n        if (a)\n            g();\n    h();\n}"],
  ["a body on the same line", "f() {\n    if (a) g();\n    else h();\n    while (k());\n    elsewhere();\n}"],
  ["else", "f() {\n    if (a)\n        g();\n    else if (b)\n        h();\n    else\n        k();\n    m();\n}"],
  [
    "nested else",
    "f() {\n    if (a)\n        if (b)\n            g();\n        else\n            h();\n    else\n        k();\n}",
  ],
  ["a name like else", "f() {\n    while (a)\n        if (b)\n            g();\n    elsewhere();\n}"],
  ["braces on their own lines", "f()\n{\n    if (a)\n    {\n        g();\n    }\n    else\n    {\n    }\n    h();\n}"],
  ["a long condition", "f() {\n    if (a &&\n        b) {\n        g();\n    }\n    h();\n}"],
  ["do", "f() {\n    do\n        g();\n    while (a);\n    do {\n    } while (b);\n    h();\n}"],
  [
    "labels",
    "f() {\n    switch (a) {\n        case 1:\n            g();\n        case 2: h();\n        default:\n            k();\n    }\n}",
  ],
  ["comments", "f() {\n    g(); /* if (a) { */\n    // while\n    h();\n}"],
  ["a table", "int a[2][2] = {\n    {1, 2},\n    {3, 4}\n};\nint b;"],
])("a program typed as printed, without its indentation, comes out as printed: %s", (_, program) => {
  expect(typed(program.replace(/^ +/gm, ""))).toBe(program);
});

test("a directive, or a parenthesis that was left open, does not move the lines after it", () => {
  expect(typed("f() {\ng(;\n#if A\nh();")).toBe("f() {\n    g(;\n#if A\n    h();");
});

const TEXT = "a();\n  b();\nc();";
const MARKS = [
  { line: 1, text: "a();", condition: "" },
  { line: 2, text: "b();", condition: "i > 2" },
];

test.each([
  ["a line is deleted", { from: 5, to: 12 }],
  ["all is cut", { from: 0, to: TEXT.length }],
  ["all is typed over", { from: 0, to: TEXT.length, insert: "x" }],
  ["two lines are joined", { from: 4, to: 7 }],
])("undo brings the breakpoints back, each time: %s", (_, changes) => {
  const editor = editorOn(TEXT, MARKS);
  editor.dispatch(editor.state.update({ changes }));
  const edited = editor.marks;
  expect(edited.length).toBeLessThan(2);
  undo(editor);
  expect(editor.marks).toEqual(MARKS);
  redo(editor);
  expect(editor.marks).toEqual(edited);
  undo(editor);
  expect(editor.marks).toEqual(MARKS);
});

test("undo brings back the breakpoint of a line that was rubbed out a character at a time", () => {
  const editor = editorOn(TEXT, MARKS);
  editor.dispatch(editor.state.update({ selection: { anchor: 11 } }));
  while (editor.state.doc.lines === 3) deleteCharBackward(editor);
  while (undo(editor));
  expect([editor.state.doc.toString(), editor.marks]).toEqual([TEXT, MARKS]);
});

test("undo does not bring back a breakpoint that the user has removed", () => {
  const editor = editorOn(TEXT, MARKS);
  editor.dispatch(editor.state.update({ changes: { from: 11, insert: "x" } }));
  editor.marks = [];
  undo(editor);
  expect(editor.marks).toEqual([]);
});
