// How compile time grows with the source.
import { readFileSync } from "node:fs";
import { compile } from "../../dist/src/compiler/index.js";
import { fastest } from "./measure.js";

function build(source, name = "BENCH.C") {
  const bytes = Buffer.from(source, "latin1");
  const { program, diagnostics } = compile([name], { read: () => bytes, cpu: "unlimited" });
  if (!program) throw new Error(diagnostics.at(-1).message.en);
  return program;
}

/** So many copies of the source in one file, each with its own names for what lies at file scope. */
function copies(source, count) {
  const code = source.replace(/\/\*[\s\S]*?\*\//g, "");
  const topLevel = code.replace(/^#.*/gm, "").replace(/^\{[\s\S]*?^\}/gm, "");
  const declared = topLevel.replace(/\(.*\)|"[^"]*"/g, "").match(/\b[A-Za-z_]\w*/g);
  const kept = /^(void|char|int|long|unsigned|static|const|struct|enum|typedef|FILE)$/;
  const macros = new Set([...code.matchAll(/^#define (\w+)/gm)].map(([, name]) => name));
  const names = new Set(declared.filter((name) => !kept.test(name) && !macros.has(name)));
  const inHeaders = (name) => /^[A-Z_]+$/.test(name) && !new RegExp(`enum[^}]*\\b${name}\\b`).test(code);
  const renamed = (n) =>
    source.replace(/(?<![<\w%\\])[A-Za-z_]\w*/g, (name) =>
      names.has(name) && !inHeaders(name) ? `${name}_${n}` : name,
    );
  return [source, ...Array.from({ length: count - 1 }, (_, n) => renamed(n))].join("\n");
}

function compileTime() {
  const source = readFileSync("src/samples/TETRIS.C", "latin1");
  const sources = [1, 2, 10].map((count) => copies(source, count));
  const [one, two, ten] = fastest(sources.map((each) => () => build(each)));
  return {
    figure: "Compiling ten times `TETRIS.C`, against once",
    measured: `${(ten / one).toFixed(1)}× (${one.toFixed(0)} ms once, ${two.toFixed(0)} ms twice, ${ten.toFixed(0)} ms ten times)`,
    target: "linear: at most 12×",
    ok: ten <= 12 * one,
  };
}

const TEN_LINES = `#include <iostream.h>
int main() {
  int n;
  cout << "How many? ";
  cin >> n;
  float sum = 0;
  for (int i = 1; i <= n; i++) sum += 1.0 / i;
  cout << "The sum of " << n << " terms is " << sum << endl;
  return 0;
}`;

function streamsTime() {
  const tetris = readFileSync("src/samples/TETRIS.C", "latin1");
  const [c, cpp] = fastest([() => build(tetris), () => build(TEN_LINES, "BENCH.CPP")]);
  return {
    figure: "Compiling ten lines with `cout` and `cin`, against `TETRIS.C`",
    measured: `${(cpp / c).toFixed(1)}× (${cpp.toFixed(0)} ms against ${c.toFixed(0)} ms)`,
    target: "at most 2×",
    ok: cpp <= 2 * c,
  };
}

/** A small family of classes, with a template, overloads and a function that uses them all. */
function family(n) {
  return `class Shape${n} {
protected:
  int x, y;
public:
  Shape${n}(int a, int b) : x(a), y(b) {}
  virtual ~Shape${n}() {}
  virtual long area() const = 0;
};
class Box${n} : public Shape${n} {
public:
  Box${n}(int a = 1, int b = 1) : Shape${n}(a, b) {}
  long area() const { return (long)x * y; }
  Box${n} operator+(const Box${n} &other) { return Box${n}(x + other.x, y + other.y); }
  friend long weigh(const Box${n} &box) { return box.area(); }
};
long use${n}() {
  Box${n} boxes[2];
  Holder<Box${n}> sum(boxes[0] + boxes[1]);
  Shape${n} *shape = new Box${n}(2, 3);
  long total = shape->area() + weigh(sum.get());
  delete shape;
  return total;
}
`;
}

function classesTime() {
  const holder = "template <class T> class Holder { T it; public: Holder(T t) : it(t) {} T &get() { return it; } };";
  const source = (count) => `${holder}\n${Array.from({ length: count }, (_, n) => family(n)).join("")}main() {}`;
  const [one, ten] = fastest([source(20), source(200)].map((each) => () => build(each, "BENCH.CPP")));
  return {
    figure: "Compiling 400 classes, against 40",
    measured: `${(ten / one).toFixed(1)}× (${ten.toFixed(0)} ms against ${one.toFixed(0)} ms)`,
    target: "linear: at most 12×",
    ok: ten <= 12 * one,
  };
}

export async function benchCompiler() {
  return [compileTime(), streamsTime(), classesTime()];
}
