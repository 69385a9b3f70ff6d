// Projects, the tapes and addresses that name them, and the launcher.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadFont } from "../../src/cli/fonts.ts";
import * as node from "../../src/cli/headless.ts";
import { MAX_OUTPUT_BYTES, play } from "../../src/launch/play.ts";
import { formatRoute, parseRoute } from "../../src/page/session/route.ts";
import { formatProjectFile, parseProjectFile } from "../../src/program/project-file.ts";
import { blankTape } from "../../src/program/tape.ts";
import { checkTape, parseTape } from "../../src/program/tape-file.ts";
import { formatTape } from "../../src/program/tape-format.ts";
import { machine } from "../../src/turboc/process.ts";
import { heapOf } from "../support/command.js";
import { tapeOf, typed } from "../support/machine.js";

describe("a project on a tape", () => {
  const written = (program) => JSON.parse(formatTape({ ...blankTape(), program }));
  const sixLongNames = Array.from({ length: 6 }, (_, n) => `LONGNAM${n}.C`);

  test.each([
    { sources: ["A.C", "B.C"], cpu: "unlimited", delayDivisor: 250 },
    { sources: sixLongNames },
    { sources: ["A.CPP"] },
    { sources: ["A,B.C"] },
    { sources: ["作业/a.c"], folder: "作业/" },
    { sources: ["A.C"], dialect: "tc3" },
    { sources: ["A.C"], model: "large", encoding: "gbk", checked: true },
  ])("is written in the latest version, and comes back whole: %j", (project) => {
    expect(written(project).version).toBe(3);
    expect(checkTape(written(project)).program).toEqual(project);
  });

  test("is read from version 1 however long its list is", () => {
    expect(checkTape({ version: 1, program: sixLongNames.join() }).program).toEqual({ sources: sixLongNames });
  });

  test("keeps its fields for the package's users", () => {
    expect(node.checkTape({ program: "A.C,B.C", cpu: 5 })).toMatchObject({ program: "A.C,B.C", cpu: 5 });
  });

  test.each([
    [{ sources: [] }, "sources must name a file"],
    [{ sources: ["A.H"] }, "sources[0] must be a .C or .CPP file"],
    [{ sources: ["../A.C"] }, "sources[0] must be a path on the disk"],
    [{ dialect: "gcc" }, "dialect must be tc2 or tc3 or bc31"],
  ])("is refused by name: %j", (json, message) => {
    expect(() => checkTape(json)).toThrow(message);
  });

  test("of version 2 plays, and loses nothing when it is written", () => {
    const text = readFileSync("test/fixtures/tape-v2.json");
    const tape = parseTape(text);
    expect(JSON.parse(formatTape(tape))).toEqual({ ...JSON.parse(text), version: 3 });
    expect(node.run(tape.program, { tape }).text[0]).toBe("42 x");
  });
});

test("a project's file of version 1 loses nothing when it is written", () => {
  const text = readFileSync("test/fixtures/project-v1.json");
  expect(formatProjectFile(parseProjectFile(text))).toBe(String(text));
  expect(() => parseProjectFile(Buffer.from('{"version": 2}'))).toThrow("needs a newer Turbo VGA");
});

describe("TCC", () => {
  function screenAfter(command, files, fields) {
    const tape = tapeOf([...typed(command), 5000], fields);
    return node.run("dos", { tape, disk: new node.Disk(heapOf(files)) }).text.join("\n");
  }

  test("runs at the tape's speed", () => {
    const source =
      'main() { long i, t = biostime(0, 0L); for (i = 0; i < 9999; i++); printf("[%d]", biostime(0, 0L) > t); }';
    const files = { "A.C": `#include <bios.h>\n${source}` };
    expect(screenAfter("tcc a", files, { cpu: 100 })).toContain("[1]");
    expect(screenAfter("tcc a", files, { cpu: "unlimited" })).toContain("[0]");
  });

  test("finds a .CPP file", () => {
    expect(screenAfter("tcc a", { "A.CPP": '#include <stdio.h>\nint main() { puts("plus"); return 0; }' })).toContain(
      "plus",
    );
  });

  test("prints its errors in the tape's language, and the prompt goes on", () => {
    const files = { "A.C": "main() { b = 1; }" };
    expect(screenAfter("tcc a", files)).toMatch(/A\.C:1:10: error: .*\nmain\(\) \{ b = 1; \}\n +\^\n\nC:\\>/);
    expect(screenAfter("tcc a", files, { language: "zh" })).toContain("A.C:1:10: 错误");
  });
});

test("a project starts in its folder, and its tape carries long names and folders", () => {
  const source = `#include <dir.h>
    main() { printf("%d ", fopen("high scores.txt", "r") != 0); printf("%d", chdir("空")); }`;
  const files = [...heapOf({ "Work/a.c": source, "Work/high scores.txt": "1", "Work/空/": "" })];
  const program = { sources: ["Work/a.c"], folder: "Work/" };
  const tape = checkTape(JSON.parse(formatTape({ ...blankTape(), program, files: files.map((file) => [0, ...file]) })));
  expect(node.run(tape.program, { tape }).text[0]).toBe("1 0");
});

test.each([
  [
    "?program=a.c,b.c&cpu=unlimited&checked&divisor=250",
    { sources: ["A.C", "B.C"], cpu: "unlimited", checked: true, delayDivisor: 250 },
  ],
  ["?program=a.c&dialect=tc3&model=large", { sources: ["A.C"], dialect: "tc3", model: "large" }],
  ["?program=Work/a|b.cpp&folder=Work", { sources: ["Work/a,b.cpp"], folder: "Work/" }],
  ["?program=DOS&dialect=tc3", "dos"],
  ["?program=pong", "tetris2013"],
])("the address %s names its program, and is written back", (address, program) => {
  const route = parseRoute(address);
  expect(route.program).toEqual(program);
  expect(parseRoute(formatRoute(route))).toEqual(route);
});

test("a program that has stalled is given time to finish", () => {
  const main = () => {
    machine().stall = "frozen";
    machine().sleep(1);
    return 7;
  };
  expect(node.run(main)).toMatchObject({ end: "exit", status: 7 });
});

test("output beyond the limit is counted", () => {
  const main = () => {
    const { host } = machine();
    for (let count = 0; count < MAX_OUTPUT_BYTES + 5; count++) host.output(65);
  };
  const { output, outputLost } = play({ main }, { fonts: loadFont });
  expect([output.length, outputLost]).toEqual([MAX_OUTPUT_BYTES, 5]);
});
