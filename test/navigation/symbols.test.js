import { describe, expect, test } from "vitest";
import { marked, spotsOf } from "../support/navigation.js";

const c = (text) => ({ "A.C": text });
const cpp = (text) => ({ "A.CPP": text });

const CASES = {
  "a global across files, but no namesake, string or comment": {
    "A.C":
      '#include "G.H"\nint @score; /* score */ main() { ^score++; puts("score"); }\nf(int score) { return score; }',
    "B.C": '#include "G.H"\nstruct s { int score; } v; g() { v.score = @score; { int score = 1; score++; } }',
    "C.C": "static int score; h() { return score; }",
    "G.H": "extern int @score;",
  },
  "a function that is called without a prototype": { "A.C": "main() { ^draw(); }", "B.C": "@draw() {}" },
  "a function that is made static later": { "A.C": "int @f(); g() { ^f(); } static int @f() {}", "B.C": "f() {}" },
  "a member, by the type of its object": c(
    "struct a { int @x; } p, *q; struct b { int x; } r; f() { p.^x = r.x + q[1].@x + q->@x; }",
  ),
  "a tag, apart from its typedef": c("typedef struct ^n { struct @n *next; } n; struct @n one; n two;"),
  "a typedef": c("typedef int ^T; @T f(@T a) { return (@T)sizeof(@T); } g() { int T; T = 1; }"),
  "an enum's tag": c("enum ^e { A }; enum @e v;"),
  "an enum's constant": c("enum { ^A, B = @A }; f(n) { switch (n) { case @A: ; } }"),
  "an old-style parameter": c("int a; f(^a) int @a; { return @a; } g(int a);"),
  "a label": c("f() { goto ^end; @end: ; } g() { end: goto end; }"),
  "a variable in asm": c("int ^v; f() { asm mov ax, @v\n }"),
  "a macro in every branch, condition and body": {
    "A.C": '#include "G.H"\n#if @W > 1\nint a[^W];\n#endif\n#undef @W\n',
    "B.C": "#define W 9\nint b[W];",
    "G.H": "#ifndef @W\n#define @W 2\n#else\n#define @W 3\n#endif\n#define AREA (@W * @W)\n#define F(W) W\n",
  },
  "a macro's parameter": c("int a;\n#define TWICE(^a) (@a + @a)\nf() { return TWICE(a); }"),
  "a member in a macro's body and arguments": c(
    "struct { int @x; } p; int x;\n#define GAP(n) (p.@x - x + n)\nf() { return GAP(p.^x); }",
  ),
  "a global in a macro that is not used": c("int ^n;\n#define RESET (@n = 0)\n"),
  "what va_start drops": c("#include <stdarg.h>\nint n; f(int ^n, ...) { va_list l; va_start(l, @n); va_end(l); }"),
  "what va_end drops": c("#include <stdarg.h>\nf(int n, ...) { va_list ^l; va_start(@l, n); va_end(@l); }"),
  "the library's function": { "A.C": "#include <conio.h>\nf() { ^getch(); }", "B.C": "g() { @getch(); }" },
  "one overload": cpp('void @f(int); void f(char *); void @f(int) {} void g() { ^f(1); f("a"); }'),
  "a class with its constructors": cpp(
    "class @P { public: @P(); ~@P(); @P(const @P &); static int n; }; @P::@P() {} @P::~@P() {} int @P::n;\n" +
      "struct Q : @P { Q() : @P() {} }; void f(^P *p) { p = new @P; p->~@P(); *p = @P(); }",
  ),
  "a virtual function with its overrides": cpp(
    "struct A { virtual void @f(); }; struct B : A { void @f() { A::@f(); } }; struct C { void f(); };\n" +
      "void g(B *b, C c) { b->^f(); c.f(); }",
  ),
  "a field in initialisers, inline bodies and pointers": cpp(
    "struct A { A(int x) : @x(x) {} int get() { while (@x) ; return this->@x; } int ^x; }; int A::*m = &A::@x;",
  ),
  "a static member": cpp("struct A { static int @n; }; int A::^n = 1; int f() { return A::@n; }"),
  "a default argument that is not used": cpp("int ^n; void f(int a = @n);"),
  "a member of a template": cpp(
    "template <class T> struct S { T @top; T get(); }; template <class T> T S<T>::get() { return @top; }\n" +
      "S<int> a; S<char> b; int f() { return a.^top + b.@top; }",
  ),
  "a global in templates that are not used": cpp(
    "int ^n; template <class T> T f(T a) { return a + @n; } template <class T> struct S { T g() { return @n; } };",
  ),
  "a function template": cpp("template <class T> T @id(T a) { return a; } int f() { return ^id(1) + @id('a'); }"),
  "a template's parameter": cpp("template <class ^T> @T id(@T a) { return a; } typedef int T;"),
};

const WITH_ERRORS = {
  "the rest of a faulty statement": c("int @n; f() { if (1 +* ) { int n; n++; } else ^n = @n + 1; }"),
  "a missing header, and its types": c(
    '#include "NO.H"\nint ^n; f(Big *n) { n++; } g() { Big *n; n = 0; } h() { @n++; }',
  ),
  "a function that is not closed": c("int n;\nf() {\n int n;\n if (n) {\n}\nint @m;\ng(int n)\n{\n ^m = n;\n}\n"),
  "a comment that is not closed": c("int @n; f() { ^n++; /* n"),
  "a macro call that is not closed": c("#define M(a) a\nint @n; f() { M(@n; }\ng() { ^n++; }"),
  "a method that is not declared": cpp("int x; struct A { int ^x; }; void A::f(int y) { @x = y; }"),
  "more errors than a build reports": c(`int @n; f() { ${"1 = ;".repeat(300)} ^n++; }`),
};

describe("references", () => {
  test.each(Object.entries({ ...CASES, ...WITH_ERRORS }))("%s", (_, files) => {
    const { navigator, snapshot, cursor, spots } = marked(files);
    expect(spotsOf(navigator.references(snapshot, cursor).occurrences)).toEqual(spots);
  });

  test("two programs share a file's names, and keep their own", () => {
    const files = { "A.C": "own() {} main() { ^lib(); }", "B.C": "own() {} main() { @lib(); }", "L.C": "@lib() {}" };
    const programs = [
      ["A.C", "L.C"],
      ["B.C", "L.C"],
    ];
    const { navigator, snapshot, cursor, spots } = marked(files, { programs });
    expect(spotsOf(navigator.references(snapshot, cursor).occurrences)).toEqual(spots);
    expect(navigator.references(snapshot, { file: "A.C", offset: 0 }).occurrences).toHaveLength(1);
  });

  test("follow an edit of a header", () => {
    const { navigator, snapshot, cursor } = marked({ "A.C": '#include "G.H"\nf() { ^n++; }', "G.H": "int n;" });
    expect(navigator.definitions(snapshot, cursor).spans).toMatchObject([{ offset: 4 }]);
    const texts = new Map(snapshot.texts).set("G.H", "long m, n;");
    expect(navigator.definitions({ ...snapshot, texts }, cursor).spans).toMatchObject([{ offset: 8 }]);
  });
});

test.each(
  Object.entries({
    "a function's body": { "A.C": "void f(void); main() { ^f(); }", "B.C": "void @f(void) {}" },
    "a variable's definition": { "A.C": "extern int n; main() { ^n++; }", "B.C": "int @n = 1;" },
    "from the definition, the prototype": c("void @f(void); void ^f(void) {}"),
    "a struct's members": c("struct s; struct ^s *p; struct @s { int a; };"),
    "a method's body": cpp("struct A { void f(); }; void g(A a) { a.^f(); } void A::@f() {}"),
    "a macro": c("#define @N 1\nint a[^N];"),
    "from a part that #if skips": c("@f() {}\n#if 0\ng() { ^f(); }\n#endif\n"),
    "nothing of the library's": c("#include <conio.h>\nmain() { ^getch(); }"),
  }),
)("go to definition: %s", (_, files) => {
  const { navigator, snapshot, cursor, spots } = marked(files);
  expect(spotsOf(navigator.definitions(snapshot, cursor).spans)).toEqual(spots.filter((spot) => spot !== cursor));
});

test("the outline has a file's own things in order, and no locals", () => {
  const text = `#include <stdio.h>\n#define N 3\ntypedef struct { int x; } P; enum e { A };
    class K { K(); int f(char *); }; int K::f(char *s) { int local; oops(; } P all[N];`;
  const { navigator, snapshot } = marked(cpp(text));
  const lines = navigator
    .outline(snapshot, "A.CPP")
    .map((each) => `${each.isNested ? "  " : ""}${each.name}|${each.detail}`);
  expect(lines).toEqual([
    "N|3",
    "P|",
    "  x|int",
    "e|",
    "  A|= 0",
    "K|",
    "  K|()",
    "  f|int (char *)",
    "K::f|int (char *)",
    "all|P[3]",
  ]);
});

const GAME = "struct pos { int x, y; }; struct game { int score; struct pos at[2], *next; } game;\n";
const SHAPES =
  "class A { int hidden; protected: int kept; public: void draw(); }; struct B : A { int own; void f(); };\n";

test.each([
  ["a struct", c(`${GAME}f() { while (1) { game^.\n break; } }`), "score at next"],
  ["a chain, in a call that is not closed", c(`#include <stdlib.h>\n${GAME}f() { random(game.at[1]^.`), "x y"],
  ["a pointer, after an error", c(`${GAME}f() { 1 +* ) + game.next^->; }`), "x y"],
  ["a header", { "A.C": `${GAME}#include "G.H"`, "G.H": "f() { game^.sc }" }, "score at next"],
  ["what is no struct", c("f(n) { n^. }"), ""],
  ["public members from outside", cpp(`${SHAPES}void g(B &b) { b^. }`), "own f draw"],
  ["protected ones from inside", cpp(`${SHAPES}void B::f() { this^-> }`), "own f kept draw"],
  ["all after ::", cpp(`${SHAPES}void A^::`), "hidden kept draw"],
])("members: %s", (_, files, expected) => {
  const { navigator, snapshot, cursor } = marked(files);
  expect(
    navigator
      .members(snapshot, cursor)
      .map(({ name }) => name)
      .join(" "),
  ).toBe(expected);
});
