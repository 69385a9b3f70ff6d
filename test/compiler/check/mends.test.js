// A mend makes the real compiler take the program, and does not change what it prints.
import { expect, test } from "vitest";
import { applyMends } from "../../../src/compiler/check/mends.ts";
import { MENDS } from "../../../src/compiler/check/messages.ts";
import { runC } from "../support.js";
import { checked } from "./support.js";

const STDIO = "#include <stdio.h>\n";
const inMain = (body, before = "") => `${STDIO}${before}int main(void)\n{\n${body}\n  return 0;\n}\n`;
const cpp = (source) => ({ "T.CPP": source });

const CASES = {
  "comments of every shape": inMain('  puts("a//b"); // one */ two /* three\n  //\n  /* // */ puts("c"); //* stars *'),
  "a comment in a macro": inMain('  printf("%d", A + 1);', "#define A 1 // one\n"),
  "characters in UTF-8": inMain(`  printf("%d %d", '█', '中');`),
  "a full-width space": inMain('\u3000\u3000puts("a");'),
  "late declarations": inMain(
    '  puts("a");\n  int a = 1, b, c = a + 1;\n  char s[9];\n  b = 3;\n  printf("%d", a + b + c + sizeof s);',
  ),
  "a late array with values": inMain('  puts("a");\n  char s[] = "b";\n  puts(s);'),
  "a late name that hides an outer one": inMain('  printf("%d", n);\n  int n = 2;\n  printf("%d", n);', "int n = 1;\n"),
  "a late variable of a late type": inMain(
    '  puts("a");\n  struct s { int a; };\n  struct s v;\n  v.a = 1;\n  printf("%d", v.a);',
  ),
  "a late length that needs a late variable": inMain(
    '  puts("a");\n  long k = 1;\n  char s[sizeof k];\n  printf("%d", sizeof s);',
  ),
  "a late static": inMain('  puts("a");\n  static int n = 5;\n  printf("%d", n);'),
  "a declaration after a label": inMain('  switch (1) {\n  case 1:\n    int k = 2;\n    printf("%d", k);\n  }'),
  "counters that can share a variable": inMain(
    '  for (int i = 0; i < 2; i++)\n    for (int j = 0; j < 2; j++) printf("%d", i + j);\n  for (int i = 5; i < 7; i++) printf("%d", i);',
  ),
  "a counter that hides a variable": inMain(
    '  int i = 9;\n  for (int i = 0; i < 2; i++) printf("%d", i);\n  printf("%d", i);',
  ),
  "a counter that hides a parameter": inMain(
    "  f(1);",
    'void f(int i)\n{\n  for (int i = 0; i < 2; i++) printf("%d", i);\n}\n',
  ),
  "a counter within one of its name": inMain(
    '  for (int i = 0; i < 2; i++)\n    for (int i = 0; i < 3; i++) printf("%d", i);',
  ),
  "functions that are called early": `${STDIO}\n/* The start. */\nint main(void)\n{\n  show(2);\n  stop();\n  return 0;\n}\nvoid show(int n) { printf("%d", n); }\nvoid stop() { puts("a"); }\n`,
  "a label at a block's end": inMain('  switch (1) {\n  case 1: puts("a");\n  default:\n  }'),
  "a last member": inMain('  printf("%d", sizeof(struct s));', "struct s { int a };\n"),
  "headers and names of later compilers": inMain(
    '  char *s = _strdup("a");\n  puts(s);\n  free(s);',
    "#include <malloc.h>\n#include <string.h>\n",
  ),
  "a macro without its header": `/* A game. */\n${inMain('  printf("%d", isdigit(49) != 0);')}`,
  "a counter twice in C++": cpp(
    inMain('  for (int i = 0; i < 2; i++) printf("%d", i);\n  for (int i = 5; i < 7; i++) printf("%d", i);'),
  ),
  "a default twice": cpp(
    inMain("  f();", 'void f(int a = 1, int b = 2);\nvoid f(int a = 1, int b = (2)) { printf("%d", a + b); }\n'),
  ),
  "std and typename": cpp(
    inMain('  std::printf("%d", same(1));', "using namespace std;\ntemplate <typename T> T same(T a) { return a; }\n"),
  ),
};

/** Mends until none is left. Gives the last text, and the title of each mend on the way. */
function mended(name, text, titles = []) {
  const mends = checked({ [name]: text }).diagnostics.flatMap(({ mend }) => mend ?? []);
  if (mends.length === 0) return { text, titles };
  return mended(name, applyMends(mends).get(name), [...titles, ...mends.map(({ title }) => title)]);
}

const RESULTS = Object.entries(CASES).map(([title, source]) => {
  const [[name, before]] = Object.entries(typeof source === "string" ? { "T.C": source } : source);
  return { title, name, before, ...mended(name, before) };
});

test.each(RESULTS)("$title", ({ name, before, text }) => {
  expect(checked({ [name]: before }).builds).toBe(false);
  expect(checked({ [name]: text }).diagnostics.filter(({ severity }) => severity !== "warning")).toEqual([]);
  expect(runC({ [name]: text }).printed).toBe(runC({ [name]: before }).printed);
});

test("the mended texts, and what the buttons say", async () => {
  const buttons = ({ titles }) => [...new Set(titles.map(({ en, zh }) => `${en} (${zh})`))].join(", ");
  const text = RESULTS.map((each) => `== ${each.title}: ${buttons(each)}\n${each.text.replace(STDIO, "")}`).join("\n");
  await expect(text).toMatchFileSnapshot("mends.txt");
  const unused = Object.entries(MENDS).filter(([, [english]]) => !text.includes(english.replace("{0}", "")));
  expect(unused.map(([key]) => key)).toEqual(["saveForDos"]);
});

test.each([
  [
    "a prototype of a type that comes later",
    `${inMain("  f(0);")}struct s { int a; };\nvoid f(struct s *p) { p->a = 1; }`,
  ],
  ["a prototype that a call does not fit", `${inMain("  f(1, 2);")}void f(int n) { putchar(n); }`],
  ["a prototype that would convert an argument", `${inMain("  f(1);")}void f(long n) { putchar(n); }`],
  ["a header with a macro of the program's name", inMain("  randomize();", "int max(int a) { return a; }\n")],
  ["a header whose streams print otherwise", cpp("#include <iostream>\nint main() { cout << 0.5; return 0; }")],
  ["a declaration that a macro makes", inMain('  puts("a");\n  LET(a);', "#define LET(name) int name = 1\n")],
])("there is no mend for %s", (_, source) => {
  const refusals = checked(source).diagnostics.filter(({ severity }) => severity === "refusal");
  expect(refusals.map(({ mend }) => mend)).toEqual([undefined]);
});
