// From files as people hand them in to projects.
import { expect, test } from "vitest";
import { build } from "../../src/launch/build.ts";
import { placeIn } from "../../src/program/project.ts";
import { findProjects, gather } from "../../src/project/gather.ts";
import { heapOf } from "../support/command.js";
import { prjOf } from "../support/prj.js";

const MAIN = "main() { return 0; }";
const PART = "f() { return 1; }";
const BINARY_PRJ = prjOf(["C:\\TC\\B.CPP", "A.CPP", "GRAPHICS.LIB"]);

test.each([
  ["a main and its parts", { "a.c": PART, "z.c": MAIN, "z.h": "", "notes.txt": MAIN }, [["z.c", "a.c"]]],
  ["an included source", { "m.c": `#include "C:\\TC\\PART.C"\n${MAIN}`, "part.c": PART }, [["m.c"]]],
  ["one included by a header", { "m.c": MAIN, "all.h": '#include "part.c"', "part.c": PART }, [["m.c"]]],
  ["an include in a comment", { "m.c": `/*\n#include "p.c"\n*/${MAIN}`, "p.c": PART }, [["m.c", "p.c"]]],
  [
    "two mains",
    { "a.c": MAIN, "main.c": MAIN, "p.c": PART },
    [
      ["main.c", "p.c"],
      ["a.c", "p.c"],
    ],
  ],
  [
    "a backup",
    { "m.c": MAIN, "p.c": PART, "old/m.c": MAIN, "old/p.c": PART },
    [
      ["m.c", "p.c"],
      ["old/m.c", "old/p.c"],
    ],
  ],
  ["parts in another folder", { "src/m.c": "main() { f(); }", "lib/p.c": PART }, [["src/m.c", "lib/p.c"]]],
  ["an old-style main", { "a.c": "f() { main(); }", "b.c": "main(n, v) char **v; {}" }, [["b.c", "a.c"]]],
  ["a main in a string", { "a.c": 'char *s = "main() {";', "b.c": MAIN }, [["b.c", "a.c"]]],
  ["a module's own test", { "a.c": `#ifdef TEST\n${MAIN}\n#endif`, "b.c": MAIN }, [["b.c", "a.c"]]],
  ["Notepad's extension", { "prog.c.txt": MAIN }, [["prog.c"]]],
  [
    "a .PRJ list",
    { "G.PRJ": "c:\\tc\\b (b.h, c.h)\r\nA.C\r\ngraphics.lib\r\n\x1a", "a.c": PART, "b.c": MAIN, "c.c": MAIN },
    [["b.c", "a.c"]],
  ],
  ["a binary .PRJ", { "G.PRJ": BINARY_PRJ, "a.cpp": PART, "b.cpp": MAIN, "c.cpp": MAIN }, [["b.cpp", "a.cpp"]]],
  ["a .PRJ that is out of date", { "G.PRJ": "gone.c", "a.c": MAIN }, [["a.c"]]],
  ["our own list", { "project.json": '{"sources": ["b.c"]}', "a.c": MAIN, "b.c": MAIN }, [["b.c"]]],
  ["a folder in a folder", { "w/x/a.c": MAIN, "__MACOSX/w/x/._a.c": "" }, [["a.c"]]],
])("%s", (_, files, lists) => {
  expect(findProjects(gather(heapOf(files)).files).map(({ sources }) => sources)).toEqual(lists);
});

test("a project compiles from its folder, with a header that is Chinese, long or elsewhere", () => {
  const main = '#include "界面.h"\n#include "CONSTANT.H"\nmain() { return A + B; }';
  const { files } = gather(heapOf({ "m.c": main, "界面.h": "#define A 1", "inc/constants.h": "#define B 2" }));
  const disk = new Map([...files].map(([path, bytes]) => [`WORK/${path}`, bytes]));
  expect(build(placeIn("WORK/", findProjects(files)[0]), disk).diagnostics).toEqual([]);
});

const many = Object.fromEntries(Array.from({ length: 8193 }, (_, n) => [`${n}.c`, ""]));

test.each([
  [{ "report.doc": "" }, "there is no .C or .CPP file"],
  [many, "there are more than 8192 files"],
  [{ "a.c": "", "PROJECT.JSON": '{"model": "vast"}' }, "PROJECT.JSON: model must be one of"],
])("what cannot be used is refused: %#", (files, message) => {
  expect(() => findProjects(gather(heapOf(files)).files)).toThrow(message);
});
