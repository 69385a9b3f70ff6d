import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { expandWildcards } from "../../src/cli/wildcards.ts";
import { inScratch } from "../support/command.js";

const CLASS = ["1班 (上)/[2]李四/main.c", "1班 (上)/a (1).zip", "1班 (上)/B.C", "1班 (上)/.hidden", "1班 (上)/!x.c"];

test.each([
  ["1班 (上)/*", ["!x.c", "B.C", "[2]李四", "a (1).zip"]],
  ["1班 (上)\\*.c", ["!x.c", "B.C"]],
  ["1班 (上)/? (1).*", ["a (1).zip"]],
  ["1班 (上)/!*", ["!x.c"]],
  ["1班 (上)/[2]*/", ["[2]李四"]],
  ["1*\\*\\main.c", [join("[2]李四", "main.c")]],
])("%s", async (pattern, names) => {
  const { cwd } = inScratch(Object.fromEntries(CLASS.map((path) => [path, ""])));
  for (const start of [cwd, relative(".", cwd)]) {
    expect(await expandWildcards([`${start}/${pattern}`])).toEqual(names.map((name) => join(start, "1班 (上)", name)));
  }
});

test("run takes all the sources that match, and names a pattern that matches none", async () => {
  const { turbo, read } = inScratch({
    "MAIN.C": 'main() { printf("%d", f()); return 0; }',
    "f.c": "f() { return 7; }",
  });
  await turbo("run", "*.c");
  expect(String(read("stdout.txt"))).toBe("7");
  expect((await turbo("run", "*.cpp")).stderr).toBe("turbo-vga: *.cpp: no file or folder matches this\n");
});
