// What real Turbo C 2.0 and Turbo C++ 3.0 printed and drew.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Disk, parseTape, run } from "../../src/cli/headless.ts";
import { build, runC } from "../compiler/support.js";
import { filesIn } from "../support/machine.js";
import { expectCapture } from "../support/pictures.js";

describe.each(["test/reference/c", "test/compiler/programs"])("%s", (folder) => {
  test.each(readdirSync(folder).filter((name) => name.endsWith(".c")))("%s", (name) => {
    const expected = readFileSync(`${folder}/${name.replace(/c$/, "out")}`, "latin1");
    expect(runC(readFileSync(`${folder}/${name}`)).printed).toBe(expected);
  });
});

describe.each(["test/reference/cpp", "test/compiler/tc3-programs"])("%s", (folder) => {
  test.each(readdirSync(folder).filter((name) => !name.endsWith(".out")))("%s", (name) => {
    const expected = readFileSync(`${folder}/${name.replace(/\w+$/, "out")}`, "latin1");
    const files = { [name.toUpperCase()]: readFileSync(`${folder}/${name}`) };
    expect(runC(files, { dialect: "tc3" }).printed).toBe(expected);
  });
});

describe("TETRIS.C", () => {
  const { program, diagnostics } = build(readFileSync("src/samples/TETRIS.C"));

  test("compiles without a warning, and its delays ask for the port's divisor", () => {
    expect(diagnostics).toEqual([]);
    expect(program.suggestedDelayDivisor).toBe(250);
  });

  test.each(readdirSync("test/reference/tetris-2013"))("%s", (name) => {
    const folder = `test/reference/tetris-2013/${name}`;
    const tape = parseTape(readFileSync(`${folder}/tape.json`));
    const frames = new Map();
    const disk = new Disk(filesIn(`${folder}/disk-before`));
    run(program, { tape, disk, onShot: (ms, frame) => frames.set(ms, frame) });
    for (const ms of tape.shots) expectCapture(frames.get(ms), `${folder}/${ms}.png`);
    expect(disk.list()).toEqual(filesIn(`${folder}/disk-after`));
  });
});
