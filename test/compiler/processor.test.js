// Inline assembly and the memory models.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tapeOf } from "../support/machine.js";
import { build, errorsOf, inMain, printed, runC } from "./support.js";

const probe = (name) => readFileSync(`test/probes/processor/${name}`, "latin1");
const SILENT = { enter() {}, leave() {}, call() {}, result() {}, line() {} };

describe("inline assembly", () => {
  test("operands are the same in checked mode, under a debugger", () => {
    const options = { checked: true, probe: SILENT };
    expect(runC({ "T.CPP": probe("operands.cpp") }, options).printed).toBe(probe("operands.out"));
  });

  test("Turbo C 2.0's form is an instruction a line, and may name a variable as the assembler knows it", () => {
    const source = `#pragma inline
      int total;
      main() {
        int seg = 3;
        asm mov cx, seg
      again:
        asm ADD DGROUP:_total, CX /* a comment */
        asm loop again;
        return total;
      }`;
    expect(runC(source).status).toBe(6);
  });

  test.each(["small", "large"])("the arguments lie above the return address, in the %s model", (model) => {
    const first = model === "small" ? 4 : 6;
    const source = `f(a, b) { asm { mov ax, [bp + ${first}]; sub ax, ${first + 2}[bp]; } } main() { return f(9, 2); }`;
    expect(runC(source, { model }).status).toBe(7);
  });

  test("a member function reaches its object through this", () => {
    const source =
      "struct A { int a, b; int f() { asm { mov bx, this; mov ax, [bx].b; } } } x = {1, 2}; int main() { return x.f(); }";
    expect(runC({ "T.CPP": source }).status).toBe(2);
  });

  test("it draws in mode 13h, waits for the retrace, and reads a key", () => {
    const body = `
      asm { mov ax, 13h; int 10h; mov ax, 0a000h; mov es, ax; mov di, 320; mov cx, 160; mov ax, 2828h; rep stosw; }
      asm mov dx, 3dah
      wait: asm { in al, dx; test al, 8; jz wait; xor ah, ah; int 16h; }
      return _AL;`;
    const { status, frame } = runC(inMain(body), { tape: tapeOf([100, "k"]) });
    expect(status).toBe("k".charCodeAt(0));
    expect([319, 320, 639, 640].map((at) => frame.pixels[at])).toEqual([0, 40, 40, 0]);
  });

  test("a timer's handler leaves the registers as it found them", () => {
    const outside = "int n; void interrupt tick() { asm { inc n; mov bx, 1; stc; } }";
    const body = "setvect(0x1c, tick); asm mov bx, 77\n spin: asm { cmp n, 3; jb spin; } return _BX;";
    expect(runC(inMain(body, outside), { cpu: 100 }).status).toBe(77);
  });

  test("a probe hears of each instruction's line, and of an interrupt as a call", () => {
    const heard = [];
    const listener = { ...SILENT, line: ({ line }) => heard.push(line), call: (...call) => heard.push(call) };
    runC("main() { asm {\n mov ah, 0fh\n int 10h\n} }", { probe: listener });
    expect(heard).toEqual([2, 3, ["int", [16], { file: "T.C", line: 3 }], 4]);
  });

  test.each([
    ["fld x", "fld is not supported in asm"],
    ["db 66h", "db is not supported in asm"],
    ["ret", "ret is not supported in asm: jump to a label"],
    ["mov eax, 1", "eax is a register of the 386"],
    ["mov ax, bl", "mov cannot take these operands"],
    ["mov x, x", "mov cannot take these operands"],
    ["mov es, 0a000h", "mov cannot take these operands"],
    ["rep inc ax", "rep cannot take these operands"],
    ["mov [bx], 1", "write byte ptr or word ptr"],
    ["mov al, 300", "300 does not fit in 8 bits"],
    ["mov ax, [cx]", "one of BX and BP"],
    ["mov ax, a000h", "a000h is neither a register nor declared"],
    ["mov ax, 12g", "12g is not a valid number"],
    ["mov ax, 1 / 0", "division by zero"],
    ["mov ax,", "ends too soon"],
    ["pop ss", "changing CS or SS"],
    ["jmp [bx]", "only to a label"],
    ["jmp bx", "only to a label"],
    ["jz nowhere", "there is no label nowhere"],
  ])("%s is named at compile time", (instruction, message) => {
    const errors = errorsOf(`main() { int x;\nasm ${instruction}\n}`);
    expect(errors).toEqual([expect.stringMatching(/^2:/)]);
    expect(errors[0]).toContain(message);
  });

  test("brackets have the compiler's limit of nesting", () => {
    expect(errorsOf(`main() { asm mov ax, ${"(".repeat(999)}\n}`)[0]).toContain("nested more than 256 deep");
  });

  test.each([
    ["xor bx, bx; div bx", "division by zero"],
    ["mov ax, 999; mov bl, 2; div bl", "the quotient is too large"],
    ["top: push ax; jmp top", "stack overflow"],
  ])("%s stops at its line", (instructions, message) => {
    expect(() => runC(`main() {\nasm { ${instructions} } }`)).toThrow(new RegExp(`^T.C:2:\\d+: error: ${message}`));
  });

  test("any mixture of its words is translated or refused", () => {
    const mnemonics = "mov xchg add imul shl lea les push pop call int in out xlat movs rep jmp not div".split(" ");
    const operands = `ax al cl dx es sp bp x s t main 1 300 -1 'a' [bx] [bp+si] es:[di] x[bx] s.m [si].m`.split(" ");
    const prefixes = ["", "", "", "byte ptr ", "dword ptr ", "offset ", "seg "];
    const operand = fc.tuple(fc.constantFrom(...prefixes), fc.constantFrom(...operands)).map((parts) => parts.join(""));
    const instructions = fc.tuple(fc.constantFrom(...mnemonics), fc.array(operand, { minLength: 1, maxLength: 2 }));
    const verdicts = fc.sample(instructions, { seed: 14, numRuns: 150 }).map(([mnemonic, list]) => {
      const source = `struct S { int m; } s; main() { long x; char t[4];\nasm ${mnemonic} ${list}\n}`;
      return build(source).program !== undefined;
    });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });
});

describe("memory models", () => {
  test("the far heap has the rest of memory", () => {
    expect(printed('int n = 0; while (malloc(60000u)) n++; printf("%d", n);', "", { model: "large" })).toBe("9");
  });

  test.each([
    [64400, "large"],
    [65000, "huge"],
  ])("%i bytes of variables are told to choose the %s model, and fit in it", (bytes, model) => {
    const files = {
      "A.C": "extern char b[]; char a[40000u]; main() { a[39999u] = 1; return f() + a[39999u] + b[9]; }",
      "B.C": `char b[${bytes - 40000}]; f() { memset(b, 2, sizeof b); return 4; }`,
    };
    expect(errorsOf(files)).toEqual([expect.stringContaining(`choose the ${model} memory model (--model ${model})`)]);
    expect(runC(files, { model }).status).toBe(7);
  });

  test("a stack that the variables have crowded out is told to choose the large model, and fits in it", () => {
    const source = "char a[40000u]; main() { char b[30000]; b[0] = a[0] = 3; return b[0]; }";
    expect(() => runC(source)).toThrow(/stack overflow.*--model large/);
    expect(runC(source, { model: "large" }).status).toBe(3);
  });

  test("variables that the PC has no room for are refused", () => {
    expect(errorsOf("char huge a[600000L]; main() {}")).toEqual([expect.stringContaining("576 KB of free memory")]);
  });

  test("checked mode follows far pointers", () => {
    const source = inMain("int *p = malloc(8); p[3] = 1; p[4] = 1;");
    expect(() => runC(source, { model: "large", checked: true })).toThrow("index 4 is outside an array of 4");
  });
});

test("longjmp to a function that has returned is a fault", () => {
  const source = "#include <setjmp.h>\njmp_buf b; f() { setjmp(b); }\nmain() { f();\n longjmp(b, 1); }";
  expect(() => runC(source)).toThrow("T.C:4:2: error: longjmp has nowhere to go");
});

test.each(["small", "large"])("a struct is copied whole to and from video memory, in the %s model", (model) => {
  const outside = "struct cells { char bytes[7]; } a = { { 'A', 7, 'B', 7, 'C', 7, 'D' } }, b;";
  const body = "struct cells far *screen = MK_FP(0xb800, 0); *screen = a; b = *screen; a = b; return a.bytes[6];";
  const { status, text } = runC(inMain(body, outside), { model });
  expect([status, text[0]]).toEqual([68, "ABCD"]);
});
