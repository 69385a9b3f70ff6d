import { expect, test } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { build } from "../../src/launch/build.ts";

function statusOf(texts, sources) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  return run(build({ sources }, files).program).status;
}

test("a second build finds a header that has moved", () => {
  const main = { "T.C": '#include "N.H"\nmain() { return N; }' };
  expect(statusOf({ ...main, "A/N.H": "#define N 1" }, ["T.C"])).toBe(1);
  expect(statusOf({ ...main, "B/N.H": "#define N 2" }, ["T.C"])).toBe(2);
});

test("files in two folders each get the header beside them", () => {
  const files = {
    "A/A.C": '#include "N.H"\nmain() { return 10 * N + b(); }',
    "A/N.H": "#define N 1",
    "B/B.C": '#include "N.H"\nb() { return N; }',
    "B/N.H": "#define N 2",
  };
  expect(statusOf(files, ["A/A.C", "B/B.C"])).toBe(12);
});
