// C++ that is wrong, C++ for later compilers, programs of several files, and C++ under a probe.
import { describe, expect, test } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { build, errorsOf, runC } from "./support.js";

const cpp = (text) => ({ "T.CPP": text });
const messagesOf = (text) => errorsOf(cpp(text)).map((error) => error.replace(/^\S+ /, ""));

describe("errors", () => {
  test("come several at a time, each at its place", () => {
    const source = `class Shape {
  int sides;
public:
  virtual int area() = 0;
  void grow(int by) { sides += by; }
  void grow(char *how, int by) {}
};
void use(Shape &s) {
  s.sides = 3;
  s.grow(1, 2, 3);
  Shape copy;
  draw(s);
}`;
    expect(errorsOf(cpp(source))).toEqual([
      "9:5 sides is a private member of Shape: only that class and its friends may use it",
      "10:5 no function fits Shape::grow(int, int, int); there are: Shape::grow(int); Shape::grow(char *, int)",
      "11:9 Shape is an abstract class, so there can be no object of it: Shape::area() is pure virtual",
      "12:3 the function draw has no prototype: C++ needs one, or the function itself, before the first call",
    ]);
  });

  // Turbo C++ 3.0 refuses each of these too.
  test.each([
    ["struct A { protected: int x; }; struct B : A { void m(A &a) { a.x = 1; } };", /x is a protected member of A/],
    ["class A { public: int x; }; class B : A {}; int f(B b) { return b.x; }", /A is not a public base/],
    ["struct A {}; class B : A {}; B b; A *p = &b;", /B cannot be used as A/],
    ["class A { A() {} }; A a;", /A::A\(\) is a private member/],
    ["class A { ~A() {} }; void g() { A a; }", /A::~A\(\) is a private member/],
    ["struct A { int x; }; struct B { int x; }; struct C : A, B {}; int f(C c) { return c.x; }", /A::x or B::x/],
    ["void f(long); void f(double); void g() { f(1); }", /f\(long\) and f\(double\) fit equally well/],
    ["void f(char *); void g(const char *s) { f(s); }", /argument 1 of f must be char \*, not const char \*/],
    ["void g(void *s) { char *p = s; }", /void \* cannot be converted to char \*/],
    ["void g(char *p) { if (p == 'a'); }", /== cannot be applied to char \* and char/],
    ["struct A { A(int); }; A a[2];", /A has no constructor that can be called without arguments/],
    ["struct A { int x; void f() const { x = 1; } };", /= cannot change what is constant/],
    ["const int k;", /k is a constant or a reference, so it needs an initial value/],
    ["int x; int x;", /x is already defined/],
    ["struct A { int x = 1; };", /cannot be given its value here/],
    ["class A { int x; }; A a = { 1 };", /\{ \} cannot fill it/],
    ["struct A { void f(); }; void A::f(int) {}", /no member f\(int\); it declares: A::f\(\)/],
    ["struct A { void m(); }; void g(A a) { a.m; }", /A::m is a member function: call it/],
    ["struct A { void m(); }; void g() { A::m(); }", /A::m needs an object/],
    ["struct A { void f(); }; main() { A a; a.f(); }", /A::f is declared in its class, but never defined/],
    ["struct A { A(A); };", /a copy constructor takes a reference/],
    ["struct A { void A(); };", /has no result type/],
    ["struct A { int operator+(int, int); };", /operator\+ cannot have 3 operand/],
    ["struct A { virtual int f(); }; struct B : A { void f(); };", /B::f\(\) overrides A::f\(\)/],
    ["struct A { A(); }; union U { A a; };", /cannot be in a union/],
    ["struct S { S(); ~S(); }; void g() { goto a; S s; a:; }", /goto jumps past the making of an object/],
    ["struct A { void m() { later(); } }; void later() {}", /later has no prototype/],
    ["void g(int k) { if (k) for (int j = 1;;); j = 2; }", /j is not declared/],
    ["template <class T> T m(T a, T b) { return a; } void g() { m(1, 2L); }", /no function fits m\(int, long\)/],
    ["template <class T> struct S {}; S<S<int>> s;", /write > > with a space/],
    ["class A { pubic: int x; };", /expected public, protected or private, not pubic/],
    ["class A { int x; }\nint main() {}", /expected ';' before 'int'/],
    ['main() { printf("a"); }', /printf is not declared; it needs #include <stdio.h>/],
    ['main() { cout << "a"; }', /cout is not declared; it needs #include <iostream.h>/],
    ["#include <iostream.h>\nmain() { cin << 1; }", /<< cannot be applied to istream/],
  ])("%s", (source, message) => {
    expect(messagesOf(source)[0]).toMatch(message);
  });

  test.each([
    ["void f(int &) {} main() { f(1); }", /refers to a copy/],
    ["struct S { void m() {} }; main() { const S s = S(); s.m(); }", /S::m is not const/],
    ["enum E { a }; main() { E e = 1; }", /int is used as E without a cast/],
    ["struct A { void operator++() {} }; main() { A a; a++; }", /the prefix operator\+\+ is used/],
  ])("%s is taken with a warning", (source, message) => {
    const { program, diagnostics } = build(cpp(source));
    expect(program).toBeDefined();
    expect(diagnostics.map((each) => each.message.en)).toEqual([expect.stringMatching(message)]);
  });
});

describe("limits", () => {
  const chain = (count, link) => Array.from({ length: count }, (_, n) => link(n)).join("\n");

  test.each([
    ["a class that needs ever more", "template <class T> struct R { R<R<T> > *r; }; R<int> r;", /more than 32 deep/],
    ["a function that does", "template <class T> void f(T t) { f(&t); } main() { f(1); }", /more than 32 deep/],
    [
      "arguments that double",
      "template <class A, class B> struct P { P<P<A, B>, P<A, B> > p; }; P<int, int> p;",
      /1000 char/,
    ],
    ["instances", `template <int N> struct S {};${chain(2001, (n) => `S<${n}> s${n};`)}`, /more than 2000 classes/],
    ["bases", `struct C0 {};${chain(200, (n) => `struct C${n + 1} : C${n} {};`)}`, /at most 128 bases/],
    ["a default argument that calls itself", "int f(int); int f(int a = f()); int x = f();", /nested more than 256/],
    [
      "types that double",
      `typedef int T0;${chain(40, (n) => `typedef void (*T${n + 1})(T${n}, T${n});`)}`,
      /at most 1024/,
    ],
  ])("%s", (_, source, message) => {
    expect(messagesOf(source).join("\n")).toMatch(message);
  });

  test("a long chain of << is within them", () => {
    expect(runC(cpp(`#include <iostream.h>\nmain() { int i = 7; cout${" << i".repeat(200)}; }`)).printed).toHaveLength(
      200,
    );
  });
});

describe("later source", () => {
  test("runs if it needs only other spellings", () => {
    const source = `#include <iostream>
#include <cstring>
#include <string>
using namespace std;
using std::endl;
int main() {
  bool many = 5;
  int i = 9;
  for (int i = 0; i < 1; i++) cout << i;
  for (int j = 0; j < 1; j++) cout << j;
  for (int j = 2; j < 3; j++) std::cout << j << many << false << sizeof many << std::strlen("abc");
  cout << i << endl;
}`;
    expect(runC(cpp(source)).printed).toBe("00210139\n");
  });

  test("leaves a program's own names alone, and the library does not see them", () => {
    const source = `#define flags 1
#include <iostream.h>
enum bool { false, true };
struct std { static int f() { return 3; } };
int string = 1, vector = 2, write = 4;
void free(void *) { cout << "mine"; }
main() { bool b = true; delete new int; cout << sizeof b << std::f() << string + vector + write; }`;
    expect(runC(cpp(source)).printed).toBe("237");
  });

  test.each([
    ["#include <iostream>\nusing namespace std; string name;", /no std::string/],
    ["#include <string>\nmain() { std::string name; }", /no std::string/],
    ["#include <vector>", /<vector> is part of the standard containers/],
    ["main() { map<int, int> m; }", /map is part of the standard containers/],
    ["main() { try { } catch (...) { } }", /try is for exceptions/],
    ["namespace game {}", /namespace is from a later C\+\+/],
    ["#include <windows.h>\nmain() { HANDLE out = GetStdHandle(0); }", /HANDLE is a Win32 console/],
    ["#include <graphics.h>\nmain() { initwindow(640, 480); }", /initwindow is part of WinBGIm/],
    ["#include <graphics.h>\nmain() { initgraph(640, 480); }", /part of EasyX/],
  ])("%s is named in one line", (source, message) => {
    expect(messagesOf(source)).toEqual([expect.stringMatching(message)]);
  });

  test("is named in C too", () => {
    expect(errorsOf("main() { initwindow(640, 480); }")).toEqual([expect.stringMatching(/WinBGIm/)]);
  });
});

describe("several files", () => {
  test("share classes, templates and the streams, and may be C and C++", () => {
    const files = {
      "MAIN.CPP": `#include "shape.h"
extern "C" int twice(int);
Shape first("first");
main() { cout << twice(first.sides()) << larger(1, 2) << other() << Count<int>::n << SIDES; }`,
      "SHAPE.CPP": `#include "shape.h"
Shape::Shape(char *name) { cout << name << ' '; }
int Shape::sides() { return SIDES; }
Shape second("second");
int other() { Count<int>::n++; return larger(3, 4); }
extern "C" int one() { return 1; }`,
      "TWICE.C": "twice(class) { return class * (one() + 1); }",
      "SHAPE.H": `#include <iostream.h>
const SIDES = 3;
struct Shape { Shape(char *name); virtual int sides(); };
template <class T> T larger(T a, T b) { return a > b ? a : b; }
template <class T> struct Count { static int n; };
template <class T> int Count<T>::n = 4;
int other();`,
    };
    expect(runC(files).printed).toBe("first second 62453");
  });

  test("one C++ file makes the program Turbo C++ 3.0's, and the option does so for C", () => {
    const version = "main() { return __TURBOC__; }";
    const builds = [
      build(version),
      build(version, { dialect: "tc3" }),
      build({ "A.C": version, "B.CPP": "" }, { dialect: "tc2" }),
    ];
    expect(builds.map(({ program }) => [program.dialect, run(program).status])).toEqual([
      ["tc2", 0x200],
      ["tc3", 0x401],
      ["tc3", 0x401],
    ]);
  });
});

test("a copy of an object has virtual bases of its own", () => {
  const source = `struct Top { int n; }; struct Left : virtual Top {}; struct Right : virtual Top {};
struct Both : Left, Right {};
main() { Both a; a.n = 1; Both b = a, c; c = a; a.n = 5; Right *r = &b; Left *l = &c; return r->n + l->n; }`;
  expect(runC(cpp(source)).status).toBe(2);
});

test("checked mode stops at an overrun in a member function", () => {
  const source =
    "struct Row { int cells[3];\n int &operator[](int at) { return cells[at]; } };\nmain() { Row r; r[3] = 1; }";
  expect(() => runC(cpp(source), { checked: true })).toThrow(/^T\.CPP:2:\d+: error: index 3 is outside an array of 3/);
});

test("a probe hears of members by their full names, and nothing of the library's C++", () => {
  const entered = [];
  const files = new Set();
  const ignore = () => {};
  const probe = {
    enter: (name) => entered.push(name),
    line: ({ file }) => files.add(file),
    leave: ignore,
    call: ignore,
    result: ignore,
  };
  const source = `#include <iostream.h>
struct Shape { Shape() {} virtual ~Shape() {} virtual void draw() { cout << 1.5; } };
struct Box : Shape { int operator+(int n) { return n; } };
template <class T> struct List { void add(T) {} };
main() { Box *box = new Box; box->draw(); List<long> list; list.add(*box + 1); delete box; }`;
  run(build(cpp(source), { probe }).program);
  expect(entered).toEqual([
    "main",
    "Shape::Shape",
    "Shape::draw",
    "Box::operator+",
    "List<long>::add",
    "Shape::~Shape",
  ]);
  expect([...files]).toEqual(["T.CPP"]);
});

test.each([
  ["bios.h", "int86"],
  ["dos.h", "unlink"],
  ["stdio.h", "strerror"],
  ["stdlib.h", "time"],
])("%s declares %s too, as Turbo C++'s does", (header, name) => {
  expect(messagesOf(`#include <${header}>\nmain() { ${name}; }`)).toEqual([]);
});
