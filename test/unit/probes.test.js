// What our own probes of the library printed when Turbo C 2.0 and Turbo C++ 3.0 had built them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Disk, run } from "../../src/cli/headless.ts";
import { printed } from "../compiler/support.js";

const FOLDER = "test/probes/c";

test.each(readdirSync(FOLDER).filter((name) => name.endsWith(".out")))("%s", (output) => {
  const [name, dialect] = output.split(".");
  const disk = new Disk([["PROBE.C", readFileSync(`${FOLDER}/${name}.c`)]]);
  const result = run({ sources: ["PROBE.C"], dialect, cpu: "unlimited" }, { disk });
  expect(Buffer.from(result.output).toString("latin1")).toBe(readFileSync(`${FOLDER}/${output}`, "latin1"));
});

test("what is written through a handle is in the file at once", () => {
  const body = 'write(creat("A", 0), "x", 1); putchar(fgetc(fopen("A", "r")));';
  expect(printed(body)).toBe("x");
});
