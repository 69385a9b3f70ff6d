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

test("every file has DOS's first date, which cannot be changed", () => {
  const body = `struct ftime t; int file = creat("A", 0), got = getftime(file, &t);
    printf("%d %d-%d-%d %d", got, 1980 + t.ft_year, t.ft_month, t.ft_day, t.ft_hour);
    printf(" %d %d", setftime(file, &t), getftime(12, &t));`;
  expect(printed(body)).toBe("0 1980-1-1 0 -1 -1");
});

test("a file that is missing is no error of the hardware", () => {
  const handler = 'int onError() { puts("called"); hardresume(0); hardretn(-1); return 0; }';
  expect(printed('harderr(onError); printf("%d", open("NONE", O_RDONLY));', handler)).toBe("-1");
});
