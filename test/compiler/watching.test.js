import { describe, expect, test } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { build, inMain, runC } from "./support.js";

/** What a debugger sees as the line marked HERE is about to run. */
function inspect(files, query = {}, options = {}) {
  const [text] = Object.values(files);
  const here = text.split("\n").findIndex((line) => line.includes("HERE")) + 1;
  let seen;
  const ignore = () => undefined;
  const line = (site) => {
    if (site.line === here) seen ??= program.watcher.inspect({ frame: 0, watches: [], open: [], ...query });
  };
  const probe = { enter: ignore, leave: ignore, call: ignore, result: ignore, line };
  const { program, diagnostics } = build(files, { probe, ...options });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const { status } = run(program);
  return { ...seen, status };
}

const shown = ({ name, value, problem }) => `${name}: ${problem?.[0] ?? value}`;

const C = {
  "T.C": `#define TWICE(x) (2 * (x))
struct node { int key; struct node *next; unsigned odd : 1; } ring = { 7, &ring, 1 };
int many[250] = { 1, 2, 3 };
char word[] = "a\\"b";
int walk(struct node *p, int n) {
  static int calls;
  int (*self)() = walk;
  struct node *none = 0;
  calls++;
  { int gone = 1; }
  if (n > 0) {
    long n = 70000;
    calls += 2; /* HERE */
  }
  return calls + n;
}
main() { float f = 0.1; return walk(&ring, 300); }`,
};

describe("a C program", () => {
  test("has its variables by block, in each call", () => {
    const { blocks, frames } = inspect(C);
    expect(frames.map(({ text, site }) => `${text} ${site.line}`)).toEqual(["walk(p = 0400, n = 300) 13", "main() 17"]);
    expect(blocks.map(({ line, variables }) => [line, ...variables.map(shown)])).toEqual([
      [11, "n: 70000"],
      [undefined, "p: 0400", "n: 300", "calls: 1", "self: walk", "none: NULL"],
    ]);
    expect(inspect(C, { frame: 1, watches: ["f"] }).watches.map(shown)).toEqual(["f: 0.1"]);
  });

  test("opens pointers as far as is asked, and long arrays in ranges", () => {
    const { globals } = inspect(C, { open: ["0/ring", "0/ring/next", "0/many", "0/many/[200…249]"] });
    const [ring, many, word] = globals;
    expect(ring.members[1].members.map(shown)).toEqual(["key: 7", "next: 0400", "odd: 1"]);
    expect(ring.members[1].members[1]).toMatchObject({ opens: true, members: undefined });
    expect(many.members.map(({ name }) => name)).toEqual(["[0…99]", "[100…199]", "[200…249]"]);
    expect([many.members[2].members.at(-1).name, word.value]).toEqual(["[249]", '"a\\"b"']);
  });

  test.each(["small", "large"])(
    "works out watches with its own macros, types and arithmetic, in the %s model",
    (model) => {
      const expected = [
        "n + 1: 70001",
        "TWICE(p->next->key): 14",
        "ring.key * 5000: -30536",
        "sizeof many: 500",
        "many[1],2: {2, 3}",
        "(char)65: 65 'A'",
        "none && none->key: 0",
        "none->key: it follows a null pointer",
        "*none: it follows a null pointer",
        "1 / many[9]: division by zero",
        "calls++: it would change the program's variables; == compares",
        "walk(p, 1): it would call a function, which could change the run",
        "*(char far *)0xA0000000: it reads video memory or the BIOS's, which a watch cannot",
        "n +: the expression is not complete",
        "n n: 'n' does not belong here",
      ];
      const watches = expected.map((line) => line.slice(0, line.indexOf(": ")));
      const seen = inspect(C, { watches: [...watches, "gone", "@", '"a"', "(((", "p->nope", "&n"] }, { model });
      expect(seen.watches.slice(0, expected.length).map(shown)).toEqual(expected);
      expect(seen.watches.slice(expected.length, -1).filter(({ problem }) => !problem)).toEqual([]);
      expect(seen.status).toBe(303);
    },
  );
});

test("a C++ object shows its bases, its private members, its real class and what its references stand for", () => {
  const source = `#include <iostream.h>
enum Colour { RED, BLUE };
class Shape { int x; public: Shape() : x(4) {} virtual void draw(int &) {} };
struct Named { char name[4]; Named() { name[0] = 'A'; name[1] = 0; } };
class Ball : public virtual Named, public Shape { Colour colour; public: Ball() : colour(BLUE) {}
  void draw(int &count) {
    for (int i = 0; i < 2; i++)
      cout << count + i; // HERE
  }
};
int main() { Ball ball; Shape *shape = &ball; int n = 9; shape->draw(n); return 0; }`;
  const inner = inspect({ "T.CPP": source }, { watches: ["x + count", "*this", "cout << 1"] });
  expect(inner.frames.map(({ text }) => text)).toEqual(["Ball::draw(count = 9)", "main()"]);
  expect(inner.blocks.flatMap(({ variables }) => variables.map(({ name, type }) => `${type} ${name}`))).toEqual([
    "int i",
    "Ball *const this",
    "int & count",
  ]);
  expect(inner.watches.map(shown)).toEqual([
    "x + count: 13",
    '*this: {Named = {name = "A"}, Shape = {x = 4}, colour = 1 BLUE}',
    "cout << 1: it would call a function, which could change the run",
  ]);
  expect(inner.globals).toEqual([]);
  const [, shape] = inspect({ "T.CPP": source }, { frame: 1, open: ["main:11/shape"] }).blocks[0].variables;
  expect([shape.value.slice(5), ...shape.members.map(({ name }) => name)]).toEqual([
    "(Ball)",
    "Named",
    "Shape",
    "colour",
  ]);
});

describe.each(["small", "large"])("checked mode in the %s model", (model) => {
  const OUTSIDE = "struct node { int key; struct node *next; char name[4]; } *n; int a[3], b[3], *p, i;";
  const runChecked = (body, outside = "") => runC(inMain(body, OUTSIDE + outside), { checked: true, model });

  test.each([
    ["*p = 1;", "null pointer"],
    ["return n->name[1];", "null pointer"],
    ["for (p = a; i < 4; i++) *p++ = 0;", "outside its array"],
    ["int own[2], other[2]; for (p = own + 1; i < 3; i++) *p-- = 0;", "outside its array"],
    ["p = a; return *(p + 20);", "outside its array"],
    ["n = malloc(2); n->next = 0;", "outside its array or block"],
    ["n = malloc(sizeof *n); free(n); n = n->next;", "has been freed"],
    ["p = malloc(8); malloc(8); free(p); p[1] = 0;", "has been freed"],
    ['char *s = strdup("abc"); free(s); puts(s);', "has been freed"],
    ["p = malloc(8); free(p); free(p);", "freed already"],
    ["free(a);", "not given by malloc"],
  ])("stops %s", (body, message) => {
    expect(() => runChecked(body)).toThrow(message);
  });

  test("lets sound use of pointers pass", () => {
    const outside = `
#include <stdarg.h>
void scribble(void) { char c[3], d[3]; c[0] = d[0] = 1; }
long sum(int count, ...) { va_list v; long s = 0; va_start(v, count); while (count--) s += va_arg(v, long); return s; }`;
    const body = `for (p = a; p < a + 3; p++) *p = 1; for (p = b + 3; p > b;) *--p = 2;
      p = malloc(4); free(p); p = realloc(malloc(4), 40); p[19] = 3; free(NULL); scribble();
      return sum(4, 1L, 2L, 3L, 4L) + *(a + 2) + *b + p[19];`;
    expect(runChecked(body, outside).status).toBe(16);
  });
});

test("a file's stream that writes as it is destroyed is told by its destructor", () => {
  const source = '#include <fstream.h>\nint main() { ofstream file("A"); file << 1; return 0; }';
  const told = [];
  const ignore = () => undefined;
  const probe = { enter: ignore, leave: ignore, call: (name) => told.push(name), result: ignore, line: ignore };
  run(build({ "T.CPP": source }, { probe }).program);
  expect(told.filter((name) => /write|~/.test(name))).toEqual(["ofstream::~ofstream"]);
});

test("a stream's output is told as the call that the program made", () => {
  const source = `#include <iostream.h>
#include <io.h>
int main() { cout << "hi" << 7 << endl; write(1, "x", 1); return 0; }`;
  const told = [];
  const ignore = () => undefined;
  const call = (name, args, { line }) => line === 3 && told.push(`${name}(${args.join()})`);
  const probe = { enter: ignore, leave: ignore, call, result: ignore, line: ignore };
  run(build({ "T.CPP": source }, { probe }).program);
  expect(told.filter((text) => /write|<</.test(text))).toEqual([
    "ostream::operator<<(hi)",
    "ostream::operator<<(7)",
    "ostream::operator<<(<…>)",
    expect.stringMatching(/^write\(1,/),
  ]);
});
