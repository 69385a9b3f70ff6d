import { expect, test } from "vitest";
import { lazyContents } from "../../bios/contents.ts";
import { loadFont } from "../../src/cli/fonts.ts";
import { compare } from "../../src/compare/comparison.ts";
import { compile } from "../../src/compiler/index.ts";
import { Tracer } from "../../src/debugger/tracer.ts";
import { blankTape } from "../../src/program/tape.ts";
import { servingFiles } from "../../src/worker/remote-file-sets.ts";

/** Compares two bodies of `main` on a disk of two files. Gives the verdict, and the files that were read. */
function compared(...bodies) {
  const read = [];
  const file = (name) => [name, lazyContents(1, () => read.push(name) && Uint8Array.of(65))];
  const sides = bodies.map((body, at) => {
    const tracer = new Tracer();
    const source = new TextEncoder().encode(`#include <stdio.h>\nmain() { FILE *f; ${body}; delay(10); }`);
    const { program } = compile(["T.C"], { read: (name) => (name === "T.C" ? source : undefined), probe: tracer });
    return { name: `side ${at}`, program, tracer };
  });
  const { state } = compare(sides, [blankTape()], { fonts: loadFont, files: new Map(["A.DAT", "B.BMP"].map(file)) });
  return [state, read];
}

const write = (letter) => `f = fopen("A.DAT", "w"); fputc('${letter}', f); fclose(f)`;

test.each([
  ["", "", "same", []],
  ['fgetc(fopen("A.DAT", "r"))', "", "same", ["A.DAT"]],
  ['puts("x")', "", "different", []],
  [write("A"), "", "same", ["A.DAT"]],
  [write("B"), "", "different", ["A.DAT"]],
  ['remove("A.DAT")', "", "different", ["A.DAT"]],
])("a comparison reads only the files that a side touches: %s", (a, b, state, read) => {
  expect(compared(a, b)).toEqual([state, read]);
});

test("a file that the page cannot read fails the request, whatever the worker answers", async () => {
  const unreadable = { length: 1, fetch: () => Promise.reject(new Error("the database is closed")) };
  const answer = servingFiles(async (offer, ask) => {
    const [ticket] = offer(unreadable);
    ask({ ticket, memory: new SharedArrayBuffer(8) });
    await new Promise((resolve) => setTimeout(resolve));
    return "a fault";
  });
  await expect(answer).rejects.toThrow("the database is closed");
});
