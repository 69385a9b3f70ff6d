import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { callTrees } from "../../src/report/call-tree.ts";
import { callFigures, usualChoice } from "../../src/report/figures.ts";
import { flowCharts } from "../../src/report/flow/chart.ts";
import { functionTables, recordTables } from "../../src/report/tables.ts";
import { flawsOf, follow, programOf, shapesOf, textOf } from "./drawings.js";

function chartsOf(sources, name = "main", wording = {}) {
  const found = programOf(sources).functions.find((each) => each.name === name);
  return flowCharts(found, { language: "en", usesComments: true, ...wording });
}

/** The shapes between the terminators, but for the words on the lines. */
function shapesIn(...args) {
  const shapes = shapesOf(chartsOf(...args)[0]).filter(({ outline }) => outline !== "none");
  return shapes.map((shape) => `${shape.outline}: ${textOf(shape)}`).filter((text) => !/: (Start|End)$/.test(text));
}

const callsIn = ({ functions }) =>
  functions.map(({ heading, callees }) => `${heading} > ${callees.map((callee) => callee.heading).join("; ")}`);

describe("a flow chart", () => {
  const COMMENTED = `main() {
    int n, sum = 0;
    /* 读入人数
       并检查 */
    printf("n?");
    scanf("%d", &n);

    /* sum = 1; */
    sum++; // ????????
    n--; // 去掉一个
    if (n > 0) { /* 还有人 */
      puts("ok");
    }
    return sum; /* 总分 */
  }`;

  test("takes comments as labels, but not code that is commented out, nor a garbled comment", () => {
    expect(shapesIn(COMMENTED)).toEqual([
      "process: int n, sum = 0",
      "input/output: 读入人数，并检查",
      "process: sum++",
      "process: 去掉一个",
      "decision: 还有人 n > 0",
      'input/output: puts("ok")',
      "terminator: 总分 Return sum",
    ]);
  });

  test("can show the code instead, and has Chinese words", () => {
    const texts = shapesOf(chartsOf(COMMENTED, "main", { language: "zh", usesComments: false })[0]).map(textOf);
    expect(texts).toEqual(expect.arrayContaining(["开始", "sum++; n--;", "n > 0", "是", "否", "返回 sum"]));
  });

  test("follows #if and the macros, and shows their names", () => {
    const source = `#define FOREVER for (;;)
      #define LIMIT 10
      #define TWICE(x) ((x) * 2)
      #define CHECK(x) if (!(x)) return 1
      main() { int n;
      #ifdef DEBUG
        while (n) n--;
      #endif
        FOREVER { n = TWICE(LIMIT); CHECK(n); }
      }`;
    expect(shapesIn(source)).toEqual(["process: n = TWICE(LIMIT)", "decision: !(n)", "terminator: Return 1"]);
  });

  test("has a way to a case that stands inside a loop", () => {
    const source = "main(n) { switch (n) { case 0: do { a(); case 1: b(); } while (--n); } }";
    const met = [];
    const answers = ["1", "yes", "no"];
    follow(
      chartsOf(source),
      (text) => met.push(text),
      () => answers.shift(),
    );
    expect(met).toEqual(["b()", "a()", "b()", "End"]);
  });

  test("counts the statements that a box leaves out, and ends at exit", () => {
    const source = `main() {\n${"a();\n".repeat(9)}asm mov ax, 1\nif (b()) exit(1);}`;
    expect(shapesIn(source)).toEqual([
      "process: a(); a(); a(); … 7 more, to line 11",
      "decision: b()",
      "terminator: exit(1)",
    ]);
  });

  test("of a long function is folded, and nothing is lost", () => {
    const ifs = Array.from({ length: 300 }, (_, at) => `if (n == ${at}) a(${at});`);
    for (const source of [
      `main(n) { while (n) { ${ifs.join("\n")} } }`,
      `main(n) { ${ifs.slice(0, 100).join("else\n")} }`,
    ]) {
      const charts = chartsOf(source);
      expect(charts.flatMap(flawsOf)).toEqual([]);
      expect(charts.flatMap(shapesOf).filter((shape) => /^a\(/.test(textOf(shape)))).toHaveLength(
        source.split("a(").length - 1,
      );
    }
  });

  test.each(["TETRIS.C", "TET2010.CPP"])("of each function of %s is fit to print", (name) => {
    const { functions } = programOf({ [name]: readFileSync(`src/samples/${name}`) });
    expect(functions.length).toBeGreaterThan(8);
    expect(
      functions.flatMap((each) => flowCharts(each, { language: "zh", usesComments: true })).flatMap(flawsOf),
    ).toEqual([]);
  });
});

describe("C++", () => {
  const SHAPES = {
    "S.CPP": `#include <iostream.h>
    class Shape {
      int x, y; // 位置
    public:
      Shape(int a) : x(a), y(0) { move(); }
      virtual ~Shape() {}
      virtual void draw() = 0;
      void move() { x++; }
      void move(int by);
      int operator()(int) const { return x; }
    };
    struct Dot : Shape { Dot() : Shape(1) {} void draw() { cout << "."; } };
    void Shape::move(int by) { while (by--) move(); }
    template <class T> class Box { public: T get(); };
    template <class T> T Box<T>::get() { return 0; }
    void show(Shape *s) { s->draw(); }
    int main() { Dot d; Box<int> b; d.move(b.get()); show(&d); return d(0); }`,
  };

  test("methods are charted, with a constructor's initialisers", () => {
    expect(shapesIn(SHAPES, "Shape::Shape")).toEqual(["process: x(a), y(0); move();"]);
    expect(shapesIn(SHAPES, "Dot::draw")).toEqual(['input/output: cout << "."']);
  });

  test("calls go to the overload, the constructor or the virtual function that is meant", () => {
    expect(callsIn(programOf(SHAPES))).toEqual([
      "Shape(int a) > void move()",
      "virtual ~Shape() > ",
      "void move() > ",
      "int operator()(int) const > ",
      "Dot() > Shape(int a)",
      "void draw() > ",
      "void Shape::move(int by) > void move()",
      "template <class T> T Box<T>::get() > ",
      "void show(Shape *s) > void draw()",
      expect.any(String),
    ]);
    const names = programOf(SHAPES)
      .functions.at(-1)
      .callees.map(({ name }) => name);
    expect(names.sort()).toEqual([
      "Box<T>::get",
      "Dot::Dot",
      "Shape::move",
      "Shape::operator()",
      "Shape::~Shape",
      "show",
    ]);
  });

  test("a class's table has its methods", () => {
    const [shape, dot] = recordTables(programOf(SHAPES), "en");
    expect(dot.caption).toBe("struct Dot : Shape in S.CPP");
    expect(shape.rows.slice(0, 4)).toEqual([
      ["int", "x, y", "位置"],
      ["", "Shape(int a)", ""],
      ["virtual", "~Shape()", ""],
      ["virtual void", "draw() = 0", ""],
    ]);
  });
});

describe("a program of several files", () => {
  const FILES = {
    "ALL.H": `#define LENGTH 8
      /* 一个用户 */
      typedef struct user {
        char name[LENGTH]; // 姓名
        struct user *next;
        int (*greet)(void);
        union { int a; } extra;
      } USER;
      int old(); /* From the prototype */`,
    "A.C": `#include "all.h"
      static void help(void) {}
      /*********
       FUNCTION: main
       DESCRIPTION：主函数
       INPUT: none
       *********/
      int main(void) { help(); return old(1, 2); }`,
    "B.C": `#include "all.h"
      static int help(int n) { return n ? help(n - 1) : 0; }
      int old(a, b) int a; char b; { return help(a); }`,
  };

  test("has each static function called from its own file", () => {
    expect(callsIn(programOf(FILES))).toEqual([
      "static void help(void) > ",
      "int main(void) > static void help(void); int old(a, b) int a; char b;",
      "static int help(int n) > static int help(int n)",
      "int old(a, b) int a; char b; > static int help(int n)",
    ]);
    const figures = callFigures(programOf(FILES), "en");
    expect(figures.map(({ name }) => name)).toEqual(["modules", "calls-A.C", "calls-B.C"]);
    expect(figures[1].svg).toContain(">B.C: old<");
  });

  test("has tables with the author's comments, and a header's struct once", () => {
    const program = programOf(FILES);
    expect(functionTables(program, "zh").map(({ rows }) => rows[1].slice(1))).toEqual([
      ["8-8", "主函数"],
      ["3-3", "From the prototype"],
    ]);
    expect(recordTables(program, "zh").map(({ caption, rows }) => [caption, rows])).toEqual([
      ["ALL.H 中的 union extra", [["int", "a", ""]]],
      [
        "ALL.H 中的 struct user (USER)：一个用户",
        [
          ["char", "name[LENGTH]", "姓名"],
          ["struct user", "*next", ""],
          ["int", "(*greet)(void)", ""],
          ["union {…}", "extra", ""],
        ],
      ],
    ]);
  });
});

test("a call graph of any size goes on as many pages as it needs, and has every name in full once", () => {
  const nodes = Array.from({ length: 400 }, (_, at) => at);
  const calleesOf = (at) => (at === 1 ? nodes.slice(100, 300) : [at + 1, 2 * at, 7].filter((next) => next < 400));
  const pages = callTrees({ nodes, calleesOf, nameOf: (at) => `a_function_with_a_long_name${at}`, homeOf: () => "" });
  expect(pages.flatMap(flawsOf)).toEqual([]);
  const named = pages.flatMap(shapesOf).filter(({ outline }) => outline !== "dashed");
  expect(new Set(named.map(textOf)).size).toBe(400);
});

test("a large program's usual charts are those of the functions that steer it", () => {
  const names = usualChoice(programOf({ "T.C": readFileSync("src/samples/TETRIS.C") })).map(({ name }) => name);
  expect(names).toHaveLength(12);
  expect(names).toEqual(expect.arrayContaining(["main", "play", "gamehandle", "fall"]));
});
