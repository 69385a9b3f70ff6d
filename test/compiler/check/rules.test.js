import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check } from "../../../src/launch/check.ts";
import { COURSE_DESIGN } from "../../../src/page/projects/course-design.ts";
import { SAMPLE_STARTERS, TEMPLATES } from "../../../src/page/projects/starters.ts";
import { findProjects } from "../../../src/project/gather.ts";
import { build } from "../support.js";
import { checked, codesOf } from "./support.js";

const inMain = (body, before = "") => `#include <stdio.h>\n${before}int main(int n) {\n${body}\nreturn n; }`;

describe("our own programs have no message", () => {
  test.each([...TEMPLATES, ...SAMPLE_STARTERS, COURSE_DESIGN])("$name", ({ files }) => {
    expect(check(findProjects(files)[0], files)).toMatchObject({ builds: true, diagnostics: [] });
  });

  const FOLDER = "src/samples/assignments";
  test.each(readdirSync(FOLDER, { recursive: true }).filter((path) => path.endsWith(".C")))("%s", (path) => {
    expect(codesOf(readFileSync(`${FOLDER}/${path}`, "utf8"))).toEqual([]);
  });
});

test.each([
  ['char s[9]; long l = 1; float f = 1; printf("%-*s %5.2f %lx %c 100%%", n, gets(s), f, l, n);'],
  ['char s[9]; double d; unsigned u; scanf("%*d %8s %[^]x] %lf %d", &s, s, &d, &u);'],
  ["if ((n = getchar()) != EOF) n++;"],
  ["if (n); else n++;"],
  ["if (n) TRACE(n);", "#define TRACE(x)\n"],
  ["long size = 640L * 480; unsigned cell = 200 * 256; n = size > cell;"],
  ['int a[2], k; a[0] = 1; scanf("%d", &k); n = a[0] + k;'],
  ["#if 0\n// why\nn++;\n#endif\n#ifdef NEVER\nn++; // why\n#endif"],
  ["", "#pragma argsused\nvoid f(int k) {}\n"],
  ["char *p = NULL; n = p != NULL;", "#ifndef NULL\n#define NULL 0\n#endif\n"],
  ["n = _getch();", "int _getch(void) { return 1; }\n"],
])("nothing is said of %s", (body, before) => {
  expect(codesOf(inMain(body, before))).toEqual([]);
});

test.each([
  ['float f; scanf("%lf", &f);', "format-type"],
  ['long l; sscanf("1", "%d", &l);', "format-type"],
  ['printf("%d", 1.5);', "format-type"],
  ['fprintf(stdout, "%s", n);', "format-type"],
  ["n = 40000;", "overflow"],
  ["putchar(100000);", "overflow"],
  ['char a[2] = "a", b[2] = "b"; n = a != b;', "string-compare"],
])("%s gets %s, in C and in C++", (body, code) => {
  expect(codesOf(inMain(body))).toEqual([`3 ${code}`]);
  expect(codesOf({ "T.CPP": inMain(body) })).toEqual([`3 ${code}`]);
});

test("#pragma warn turns a warning off and on again", () => {
  expect(codesOf(inMain("#pragma warn -eff\nn == 1;\n#pragma warn .eff\nn == 2;"))).toEqual(["6 eff"]);
});

test("the compiler's own warnings get Borland's codes", () => {
  const before = "enum E { A };\nstruct S { void f() {} void operator++() {} };\nvoid g(int &k) { k++; }\n";
  const body = "E e = 1; n = e;\ng(1);\nconst S s = S(); s.f();\nS t; t++;";
  expect(codesOf({ "T.CPP": inMain(body, before) })).toEqual(["6 eas", "7 lvc", "8 ncf", "9 pre"]);
});

test("a refusal is told however many warnings come before it, and beside an error", () => {
  expect(checked(inMain(`${'n = "a";\n'.repeat(80)}int k;`)).builds).toBe(false);
  expect(codesOf('// why\n#include <windows.h>\n#include "none.h"')).toEqual([
    "3 noHeader",
    "1 slashComment",
    "2 lackedHeader",
  ]);
});

test("a header's messages are told once, and a file that is kept keeps its own", () => {
  const files = {
    "A.H": "// why\nint f(int);",
    "T.C": '#include "A.H"\nint main(void) { return f(1); }',
    "U.C": '#include "A.H"\nint f(int n) { n == 1; return n; }',
  };
  const places = (source) => checked(source).diagnostics.map(({ file, code }) => `${file} ${code}`);
  expect(places(files)).toEqual(["A.H slashComment", "U.C eff"]);
  expect(places({ ...files, "T.C": `${files["T.C"]}\n` })).toEqual(["A.H slashComment", "U.C eff"]);
  expect(places({ ...files, "A.H": "int f(int);" })).toEqual(["U.C eff"]);
});

test("a project with an object file may link a driver", () => {
  const source = inMain("registerbgidriver(EGAVGA_driver);", "#include <graphics.h>\n");
  expect(codesOf({ "T.C": source, "EGAVGA.OBJ": "" })).toEqual([]);
});

test("a build for Run has none of a check's messages", () => {
  expect(build(inMain("n == 1; // why")).diagnostics).toEqual([]);
});
