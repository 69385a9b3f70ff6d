// No edit changes the encoding of a file or of its project. Only "read as" and "convert to" do.
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { decodeSource } from "../../src/compiler/encoding.ts";
import { notices } from "../../src/page/platform/notices.ts";
import { convertedProject, newProject } from "../../src/page/projects/edits.ts";
import { workspaceOf } from "../../src/page/projects/workspace.ts";
import { withChanges } from "../../src/page/storage/files.ts";
import { documentFor, save } from "../../src/page/widgets/code/documents.ts";
import { heapOf } from "../support/command.js";
import { gbk, joined } from "../support/gbk.js";

const COMMENT = "/* 这是一个简单的程序 */";

/** A disk with the project P, which has no file of its own unless it is given one. */
function diskWith(given) {
  const disk = { state: { files: heapOf(given) } };
  disk.change = (changes) => {
    disk.state = { files: withChanges(disk.state.files, changes) };
  };
  const workspace = () => workspaceOf(disk.state.files, "P");
  const bytes = (path) => disk.state.files.get(path);
  const type = (path, text, isComposing) => {
    const document = documentFor(path, bytes(path), workspace().stored.encoding, []);
    document.state = EditorState.create({ doc: text });
    save(disk, path, document, isComposing);
  };
  const text = (path) => decodeSource(bytes(path), workspace().stored.encoding);
  return { change: disk.change, workspace, bytes, type, text };
}

test("a new project stores one guess from all its source, also into a file that it brings", () => {
  const storedFor = (files) => JSON.parse(Buffer.from(newProject(new Map(), "P", heapOf(files)).get("P/PROJECT.JSON")));
  const source = { "A.C": gbk(COMMENT), "B.H": gbk("/* 哪 */"), "C.C": COMMENT };
  expect(storedFor(source).encoding).toBe("gbk");
  expect(storedFor({ ...source, "PROJECT.JSON": '{"model":"large"}' })).toMatchObject({
    encoding: "gbk",
    model: "large",
  });
  expect(storedFor({ "C.C": COMMENT, "DATA.TXT": gbk(COMMENT) }).encoding).toBeUndefined();
});

test("a GBK file stays so when its only Chinese is retyped, and a new file follows it", () => {
  const { type, bytes, change } = diskWith({ "P/A.C": gbk(COMMENT) });
  type("P/A.C", "/*  */");
  change(new Map([["P/B.H", new Uint8Array()]]));
  type("P/B.H", "/* 好 */");
  type("P/A.C", "/* 楼 */");
  expect([bytes("P/A.C"), bytes("P/B.H")]).toEqual([gbk("/* 楼 */"), gbk("/* 好 */")]);
});

test.each([
  ["GBK", gbk],
  ["UTF-8", joined],
])("a file in %s that is all cut and brought back has its very bytes, in a project of both", (_, encode) => {
  const file = encode(`${COMMENT}\na\r\n\x1a`);
  const { type, bytes } = diskWith({ "P/A.C": file, "P/B.H": gbk(COMMENT), "P/C.H": COMMENT });
  type("P/A.C", "");
  type("P/A.C", `${COMMENT}\na\n`);
  expect(bytes("P/A.C")).toEqual(file);
});

test("an input method's unfinished text changes nothing, and a character that GBK lacks only while it is there", () => {
  const { type, bytes, text, workspace } = diskWith({ "P/A.C": gbk(COMMENT) });
  type("P/A.C", "/* ni\u2006hao */", true);
  expect([bytes("P/A.C"), notices.value.has("encoding")]).toEqual([gbk(COMMENT), false]);
  type("P/A.C", "\n/* 好😀 */");
  expect([text("P/A.C"), workspace().stored.encoding]).toEqual(["\n/* 好😀 */", "gbk"]);
  expect(notices.value.has("encoding")).toBe(true);
  type("P/A.C", "/* 好 */");
  expect([bytes("P/A.C"), notices.value.has("encoding")]).toEqual([gbk("/* 好 */"), false]);
});

test.each([
  [{ "P/A.C": COMMENT, "P/B.H": gbk(COMMENT) }, "/* é */"],
  [{ "P/A.C": "" }, "/* λ */"],
])("a file in UTF-8 that is left with too little to tell it by reads as typed: %#", (files, typed) => {
  const { type, text } = diskWith(files);
  type("P/A.C", typed);
  expect(text("P/A.C")).toBe(typed);
});

test("converting keeps the text, the line ends and the data files, or else names what would be lost", () => {
  const data = gbk("成绩");
  const files = { "P/A.C": gbk(`${COMMENT}\r\n\x1a`), "P/B.H": "\ufeff/* 好 */\n", "P/D.TXT": data };
  const { change, workspace, bytes, type } = diskWith(files);
  const all = () => [workspace().stored.encoding, ...Object.keys(files).map(bytes)];
  change(convertedProject(workspace(), "utf-8"));
  expect(all()).toEqual([undefined, joined(`${COMMENT}\r\n\x1a`), joined(files["P/B.H"]), data]);
  change(convertedProject(workspace(), "gbk"));
  expect(all()).toEqual(["gbk", files["P/A.C"], gbk("/* 好 */\n"), data]);
  type("P/B.H", "\n\n/* 😀 */");
  expect(() => convertedProject(workspace(), "gbk")).toThrow("B.H:3 has the character 😀");
});
