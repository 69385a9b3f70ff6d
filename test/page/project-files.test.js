// The editor's tree, and what it makes of a data file.
import { insertNewline } from "@codemirror/commands";
import { expect, test } from "vitest";
import { hexDump, MAX_TEXT_BYTES, pictureOf, textOf } from "../../src/page/editor/files/data.ts";
import { documentOf, saveText } from "../../src/page/editor/files/text-editor.tsx";
import { foldersAround, rowAfterKey, Tree } from "../../src/page/editor/files/tree.ts";
import { newFile, renamedFile } from "../../src/page/projects/edits.ts";
import { filesToEdit } from "../../src/page/projects/reading.ts";
import { workspaceOf } from "../../src/page/projects/workspace.ts";
import { bytes } from "../support/machine.js";

const TREE = new Tree("P/", ["P/main.c", "P/PIC/10.bmp", "P/PIC/9.bmp", "P/PIC/UI/ok.bmp", "P/SAVE/", "P/A.H"]);
const OPEN = TREE.rows(new Set(["P/PIC/", "P/PIC/UI/"]));

test("the tree has folders first, empty ones too, and numbers in their order", () => {
  expect(TREE.rows(new Set()).map(({ name }) => name)).toEqual(["PIC", "SAVE", "A.H", "main.c"]);
  expect(
    OPEN.slice(0, 5).map(({ name, level, position, siblings }) => `${name} ${level} ${position}/${siblings}`),
  ).toEqual(["PIC 1 1/4", "UI 2 1/3", "ok.bmp 3 1/1", "9.bmp 2 2/3", "10.bmp 2 3/3"]);
  expect(foldersAround("P/PIC/UI/ok.bmp", "P/")).toEqual(["P/PIC/", "P/PIC/UI/"]);
  expect(TREE.matching("pic\\ui").map(({ path }) => path)).toEqual(["P/PIC/UI/ok.bmp"]);
});

test.each([
  ["10.bmp", "ArrowLeft", "PIC"],
  ["A.H", "ArrowLeft", "A.H"],
  ["PIC", "ArrowRight", "UI"],
  ["9.bmp", "ArrowRight", "9.bmp"],
  ["PIC", "ArrowUp", "PIC"],
  ["PIC", "End", "main.c"],
  ["UI", "PageDown", "main.c"],
  ["PIC", "M", "main.c"],
  ["main.c", "u", "UI"],
  ["PIC", "Tab", undefined],
])("from %s, %s leads to %s", (from, key, to) => {
  const at = OPEN.findIndex(({ name }) => name === from);
  expect(OPEN[rowAfterKey(OPEN, at, key)]?.name).toBe(to);
});

test("opening a project reads its source and a few notes, and not hundreds of .TXT files", () => {
  const file = (path) => [path, { path, length: 9 }];
  const words = Array.from({ length: 9 }, (_, n) => file(`P/PINYIN/${n}.TXT`));
  const disk = new Map([file("P/A.C"), ...words, file("Q/B.C"), file("Q/README.TXT")]);
  expect(filesToEdit(disk).map(({ path }) => path)).toEqual(["P/A.C", "Q/B.C", "Q/README.TXT"]);
});

const SCHOOL = "\xd1\xa7\xd0\xa3";

test.each([
  ["GBK, in a project that is not", SCHOOL, "学校"],
  ["UTF-8 with its mark", "\xef\xbb\xbf\xe5\xad\xa6", "学"],
  ["nothing", "", ""],
  ["a struct", "name\0\0\0\0", undefined],
  ["half a character", "\xd1\xa7\xd0", undefined],
  ["pixels that are all letters", "A".repeat(64_000), undefined],
  ["too much", "a\n".repeat(MAX_TEXT_BYTES), undefined],
])("the text of a file that holds %s", (_, file, text) => {
  expect(textOf("A.DAT", bytes(file), "utf-8")?.text).toBe(text);
});

/** The file after an edit, one byte to a character. */
function edited(file, edit) {
  const disk = { state: { files: new Map() }, change: (changes) => Object.assign(disk.state, { files: changes }) };
  const document = documentOf("A.TXT", bytes(file), undefined);
  saveText(disk, "P/A.TXT", document, edit(document.state));
  return Buffer.from(disk.state.files.get("P/A.TXT")).toString("latin1");
}

function typing(insert) {
  return (state) => state.update({ changes: { from: 1, insert } }).state;
}

test.each([`a${SCHOOL} \n\r\nb\r\n\rc\r\r\n\x1aafter`, "ab\ncd\n\r\n", "a"])(
  "only what is typed changes in %j",
  (file) => {
    expect(edited(file, typing("学校"))).toBe(`a${SCHOOL}${file.slice(1)}`);
  },
);

test("a new line ends as most of the file's do", () => {
  const enter = (state) => {
    let after;
    insertNewline({ state, dispatch: (change) => (after = change.state) });
    return after;
  };
  expect(["a", "a\n", "a\r\nb\r\nc\n"].map((file) => edited(file, enter))).toEqual([
    "\r\na",
    "\na\n",
    "\r\na\r\nb\r\nc\n",
  ]);
});

test("a character that GBK lacks is refused by name, and the file stays in GBK", () => {
  expect(() => edited(`a${SCHOOL}`, typing("😀"))).toThrow(/U\+1F600/);
});

test("a picture is known by its bytes, and other bytes are listed", () => {
  expect(pictureOf(bytes(`BM${"\0".repeat(26)}\x04`))).toEqual({ format: "BMP", bits: 4 });
  expect(pictureOf(bytes("MZ"))).toBeUndefined();
  expect(hexDump(bytes("..AB\0\xff"), 2, 99, 3)).toBe("000002  41 42 00  AB.\n000005  FF        .");
});

test("data is renamed and copied under any name, and source keeps an ending that says what it is", () => {
  const disk = new Map([
    ["P/MAIN.C", bytes("main(){}")],
    ["P/HZK16", bytes("\0")],
  ]);
  const workspace = workspaceOf(disk, "P");
  expect(renamedFile(disk, workspace, "P/HZK16", "FONT/HZ16").get("P/FONT/HZ16")).toBe(disk.get("P/HZK16"));
  expect(newFile(disk, workspace, "HZ", disk.get("P/HZK16"), "P/HZK16").has("P/HZ")).toBe(true);
  expect(() => renamedFile(disk, workspace, "P/MAIN.C", "MAIN")).toThrow(/End the name/);
});
