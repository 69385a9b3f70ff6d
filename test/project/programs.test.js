import { expect, test } from "vitest";
import { Code } from "../../src/project/code.ts";
import { uncompiledSources } from "../../src/project/notes.ts";
import { findPrograms } from "../../src/project/programs.ts";
import { heapOf } from "../support/command.js";

test("a trial beside a .PRJ's sources does not hide that the .PRJ lacks one", () => {
  const sources = { "m.c": "main() {}", "p.c": "part() {}", "spare.c": "spare() {}", "try.c": "main() { part(); }" };
  const code = new Code(heapOf({ "A.PRJ": "m.c p.c", ...sources }));
  const programs = findPrograms(code);
  expect(programs.map((program) => program.sources.join())).toEqual(["m.c,p.c", "try.c,p.c"]);
  expect(uncompiledSources(code, programs)).toEqual(["spare.c"]);
});
