// The layouts and the values of characters, enums and strings are what Borland C++ 3.1 printed for the same source and switches.
import { expect, test } from "vitest";
import { parseSwitches } from "../../src/program/switches.ts";
import { build, printed, runC } from "./support.js";

/** The values of the expressions, as `int`s. */
function valuesOf(expressions, outside, switches, options) {
  const body = expressions.map((expression) => `printf("%d ", (int)(${expression}));`).join("\n");
  return printed(body, `#include <stddef.h>\n#include <limits.h>\n${outside}`, {
    dialect: "bc31",
    switches,
    ...options,
  }).trim();
}

test.each([
  ["struct s { char c; int i; char last; }", "3 4", "4 6"],
  ["struct s { char c[2], last; }", "2 3", "2 4"],
  ["struct t { char c[3]; }; struct s { char c; struct t t; char last; }", "4 5", "6 8"],
  ["struct s { char c, e[3]; long l; char f; double last; }", "9 17", "10 18"],
  ["struct s { char c; unsigned x:3; char last; }", "2 3", "3 4"],
  ["struct s { char c; char x:3; char last; }", "2 3", "2 4"],
  ["struct s { char c; char last[2][2]; char d; }", "1 6", "1 6"],
])("-a lays out %s", (declaration, packed, aligned) => {
  const sizes = ["offsetof(struct s, last)", "sizeof(struct s)"];
  expect(valuesOf(sizes, `${declaration};`)).toBe(packed);
  expect(valuesOf(sizes, `${declaration};`, "-a")).toBe(aligned);
});

test("-a pads a whole object, and not a base", () => {
  const source = `#include <iostream.h>
    struct A { char c; }; struct B : A { char d; int i; }; struct D : A { virtual void f() {} char e; };
    main() { B b; cout << sizeof(A) << sizeof(B) << int(&b.d - &b.c) << sizeof(D); }`;
  expect(runC({ "T.CPP": source }, { dialect: "bc31", switches: "-a" }).printed).toBe("2414");
});

test("-K makes a plain char unsigned", () => {
  const values = ["c", "'\\310'", '"\\310"[0]', "(signed char)c", "CHAR_MIN", "CHAR_MAX"];
  expect(valuesOf(values, "char c = 200;")).toBe("-56 -56 -56 -56 -128 127");
  expect(valuesOf(values, "char c = 200;", "-K")).toBe("200 200 200 -56 0 255");
});

test("with -K, C++ still prints and copies characters and strings", () => {
  const source = `#include <iostream.h>\n#include <string.h>
    main() { char c = 'a', s[9], *p = strcpy(s, "str"); cout << c << p << "!"; }`;
  expect(runC({ "T.CPP": source }, { dialect: "bc31", switches: "-K" }).printed).toBe("astr!");
});

test("-b- gives an enum a byte where its values allow", () => {
  const enums = "enum s { A, B = 127 }; enum n { D = -1, E = 100 }; enum w { F = -1, G = 200 };";
  const values = ["sizeof(enum s)", "sizeof(enum n)", "sizeof(enum w)", "sizeof A", "(enum s)-1", "(enum n)-1"];
  expect(valuesOf(values, enums)).toBe("2 2 2 2 -1 -1");
  expect(valuesOf(values, enums, "-b-")).toBe("1 1 2 1 255 -1");
});

test("-d makes equal strings one", () => {
  expect(valuesOf(['p == "same"', 'p == "sam"'], 'char *p = "same";')).toBe("0 0");
  expect(valuesOf(['p == "same"', 'p == "sam"'], 'char *p = "same";', "-d")).toBe("1 0");
});

test("-C lets comments nest", () => {
  expect(valuesOf(["n"], "int n = 1 /* /* */ + 1 */;", "-C")).toBe("1");
});

test("-D defines macros, which the library's headers do not see", () => {
  expect(valuesOf(["ONE", "SUM", "x"], "", '-DONE -DSUM="2 + 3" -Dx=7')).toBe("1 5 7");
});

test("-P compiles a .C file as C++", () => {
  expect(valuesOf(["sizeof('a')", "__BCPLUSPLUS__"], "", "-P")).toBe("1 784");
});

test("-Ff moves large variables out of the data segment", () => {
  const arrays = "char a[40000], b[40000];";
  expect(build(`${arrays} main() {}`, { model: "large" }).program).toBeUndefined();
  expect(valuesOf(["FP_SEG(a) != FP_SEG(b)"], arrays, "-Ff", { model: "large" })).toBe("1");
});

test("#pragma option holds from its line on, and a point ends it", () => {
  const struct = (name) => `struct { char c; int i; } ${name};`;
  const source = `${struct("a")}\n#pragma option -a- -w-\n${struct("b")}\n#pragma option -a.\n${struct("c")}`;
  expect(valuesOf(["sizeof a", "sizeof b", "sizeof c"], source, "-a")).toBe("4 3 4");
});

test.each(["-Z", "-K-a", "K", "-D1", '-DA="open', `-D${"A".repeat(1000)}`])(
  "switches that we do not have are refused (%#)",
  (text) => {
    expect(() => parseSwitches(text)).toThrow("the switches must be some of");
  },
);
