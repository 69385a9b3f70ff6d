// C files on the host, as the command line loads them.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { loadProgram } from "../../src/cli/load-program.ts";
import { scratchFolder } from "../support/machine.js";

/** Writes the files into a folder of their own, and gives the paths of the C ones. */
function project(files, parent = scratchFolder()) {
  mkdirSync(join(parent, "src"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(parent, "src", name), text);
  return Object.keys(files).flatMap((name) => (/\.c$/i.test(name) ? join(parent, "src", name) : []));
}

function standardError() {
  const spy = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy.mock.calls;
}

test("several files, with a header in another letter case", async () => {
  const paths = project({
    "main.c": '#include "SIZE.H"\nmain() { return twice(SIZE); }',
    "TWICE.C": "twice(n) { return 2 * n; }",
    "size.h": "#define SIZE 21",
  });
  expect(run(await loadProgram(paths, { cpu: "unlimited" })).status).toBe(42);
});

test("errors go to standard error, with a caret", async () => {
  const lines = standardError();
  await expect(loadProgram(project({ "a.c": "main() { b = 1; }" }))).rejects.toThrow(/a\.c did not compile: 1 error$/);
  expect(lines).toEqual([["a.c:1:10: error: b is not declared\nmain() { b = 1; }\n         ^"]]);
});

test.each(["../outside.h", "link.h"])("the header %s, outside the source's folder, is not read", async (name) => {
  const [parent, lines] = [scratchFolder(), standardError()];
  const paths = project({ "a.c": `#include "${name}"` }, parent);
  writeFileSync(join(parent, "outside.h"), "main() {}");
  symlinkSync(join(parent, "outside.h"), join(parent, "src", "link.h"));
  await expect(loadProgram(paths)).rejects.toThrow(/did not compile/);
  expect(lines[0][0]).toMatch(/there is no header/);
});
