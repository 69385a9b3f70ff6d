// The headers and the library are written apart, so they are held against each other.
import { expect, test } from "vitest";
import { librarySignature, prototypesIn } from "../../src/compiler/prototypes.ts";
import { LIBRARY } from "../../src/runtime/libc/index.ts";
import * as conio from "../../src/turboc/conio.ts";
import * as graphics from "../../src/turboc/graphics.ts";
import { printed } from "./support.js";

test("every function of the library has a prototype in its header", () => {
  expect([...LIBRARY.keys()].filter((name) => !librarySignature(name))).toEqual([]);
});

test("every prototype has a function", () => {
  const headers = new Set([...LIBRARY.values()].map(({ header }) => header));
  const declared = [...headers].flatMap((header) => [...prototypesIn(header).keys()]);
  expect(declared.filter((name) => !LIBRARY.has(name))).toEqual([]);
});

test("a constant has the same value in C as in TypeScript", () => {
  const constants = Object.entries({ ...graphics, ...conio }).filter(([, value]) => typeof value === "number");
  const body = constants.map(([name]) => `printf("${name}=%d ", ${name});`).join("\n");
  expect(printed(body)).toBe(constants.map(([name, value]) => `${name}=${value} `).join(""));
});
