import { expect, test } from "vitest";
import { edited, editsBetween } from "../../src/navigation/edits.ts";
import { marked } from "../support/navigation.js";

function renamed(files, name) {
  const { navigator, snapshot, cursor } = marked(typeof files === "string" ? { "A.C": files } : files);
  const { value, refusal } = navigator.rename(snapshot, cursor, name);
  if (refusal) return refusal[0];
  const texts = Array.from(snapshot.texts, ([file, text]) => edited(text, value.edits.get(file) ?? []));
  return { texts, left: value.left };
}

test("a rename crosses files with errors, and names the places that it cannot judge", () => {
  const files = {
    "A.C": "int ^n; /* n */\n#if 0\nn\n#endif\nf(int n) { return n; }",
    "B.C": 'extern n; g() { 1 = ; puts("n"); n++; }',
  };
  expect(renamed(files, "count")).toEqual({
    texts: [
      "int count; /* n */\n#if 0\nn\n#endif\nf(int n) { return n; }",
      'extern count; g() { 1 = ; puts("n"); count++; }',
    ],
    left: ["A.C:3"],
  });
});

test("a local's rename does not mention other files", () => {
  expect(renamed({ "A.C": "f() { int ^i; }", "OLD.H": "int i;" }, "j").left).toEqual([]);
});

test("a name that another scope has is free, as long as nothing is captured", () => {
  expect(renamed("int i; f() { int ^a; a++; } g() { i++; }", "i").texts).toEqual([
    "int i; f() { int i; i++; } g() { i++; }",
  ]);
});

test.each([
  ["the same scope", "f() { int ^a;\nint b; }", "b", /clash with the b at A.C:2/],
  ["a global that it would hide", "int b;\nf() { int ^a; a = b; }", "b", /clash with the b at A.C:1/],
  ["a local that would hide it", "int ^a;\nf() { int b; b = a; }", "b", /clash with the b at A.C:2/],
  ["another file's function", { "A.C": "int ^a;", "B.C": "b() {}" }, "b", /clash with the b at B.C:1/],
  ["another member", "struct s { int ^a, b; };", "b", /clash/],
  ["a macro", "#define B 1\nint ^a;", "B", /clash with the B at A.C:1/],
  ["a variable that a macro would take", "#define ^A b\nint b; f() { int c; c = 1; }", "c", /clash with the c/],
  ["a macro's other parameter", "#define F(^a, b) a + b\n", "b", /clash/],
  ["a new override", { "A.CPP": "struct A { virtual void f(); }; struct B : A { void ^g(); };" }, "f", /clash/],
  ["the library's function", "^f() {}", "circle", /circle is a name of the library/],
  ["the library's macro", "#include <stdio.h>\nf() { int ^a; }", "EOF", /EOF is a name of the library/],
  ["a keyword", "int ^a;", "far", /keyword/],
  ["no name", "int ^a;", "分数", /letters, digits/],
  ["of the library's own", "#include <conio.h>\nf() { ^getch(); }", "key", /getch is a name of the library/],
  ["of the library's own, declared again", "int ^getch();", "key", /getch is a name of the library/],
  ["of main", "^main() {}", "start", /starts at main/],
  ["of what is not declared", "f() { ^a++; }", "b", /no declaration of a/],
  ["of an unknown type", "^Big a; Small b;", "B", /no declaration of Big/],
  ["of a pasted name", "#define GET(n) get_##n()\n^get_a() {} f() { GET(a); }", "b", /##/],
  ["of a part of one", "#define DEF(n) int n; get_##n() {}\nDEF(^a) f() { get_a(); }", "b", /not mean the same/],
  [
    "of a name that a macro shares",
    "#define UP i++\nf() { int ^i; UP; } g() { int i; UP; }",
    "j",
    /At A.C:1, i stands/,
  ],
])("refused: %s", (_, files, name, reason) => {
  expect(renamed(files, name)).toMatch(reason);
});

test("after a refusal the answers are of the text as it is", () => {
  const { navigator, snapshot, cursor } = marked({ "A.C": "f() { int ^a, b; a = b; }" });
  expect(navigator.rename(snapshot, cursor, "b").refusal).toBeDefined();
  expect(navigator.references(snapshot, cursor)).toMatchObject({ name: "a", occurrences: { length: 2 } });
});

test("texts with as many lines differ line by line", () => {
  expect(editsBetween("a = 1;\nb;\nc = a;", "xy = 1;\nb;\nc = xy;")).toEqual([
    { from: 0, to: 1, insert: "xy" },
    { from: 14, to: 15, insert: "xy" },
  ]);
});
