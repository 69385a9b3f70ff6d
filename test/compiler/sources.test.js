// Source files as people have them, and what is said about the ones that are wrong.
import { describe, expect, test } from "vitest";
import { decodeSource, formatDiagnostic } from "../../src/compiler/index.ts";
import { MESSAGES } from "../../src/compiler/messages/index.ts";
import { bytes } from "../support/machine.js";
import { build, errorsOf, runC } from "./support.js";

describe("encodings", () => {
  const text = '#include <STDIO.H>\nmain() { printf("分数"); } // 注释\n';
  const gbk = text.replace("分数", "\xb7\xd6\xca\xfd").replace("注释", "\xd7\xa2\xca\xcd");
  const utf16 = Buffer.from(text, "utf16le");

  test.each(
    Object.entries({
      "UTF-8": Buffer.from(text),
      "UTF-8 with a mark": Buffer.from(`\ufeff${text}`),
      "UTF-16 with a mark": Buffer.from(`\ufeff${text}`, "utf16le"),
      "UTF-16 without one": utf16,
      "big-endian UTF-16": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      "GBK with CR LF and Ctrl-Z": bytes(`${gbk.replaceAll("\n", "\r\n")}\x1a\0junk`),
    }),
  )("%s", (_, file) => {
    expect(decodeSource(file)).toBe(text);
    expect(build(file).program.codePage).toBe(936);
    expect(runC(file).printed).toBe("\xb7\xd6\xca\xfd");
  });

  test("frames in code page 437 keep their bytes, also after a trip through the editor", () => {
    const file = bytes("main() { printf(\"\xc9\xcd\xcd\xbb%c\", '\xdb'); }");
    expect(decodeSource(file)).toContain("╔══╗");
    expect(build(file).program.codePage).toBe(437);
    for (const source of [file, decodeSource(file)]) expect(runC(source).printed).toBe("\xc9\xcd\xcd\xbb\xdb");
  });

  test("Chinese in comments alone leaves the code page as it is", () => {
    expect(build("/* 注释 */ main() {}").program.codePage).toBe(437);
  });

  test("a web page's spaces are spaces", () => {
    expect(runC('main()\u3000{\u00a0\u00a0printf("a\u00a0b");\u200b}').printed).toBe("a b");
  });
});

describe("several files", () => {
  test("share their externals and headers, and keep their statics", () => {
    const files = {
      "A.C": '#include "..\\Inc\\Shared.h"\nstatic n = 1;\nmain() { bump(); printf("%d %d", total, n); }',
      "B.C": "#include <shared.h>\nint total = 40;\nstatic n = 2;\nvoid bump() { total += n; }",
      "SHARED.H": "extern int total; void bump(void);",
    };
    expect(runC(files).printed).toBe("42 1");
  });

  test("a program may take a library name for itself", () => {
    const source =
      '#include <conio.h>\n#include <dos.h>\nint delline[2], RED = 7;\ndelay(n) { return n + 1; }\nmain() { printf("%d", delay(RED)); }';
    expect(runC(source)).toMatchObject({ printed: "8", ms: 0 });
  });

  test("a header is asked for by its name alone", () => {
    const asked = [];
    const read = (name) => (asked.push(name) === 1 ? Buffer.from('#include "/etc/../x/secret.h"') : undefined);
    build("", { read });
    expect(asked).toEqual(["T.C", "secret.h"]);
  });
});

describe("errors", () => {
  test("come several at a time, each at its place", () => {
    const source = "struct s { int a; } v;\nmain() {\n  int i\n  i = j;\n  v.b = 1;\n  i = v + 1;\n  break;\n}";
    expect(errorsOf(source)).toEqual([
      "3:8 expected ';' before 'i'",
      "4:7 j is not declared",
      "5:5 struct s has no member b",
      "6:9 + cannot be applied to struct s and int",
      "7:3 break has nothing here to belong to",
    ]);
  });

  test("are printed with a caret, under Chinese too, and in either language", () => {
    const [error] = build('main() {\n\tputs("分"); total++;\n}').diagnostics;
    expect(formatDiagnostic(error, "en")).toBe(
      'T.C:2:13: error: total is not declared\n\tputs("分"); total++;\n\t            ^~~~~',
    );
    expect(formatDiagnostic(error, "zh")).toMatch(/^T\.C:2:13: 错误: total 未声明\n/);
  });

  test("have the same details in both languages", () => {
    const details = (text) => new Set(text.match(/\{\d\}/g));
    for (const [en, zh] of Object.values(MESSAGES)) expect(details(zh)).toEqual(details(en));
  });

  test.each([
    ["main() { puts(“hi”); }", /^1:15 “ is a curly quote/],
    ['main() { puts("hi”); }', /^1:18 ” is a curly quote/],
    ["main() { return 0； }", /^1:18 ； is a full-width character; C needs the plain ;/],
    ["main() { 分数 = 1; }", /only in a string or a comment/],
    ["#include <iostream.h>", /<iostream.h> is C\+\+/],
    ["class A { };", /class is C\+\+/],
    ['main() { cout << "x"; }', /cout is C\+\+/],
    ["void f(int &a) {}", /& is C\+\+: give the file a name that ends in \.CPP/],
    ["struct s { int a; }; main() { s v; }", /without 'struct' is C\+\+/],
    ['main() {\n__asm__("nop");\n}', /^2:1 assembly is supported only as Turbo C writes it/],
    ["main() { brk(0); }", /^1:10 the function brk is neither in the program nor in this library/],
    ["main() { int d = DETECT; }", /DETECT is not declared; it needs #include <graphics.h>/],
    ["main() { FILE *f; }", /needs #include <stdio.h>/],
    ["#include <grahics.h>", /there is no header <grahics.h>/],
    ["f() { if (1) {\nmain() { } }", /is a \} missing/],
    ["main() { /* open", /never closed/],
    ["main() { const int k = 1; k = 2; }", /^1:29 = cannot change what is constant \(const int\)/],
    ["struct s { int a; }; f(const struct s *p) { p->a++; }", /cannot change what is constant/],
    ["struct s { int a; } *p; main() { p.a = 1; }", /write -> in place of the dot/],
    ["main() { int a\xadb; }", /^1:15 there is an invisible soft hyphen/],
    ["1 main() {\n2 }", /the lines begin with their numbers/],
    ["main() { goto out; }", /no label out/],
    ["struct { int a[]; char b; } v = { 1, 2, 3 };", /^1:35 expected '\}'/],
    ["int a[2] = { 1, 2, 3 };", /more initial values than room/],
    ["f() {}", /no function main/],
    ["#if 1\nmain() {}", /no #endif/],
  ])("%s", (source, message) => {
    expect(errorsOf(source)[0]).toMatch(message);
  });

  test("C++'s words are good names in C", () => {
    expect(runC("int class = 2, new = 3; main() { int delete = class << new; return delete; }").status).toBe(16);
  });

  test("a late declaration is only a warning", () => {
    const { program, diagnostics } = build('main() { puts(""); for (int i = 0; i < 2; i++); }');
    expect(program).toBeDefined();
    expect(diagnostics).toMatchObject([{ severity: "warning", column: 25 }]);
  });
});

describe("limits", () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `#define A${n + 1} A${n} A${n}\n`).join("");

  test.each([
    ["size", " ".repeat(2 ** 20 + 1), /too large/],
    ["brackets", `int a = ${"(".repeat(9999)}1;`, /nested more than 256/],
    ["blocks", `main() ${"{".repeat(9999)}`, /nested more than 256/],
    ["a chain of operators", `main(a) { a = a${"+a".repeat(9999)}; }`, /nested more than/],
    ["stars", `int ${"*".repeat(9999)}p;`, /nested more than 256/],
    ["macro expansion", `${doubling}A40`, /macros expand to more than/],
    ["includes", '#include "T.C"', /nested more than 16/],
    ["an array", "long a[20000];", /at most 65,535 bytes/],
    ["the data segment", "char a[40000], b[40000]; main() {}", /64 KB data segment/],
    ["errors", `main() {${"1 = 2;\n".repeat(99)}}`, /too many errors/],
  ])("%s", (_, source, message) => {
    expect(errorsOf(source).at(-1)).toMatch(message);
  });

  test("nesting just within them runs", () => {
    const chain = Array.from({ length: 240 }, (_, n) => `if (a == ${n}) return ${n}; else `).join("");
    expect(
      runC(`main() { int a = 239; a = ${"(".repeat(240)}a${")".repeat(240)}${"+0".repeat(400)}; ${chain}; }`).status,
    ).toBe(239);
  });
});
