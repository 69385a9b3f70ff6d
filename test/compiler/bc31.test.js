// What Borland C++ 3.1 builds, and course designs therefore have in them.
import { expect, test } from "vitest";
import { build, errorsOf, inMain, printed, runC } from "./support.js";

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

test("the 286's enter, leave and bound", () => {
  const outside = "int hits, limits[2] = {-2, 5}; void interrupt outside() { hits++; }";
  const body = `unsigned before, inside, after; setvect(5, outside);
    before = _SP;
    asm enter 6, 0
    inside = _SP;
    asm leave
    after = _SP;
    asm { mov ax, -2; bound ax, limits; mov ax, 5; bound ax, limits; mov ax, 6; bound ax, limits }
    printf("%d %d %d", before - inside, before - after, hits);`;
  expect(printed(body, outside, BC31)).toBe("8 0 1");
});

test.each([
  // In the near heap the real sizes are multiples of 2, and the first is 14.
  ["small", "[1 16 1][2 104 0][3 24 1] 5 4 3 2 2 -3"],
  ["huge", "[1 16 1][2 112 0][3 32 1] 5 4 3 2 2 -3"],
])("walking the heap in the %s model", (model, expected) => {
  const body = `struct heapinfo h; int end; char *a = malloc(10), *b = malloc(100), *c = malloc(20);
    free(b); h.ptr = NULL;
    while ((end = heapwalk(&h)) == _HEAPOK)
      printf("[%d %ld %d]", h.ptr == a ? 1 : h.ptr == b ? 2 : 3 * (h.ptr == c), (long)h.size, h.in_use);
    printf(" %d %d %d %d", end, heapchecknode(a), heapchecknode(b), heapfillfree(7));
    printf(" %d %d", heapcheckfree(7), heapcheckfree(8));`;
  expect(printed(body, "", { ...BC31, model })).toBe(expected);
});

test("drives, whole paths and temporary names", () => {
  const body = `char s[80]; mkdir("L"); chdir("L");
    printf("%d %d %d ", _getdrive(), _chdrive(3), _chdrive(9));
    printf("%s ", _getdcwd(0, s, 80));
    printf("%s ", _fullpath(s, "..\\\\a\\\\.\\\\b.txt", 80));
    printf("%s ", _fullpath(s, "b.txt", 80));
    printf("%s ", mktemp(strcpy(s, "TXXXXXX")));
    close(creatnew(s, 0));
    printf("%d ", creatnew(s, 0));
    printf("%s", mktemp(strcpy(s, "TXXXXXX")));`;
  expect(printed(body, "#include <direct.h>", BC31)).toBe("3 0 -1 C:\\L C:\\a\\b.txt C:\\L\\b.txt TAA.AAA -1 TAA.AAB");
});

test("the rarer names of the library", () => {
  const body = `struct complex z = {3, 4}; long double whole; char far *p = _fstrdup("far");
    printf("%g %d %d %s %Fs %d ", cabs(z), _8087, _argc, _argv[0], p, _control87(0, 0));
    printf("%g ", (double)modfl(2.25, &whole));
    printf("%g %d", (double)whole, stackavail() > 4000);
    _ffree(p);`;
  const outside = "#include <float.h>\n#include <malloc.h>";
  expect(printed(body, outside, BC31)).toBe("5 3 1 C:\\T.EXE far 4914 0.25 2 1");
});

test("the heap leaves room for the code and the stack", () => {
  const freeKb = (outside) => Number(printed('printf("%lu", coreleft() / 1024);', outside, BC31));
  const calls = "line(1, 2, 3, i);".repeat(10_000);
  const large = `void draw(int i) { ${calls} }`;
  expect(freeKb("") - freeKb(large)).toBeGreaterThan(140);
  expect(freeKb("") - freeKb(large)).toBeLessThan(200);
  expect(freeKb(large) - freeKb(`${large} unsigned _stklen = 4096 + 40960U;`)).toBe(40);
});

test("in C++ the limit of random is cut to an int", () => {
  const body = 'long many = 40000L; printf("%d ", random(many)); printf("%d", random(many));';
  expect(runC({ "T.CPP": inMain(body) }, BC31).printed).toBe("-269 -101");
});

test.each(["C", "CPP"])("in a .%s file, static after a plain declaration makes the name the file's own", (type) => {
  const file = (name, value) => `int f(void); extern int v; int ${name}(void) { return 10 * f() + v; }
    static int f(void) { return ${value}; } static int v = ${value};`;
  const main = inMain('printf("%d %d", a(), b());', `int b(void); ${file("a", 1)}`);
  const files = { [`A.${type}`]: main, [`B.${type}`]: file("b", 2) };
  expect(runC(files, BC31).printed).toBe("11 22");
});

test("in the huge model a file's variables lie together, before its strings", () => {
  const outside = `char u1[3]; int i1 = 1; char u2[5]; char *s = "str"; static char u3[4]; char i2[3] = "ab"; long u4;
    char *local(void) { static char l1[3], l2[3] = "x"; return l1; } char u5[2];`;
  const places = ["u1", "u2", "&s", "s", "u3", "i2", "&u4", "local()", "u5"];
  const body = places.map((place) => `printf("%d ", FP_OFF(${place}) - FP_OFF(&i1));`).join("");
  expect(printed(body, outside, BC31)).toBe("30 25 2 33 21 6 17 9 15 ");
});

test("far pointers that are never set lead to free memory, each to its own", () => {
  const body = 'char *a, *b; strcpy(a, "one"); strcpy(b, "two"); printf("%s %s %c", a, b, a[1]);';
  expect(printed(body, "", BC31)).toBe("one two n");
});

test("#pragma startup is not passed over in silence", () => {
  const source = "void first(void) {}\n#pragma startup first\n#pragma once\nmain() { return 0; }";
  expect(build(source, BC31).diagnostics).toMatchObject([{ line: 2, severity: "warning" }]);
});
