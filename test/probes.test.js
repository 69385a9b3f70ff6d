// What our own probes of the library printed when Turbo C 2.0 and Turbo C++ 3.0 had built them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Disk, run } from "../src/cli/headless.ts";
import { inMain, printed, runC } from "./compiler/support.js";

const FOLDER = "test/probes/c";
const FILES = readdirSync(FOLDER);

test.each(FILES.filter((name) => name.endsWith(".out")))("%s", (output) => {
  const [name, dialect] = output.split(".");
  const source = FILES.find((file) => file === `${name}.c` || file === `${name}.cpp`);
  const disk = new Disk([[source, readFileSync(`${FOLDER}/${source}`)]]);
  const result = run({ sources: [source], dialect, cpu: "unlimited" }, { disk });
  expect(Buffer.from(result.output).toString("latin1")).toBe(readFileSync(`${FOLDER}/${output}`, "latin1"));
});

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
