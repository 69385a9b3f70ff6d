import { format } from "@wasm-fmt/clang-format";
import { expect, test } from "vitest";
import { edited } from "../../src/navigation/edits.ts";
import { marked } from "../support/navigation.js";

function formatted(text, formatter = format) {
  const { navigator, snapshot } = marked({ "A.C": text });
  const { value, refusal } = navigator.format(snapshot, "A.C", formatter);
  return refusal?.[0] ?? edited(text, value);
}

test("includes keep their order, and Chinese, asm and Borland's words stay whole", () => {
  const text = String.raw`#include <stdio.h>
#include <sys\stat.h>
#include <dos.h>
#define  SHOW(x) puts(#x)
char far*v=(char far*)0xA0000000L;void interrupt(*old)();
void interrupt tick()
{
asm mov  ax,13h /* 模式 */
asm int 10h;
asm {
  mov al,[bx+si]
  out 20h,al
}
if(_AX)puts("你好，  世界");SHOW(a+b);
}
`;
  expect(formatted(text)).toBe(String.raw`#include <stdio.h>
#include <sys\stat.h>
#include <dos.h>
#define SHOW(x) puts(#x)
char far *v = (char far *)0xA0000000L;
void interrupt (*old)();
void interrupt tick()
{
    asm mov  ax,13h /* 模式 */
    asm int 10h;
    asm {
  mov al,[bx+si]
  out 20h,al
}
    if (_AX)
        puts("你好，  世界");
    SHOW(a+b);
}
`);
});

test("braces stay where most of them are, and angle brackets apart", () => {
  const once = formatted("List<List<int> > a;\nmain(){\nfor(;;){a--;}\n}\n");
  expect(once).toBe("List<List<int> > a;\nmain() {\n    for (;;) {\n        a--;\n    }\n}\n");
  expect(formatted(once)).toBe(once);
});

test.each([
  "struct s {\n    int a;\n};\nf()\n{\n    if (a) {\n        b;\n    } else {\n        c;\n    }\n}\n",
  "struct s\n{\n    int a;\n};\nf()\n{\n    if (a)\n    {\n        b;\n    }\n    else\n    {\n        c;\n    }\n}\n",
])("a tidy file keeps its style %#", (text) => {
  expect(formatted(text)).toBe(text);
});

test.each([
  ["joins tokens", "int a;\nb = c - -d;", (text) => text.replace("- -", "--")],
  ["changes a string", 'int a;\nputs("a  b");', (text) => text.replace("a  b", "a b")],
  ["adds something", "int a;\nif (a) b;", (text) => text.replace("b;", "{ b; }")],
  ["lengthens a directive", "#define A 1\nint a;", (text) => text.replace("\n", " ")],
  ["lengthens an instruction", "f() {\nasm cli\ng(); }", (text) => text.replace(";\n", "; ")],
  ["gives a macro parameters", "\n#define A (b)\n", (text) => text.replace("A (", "A(")],
])("a formatter that %s is refused", (_, text, formatter) => {
  expect(formatted(text, formatter)).toMatch(/change the meaning of line 2/);
});

test("an open comment is refused", () => {
  expect(formatted("int a; /* b")).toMatch(/never closed/);
});
