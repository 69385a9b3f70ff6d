// What Turbo C's start-up code and DOSBox's shell put on the screen, which standard output does not show.
import { expect, test } from "vitest";
import { loadFont } from "../../src/cli/fonts.ts";
import { blankTape } from "../../src/cli/headless.ts";
import { play } from "../../src/launch/play.ts";
import { build, inMain, runC } from "./support.js";

const PURE = `#include <stdio.h>
  struct A { A() { g(); } void g() { f(); } virtual void f() = 0; }; struct B : A { void f() {} };
  main() { printf("x"); B b; }`;

test.each([
  ["xDivide error", inMain('int n = 0; printf("x"); printf("%d", 5 / n);'), /division by zero/],
  ["xPure virtual function called", { "T.CPP": PURE }, /^T.CPP:2:\d+: error: a call of a pure virtual function/],
])("a fault leaves %s", (row, source, message) => {
  const { text, fault } = play(build(source).program, { fonts: loadFont });
  expect(text[0]).toBe(row);
  expect(fault.message).toMatch(message);
});

test("system answers in DOSBox's words", () => {
  const body = 'system("pause"); system("color 0a"); system("pause>nul"); system("echo hi there");';
  const tape = { ...blankTape(), keys: [100, 200].map((ms) => [ms, 0x1c0d]) };
  const { text } = runC(inMain(body), { tape });
  expect(text.slice(0, 4)).toEqual(["Press any key to continue.", "Illegal command: color.", "hi there", ""]);
});

test("a local that is not set, given to scanf without its &, spoils no string and leaves no complaint", () => {
  const line = "0123456789".repeat(7);
  const body = `int a, b, c; sscanf("1 2 3", "%d %d %d", a, b, c); ${`puts("${line}");`.repeat(4)}`;
  expect(runC(inMain(body), { dialect: "tc3" }).text.slice(0, 5)).toEqual([line, line, line, line, ""]);
});
