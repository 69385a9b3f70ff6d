// Which files are the program, and what is inferred of it, with nothing run.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lazyContents } from "../../bios/contents.ts";
import { formatRoute, parseRoute } from "../../src/page/session/route.ts";
import { formatProjectFile, parseProjectFile } from "../../src/program/project-file.ts";
import { blankTape } from "../../src/program/tape.ts";
import { parseTape } from "../../src/program/tape-file.ts";
import { formatTape } from "../../src/program/tape-format.ts";
import { chooseProgram } from "../../src/project/choice.ts";
import { Code } from "../../src/project/code.ts";
import { gather } from "../../src/project/gather.ts";
import { describeListing } from "../../src/project/notes.ts";
import { readPrj } from "../../src/project/prj.ts";
import { heapOf } from "../support/command.js";
import { INCLUDE_PATH, MODEL, prjOf } from "../support/prj.js";

const MAIN = "main() { return 0; }";
const LATER = `// a comment\n${MAIN}`;
const calling = (calls) => `main() { ${calls} }`;
const filler = (name, statements) => `${name}() { int x; ${"x = x + 1; ".repeat(statements)} }`;
const choose = (files) => chooseProgram(new Code(heapOf(files)), undefined);
const kept = (files) => [...gather(heapOf(files)).files.keys()].sort();
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));

test("a binary .PRJ has its members, its model, its include path and its switches", () => {
  const options = {
    [MODEL]: 3,
    [INCLUDE_PATH]: "C:\\BC\\INCLUDE; ..\\H",
    255: 1,
    287: 0,
    293: 1,
    294: 300,
    307: "A=1 2;9",
  };
  expect(readPrj(prjOf(["SRC\\A.C", ["UNLINKED.C", 0x40], "\xbb\xad.C"], options))).toEqual({
    isBinary: true,
    members: ["SRC\\A.C", "画.C"],
    includeFolders: ["C:\\BC\\INCLUDE", "..\\H"],
    model: "compact",
    switches: '-a -b- -Ff=300 -DA="1 2"',
  });
});

test("a .PRJ that is cut anywhere is read whole or said to be damaged", () => {
  const whole = prjOf(["A.C"], { [MODEL]: 5 });
  for (let length = 22; length < whole.length - 4; length++) expect(readPrj(whole.subarray(0, length))).toBeUndefined();
  const code = new Code(heapOf({ "A.PRJ": whole.subarray(0, 60), "A.C": MAIN }));
  const { program, programs } = chooseProgram(code, undefined);
  expect(describeListing(code, program, programs)[0][0]).toBe("A.PRJ is damaged, and was passed over.");
});

const HZ = "puthz() {} puthz24() {}";

test.each([
  [
    "numbers in short names",
    { "A.PRJ": prjOf(["M.C", "DRAWIN~4.C", "DRAWIN~2.C"]), "m.c": MAIN, ...empty("drawing_a.c", "drawing_b.c") },
    ["m.c", "drawing_b.c", "drawing_a.c"],
  ],
  ["a .PRJ that was moved", { "s/A.PRJ": prjOf(["S\\M.C"]), "s/m.c": MAIN, "a/m.c": MAIN }, ["s/m.c"]],
  [
    "a .PRJ that lacks a function",
    {
      "A.PRJ": "m.c",
      "m.c": `#define g() 1\nstatic h() {}\n${calling("int k; draw(); g(); h(); delay(k);")}`,
      ...Object.fromEntries(["draw", "g", "h", "k", "delay"].map((name) => [`${name}.c`, `${name}() {}`])),
    },
    ["m.c", "draw.c"],
  ],
  ["a .PRJ without its main", { "A.PRJ": prjOf(["M.C", "P.C"]), "p.c": "", "new.c": MAIN }, ["new.c", "p.c"]],
  [
    "a copy beside its original",
    { "m.c": MAIN, "hz.c": HZ, "hz - 副本.c": HZ, "a(1).c": "f() {}", "b.c": "f() {}" },
    ["m.c", "b.c", "hz.c"],
  ],
  ["a copy among the fonts", { "s/m.c": calling("puthz();"), "s/hz.c": HZ, "HZK/hz.c": HZ }, ["s/m.c", "s/hz.c"]],
  [
    "one function twice, for the linker to tell of",
    { "m.c": MAIN, "a.c": "f() {}", "b.c": "f() {}" },
    ["m.c", "a.c", "b.c"],
  ],
  [
    "what is needed from afar",
    {
      "s/m.c": `extern n; ${calling("f();")}`,
      "a/f.c": "f() { g(); }",
      "b/g.c": "g() {}",
      "c/n.c": "int n = 1;",
      "d/h.c": "int i; h() {}",
    },
    ["s/m.c", "a/f.c", "b/g.c", "c/n.c"],
  ],
  [
    "a class from afar",
    { "s/m.cpp": `Box box; ${MAIN}`, "lib/box.cpp": "Box::Box() : side(1) {}" },
    ["s/m.cpp", "lib/box.cpp"],
  ],
  ["another program's delay", { "a/main.c": calling("delay(1);"), "b/m.c": MAIN, "b/d.c": "delay() {}" }, ["a/main.c"]],
  ["a main under #if 0", { "a.c": `#if 0\n${MAIN}\n#endif`, "b.c": `#ifndef X\n${MAIN}\n#endif` }, ["b.c", "a.c"]],
  ["a comment left open", { "a.c": "f() {} /* open", "b.c": MAIN }, ["b.c", "a.c"]],
  [
    "the main that reaches most",
    { "a.c": MAIN, "game.c": calling("play();"), "p.c": filler("play", 50) },
    ["game.c", "p.c"],
  ],
  ["a larger backup", { "备份/m.c": filler("main", 9), "work/m.c": filler("main", 3) }, ["work/m.c"]],
])("the sources, with %s", (_, files, sources) => {
  expect(choose(files).program.sources).toEqual(sources);
});

const DESIGN = { "m.c": LATER, "a.c": filler("a", 500), "b.c": filler("b", 500) };

test.each([
  ["plain C", { "m.c": `/* http://x */ char *s = "//"; ${MAIN}` }, {}],
  ["a // comment", { "m.c": '#include "a.h"\nmain() {}', "a.h": "int a; // here" }, { dialect: "bc31" }],
  ["a path into Borland C++", { "m.c": calling('initgraph(0, 0, "C:\\\\BORLANDC\\\\BGI");') }, { dialect: "bc31" }],
  [
    "a path into Turbo C++",
    { "m.c": `//\n${calling('initgraph(0, 0, "C:\\\\TURBOC3\\\\BGI");')}` },
    { dialect: "tc3" },
  ],
  ["an exercise in C++", { "m.cpp": LATER }, {}],
  ["a course design", DESIGN, { dialect: "bc31", model: "huge" }],
  [
    "a small model that holds it",
    { ...DESIGN, "A.PRJ": prjOf(["M.C", "A.C", "B.C"], { [MODEL]: 1 }) },
    { dialect: "bc31" },
  ],
  [
    "one that cannot",
    { "m.c": filler("main", 9000), "A.PRJ": prjOf(["M.C"], { [MODEL]: 1 }) },
    { dialect: "bc31", model: "huge" },
  ],
  ["large arrays", { "m.c": `#define N 200\nchar a[N][N]; long b[9000]; ${MAIN}` }, { model: "huge" }],
  [
    "paths up from a folder",
    { "src/m.c": calling('load("..\\\\pic\\\\%d.bmp");'), "pic/1.bmp": "" },
    { start: "src/" },
  ],
  [
    "names that follow a folder's",
    { "m.c": calling('load(DATA "pic\\\\a"); load("b.bmp");'), ...empty("data/pic/a", "data/b.bmp") },
    {},
  ],
  [
    "the author's folder",
    { "m.c": calling('f("c:\\\\my\\\\code\\\\data\\\\"); f("C:\\\\TC\\\\BGI");'), ...empty("data/a", "bgi/a") },
    { home: "C:\\MY\\CODE" },
  ],
  ["a file yet to be written", { "m.c": calling('f("C:\\\\X\\\\data\\\\new");'), "data/a": "" }, { home: "C:\\X" }],
  ["text that only looks like a path", { "m.c": calling('f("input/output");'), "output/a": "" }, {}],
  ["paths from the drive's root", { "m.c": calling('f("code\\\\data\\\\a");'), "data/a": "" }, { home: "C:\\CODE" }],
])("the options, with %s", (_, files, options) => {
  expect(choose(files).options).toEqual(options);
});

const INSTALLED = {
  ...empty("BORLANDC/BIN/BCC.EXE", "BORLANDC/BIN/TURBOC.CFG", "BORLANDC/INCLUDE/STDIO.H", "BORLANDC/BGI/EGAVGA.BGI"),
  "BORLANDC/EXAMPLES/CIRCLE.CPP": filler("main", 100),
  "BORLANDC/BIN/NONAME00.CPP": filler("main", 100),
};
const onDrive = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`repo/DISK_C/${path}`, text]));

test("of a whole repository, the project's own folder is kept", () => {
  const own = empty(
    "cks/DATA/A.DAT",
    "cks/OUT/M.OBJ",
    "cks/TC0001.SWP",
    "cks/M.BAK",
    "cks/报告.docx",
    "cks/.history/m.c",
  );
  const around = empty("repo/README.md", "repo/dosbox/DOSBox.exe", "repo/dosbox/SDL.txt", "repo/.git/HEAD");
  const files = { ...onDrive({ ...INSTALLED, ...own, "cks/m.c": MAIN, "stdout.txt": "" }), ...around };
  expect(kept(files)).toEqual(["DATA/A.DAT", "m.c"]);
  expect(gather(heapOf(files)).notesOnLeftOut[0][0]).toContain("program: DISK_C/BORLANDC/, dosbox/, ");
});

test("what the source names stays, wherever it is", () => {
  const source = `#include <mine.h>\n#include "stdio.h"\n${calling('f("marks.doc"); f("%s.bak"); f("C:\\\\BORLANDC\\\\BIN\\\\HZK16");')}`;
  const files = {
    ...INSTALLED,
    ...empty("p/marks.doc", "p/report.doc", "p/a.bak", "BORLANDC/BIN/HZK16", "BORLANDC/INCLUDE/DEEP.H"),
    "BORLANDC/INCLUDE/MINE.H": '#include "deep.h"',
    "p/m.c": source,
  };
  const installed = ["BORLANDC/BIN/HZK16", "BORLANDC/INCLUDE/DEEP.H", "BORLANDC/INCLUDE/MINE.H"];
  expect(kept(files)).toEqual([...installed, "p/a.bak", "p/m.c", "p/marks.doc"]);
});

test("work that was saved in the compiler's folder stays, and so does a demonstration by itself", () => {
  expect(kept({ ...INSTALLED, "BORLANDC/BIN/GAME.C": MAIN })).toEqual(["GAME.C", "TURBOC.CFG"]);
  expect(kept({ "BGIDEMO.C": MAIN })).toEqual(["BGIDEMO.C"]);
});

test("a project that was stored comes back whole", () => {
  const files = { "PROJECT.JSON": "{}", "m.c": MAIN, ...empty("BGIDEMO.C", "m.bak", "notes.doc") };
  expect(kept(files)).toEqual(Object.keys(files).sort());
});

test("what is left out does not count against the disk, and no data is read", () => {
  const unread = (length) => lazyContents(length, () => expect.unreachable());
  const heap = new Map([...heapOf({ "m.c": MAIN }), ["demo.mp4", unread(2 ** 30)], ["a.bmp", unread(2 ** 20)]]);
  for (let number = 0; number < 9000; number++) heap.set(`TC${number}.SWP`, unread(1));
  const { files } = gather(heap);
  expect(chooseProgram(new Code(files), undefined).program.sources).toEqual(["m.c"]);
  expect(() => gather(heap.set("b.bmp", unread(2 ** 28)))).toThrow("more than 256 MB");
});

test("a project's stored choice opens, is written back alike, and goes through an address and a tape", () => {
  const bytes = readFileSync("test/fixtures/project-v1-places.json");
  const { version: _, main, ...options } = JSON.parse(bytes);
  expect(JSON.parse(formatProjectFile(parseProjectFile(bytes)))).toEqual(JSON.parse(bytes));
  const program = { sources: [`G/${main}`], folder: "G/", ...options };
  expect(parseRoute(formatRoute({ ...parseRoute(""), program })).program).toEqual(program);
  expect(parseTape(Buffer.from(formatTape({ ...blankTape(), program }))).program).toEqual(program);
});
