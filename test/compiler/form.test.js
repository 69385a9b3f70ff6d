// The form between the front end and JavaScript: its listing after each pass, its flow of control, and its steps.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Reporter } from "../../src/compiler/diagnostics.ts";
import { flowOf, reachable } from "../../src/compiler/form/flow.ts";
import { statementsIn } from "../../src/compiler/form/walk.ts";
import { SourceCompiler } from "../../src/compiler/source-files.ts";
import { DIALECTS } from "../../src/program/dialect.ts";
import { NO_SWITCHES } from "../../src/program/switches.ts";
import { LIBRARY } from "../../src/runtime/libc/index.ts";
import { MODELS } from "../../src/runtime/model.ts";
import { runC } from "./support.js";

/** The listings of one function, by the pass that each comes after. */
function listings(source, name) {
  const found = new Map();
  runC(source, { showForm: (pass, listing) => listing.startsWith(`${name}(`) && found.set(pass, listing) });
  return found;
}

test("a function can be printed after each pass", () => {
  const after = listings("int g; f(int i) { g = i++ + i + rand(); } main() { f(1); }", "f");
  expect(after.get("translate")).toMatchInlineSnapshot(`
    "f(i): int16
      line 1, 10 steps
      assign.int16(g, +.int16(+.int16(postfix ++.int16(i, 1, +.int16(temp0, 1)), i), call.int16(rand)))"
  `);
  expect(after.get("countSteps")).toMatchInlineSnapshot(`
    "f(i): int16
      spend 18, and tick
      accumulator ← arg0
      line 1, 10 steps
      assign.int16(g, + right first.int16(+.int16(i, i), call.int16(rand)))
      postfix ++.int16(i, 1, +.int16(temp0, 1))
      accumulator ← g
      return convert.int16(accumulator)"
  `);
  expect(after.get("flattenJumps")).toMatchInlineSnapshot(`
    "f(i): int16
      run.at ← site of line 1
      if <.boolean(sp, run.stackLimit)
        run.stackOverflow.host()
      i ← convert.int16(arg0)
      spend 18, and tick
      accumulator ← arg0
      line 1, 10 steps
      run.at ← site of line 1
      run.sp ← sp
      spend 30
      temp0 ← convert.int16(+.host(library2.host()))
      near memory.int16(1664) ← +.int16(+.int16(i, i), temp0)
      i ← +.int16(i, 1)
      accumulator ← near memory.int16(1664)
      return convert.int16(accumulator)"
  `);
});

test("a function that is never called is never printed", () => {
  expect(listings("f() {} main(argc) { if (argc > 1) f(); }", "f").size).toBe(0);
});

test.each([
  ["a();\nreturn;\nb();", [3], false],
  ["if (a())\nreturn;\nb();", [], true],
  ["if (a()) return;\nelse return;\nb();", [3], false],
  ["while (1)\na();\nb();", [3], false],
  ["for (;;)\nif (a()) break;\nb();", [], true],
  ["do {\ncontinue;\na();\n} while (b());", [3], true],
  ["goto in;\nwhile (a()) {\nreturn;\nb();\nin: c(); }", [4], true],
  ["switch (a()) {\nb();\ncase 1: return;\ndefault: return; }\nc();", [2, 5], false],
  ["switch (a()) {\ncase 1: return; }\nc();", [], true],
])("in %j no way leads to the lines %j, and one leads to the end: %s", (body, lines, reachesEnd) => {
  const compiler = new SourceCompiler({ model: MODELS.small, rules: DIALECTS.tc2, switches: NO_SWITCHES });
  const read = () => Buffer.from(`f() { ${body} }`);
  const [{ object }] = compiler.compile([{ name: "T.C", isCpp: false }], { read }, new Reporter()).files;
  const { code } = object.symbols.find(({ name }) => name === "f");
  const reached = reachable(flowOf(code.body));
  const dead = statementsIn(code.body).filter((statement) => statement.kind === "line" && !reached.has(statement));
  expect([dead.map(({ at }) => at.line), reached.has("end")]).toEqual([lines, reachesEnd]);
});

// Stored tapes depend on these, which are the last release's. At one step a millisecond the clock counts steps.
test.each([
  ["", 19],
  ["for (i = 0; i < 10; i++) n += i;", 132],
  ["for (i = 0; i < 10; i++) n += f(i);", 242],
  ["for (i = 0; i < 10; i++) if (i & 1) n++; else continue;", 152],
  ["for (i = 0; i < 10; i++) if (i == 3) { n = n + n + n + n + n + n + n; n = n + n + n + n + n + n + n; }", 162],
  ["for (i = 0; i < 10; i++) switch (i) { case 1: n++; case 2: n--; break; default: n = i * i; }", 152],
  ["i = 0; again: n += 2; if (++i < 10) goto again;", 48],
  ["i = 0; goto in; do { n++; in: i++; } while (i < 10);", 126],
  ["for (i = 0; i < 10; i++) n = abs(n - i);", 272],
  ["asm mov cx, 10; again: asm nop; asm loop again;", 67],
])("%s takes %i steps", (body, steps) => {
  const source = `int n; f(a) { return a; } main() { int i; ${body} f(0); }`;
  expect(runC(source, { cpu: 1 }).ms).toBe(steps);
});

test("the passes and the printer name no function of the library", () => {
  const paths = ["passes", "javascript"].flatMap((folder) =>
    readdirSync(`src/compiler/${folder}`).map((name) => `src/compiler/${folder}/${name}`),
  );
  const quoted = paths.flatMap((path) => readFileSync(path, "utf8").match(/(?<=")\w+(?=")/g) ?? []);
  expect(quoted).toContain("binary");
  // These two are words of the form's own too.
  expect(quoted.filter((word) => LIBRARY.has(word) && word !== "line" && word !== "link")).toEqual([]);
});
