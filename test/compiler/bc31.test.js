// What Borland C++ 3.1 builds, and course designs therefore have in them.
import { expect, test } from "vitest";
import { errorsOf, inMain, printed, runC } from "./support.js";

const BC31 = { dialect: "bc31", model: "huge" };

test("the macros name the compiler, in C and in C++", () => {
  expect(printed('printf("%X %X", __BORLANDC__, __TURBOC__);', "", BC31)).toBe("410 410");
  const cpp = inMain('printf("%X %X %X", __BORLANDC__, __BCPLUSPLUS__, __TCPLUSPLUS__);');
  expect(runC({ "T.CPP": cpp }, BC31).printed).toBe("410 310 310");
});

test.each([
  ["a guard without spaces", "#ifndef_N_H\n#define_N_H\n#if1\nint n = 7;\n#endif_N_H\n#endif\n#ifndef _N_H\n?\n#endif"],
  ["spaces and slashes in a header's name", '#include "val ues .h"\n#include <sys//stat.h>\nint n = MAXINT & 7;'],
  ["the headers' own modifiers", "int _Cdecl _FARFUNC f(char _FAR *p); int n = 7;"],
  ["modifiers with two underscores", "int __cdecl _export f(); int n = sizeof(char __near *) + 5;"],
  ["a struct that gets its members later", "struct s v; struct s { char c[7]; }; int n = sizeof v;"],
  ["wide characters", "int n = L'\\3' + sizeof L\"abc\";"],
  ["direct.h and search.h", "#include <direct.h>\n#include <search.h>\nint n = MAXEXT + 2;"],
])("%s", (_, outside) => {
  expect(printed('printf("%d", n);', outside, BC31)).toBe("7");
});

test("a struct that never gets its members is an error", () => {
  expect(errorsOf("struct s v; main() {}")).toEqual(["1:10 the size of v is not known"]);
});

test("FP_SEG and FP_OFF can be assigned to", () => {
  const body = 'char far *p = MK_FP(1, 2); FP_SEG(p) = 0xb800; FP_OFF(p) = 4; FP_SEG(p)++; printf("%lx", p);';
  expect(printed(body, "", BC31)).toBe("b8010004");
});

test.each(["T.C", "T.CPP"])("%s registers drivers and fonts by the names of their object files", (name) => {
  const body = `printf("%d %d %d %d", registerbgidriver(EGAVGA_driver), registerfarbgidriver(Svga256_fdriver),
    registerbgifont(script_font), registerfarbgifont(bold_font_far));`;
  const outside = "void EGAVGA_driver(void), script_font(void); extern int far Svga256_fdriver[], far bold_font_far[];";
  expect(runC({ [name]: inMain(body, outside) }, BC31).printed).toBe("0 0 5 10");
});

test.each(["T.C", "T.CPP"])("in %s a real constant is folded with 64 digits for a library function too", (name) => {
  const body = 'int d = DETECT, m; initgraph(&d, &m, ""); moveto(10 * 7.8, 0); printf("%d", getx());';
  expect(runC({ [name]: inMain(body) }, BC31).printed).toBe("77");
});
