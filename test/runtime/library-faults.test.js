// What the C library does when a program misuses it, or mixes its ways of writing.
import { expect, test } from "vitest";
import { inMain, printed, runC } from "../compiler/support.js";

test("what is written through a handle is in the file at once", () => {
  const body = 'write(creat("A", 0), "x", 1); putchar(fgetc(fopen("A", "r")));';
  expect(printed(body)).toBe("x");
});

test("writing through a null pointer is reported at the end", () => {
  expect(runC(inMain("*(int *)0 = 5;")).text[0]).toBe("Null pointer assignment");
  expect(runC(inMain("return *(int *)0;")).text[0]).toBe("");
});

test("checked mode stops at a real that is divided by zero", () => {
  expect(() => runC(inMain("double zero = 0; return 1 / zero;"), { checked: true })).toThrow("division by zero");
});
