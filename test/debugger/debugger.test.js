import { expect, test, vi } from "vitest";
import { LastStop } from "../../src/debugger/last-stop.ts";
import { debugC, launchOf, STOP } from "../support/live.js";

// The worker fetches its fonts; here they come from the disk.
vi.mock("../../src/worker/fonts.ts", () => import("../../src/cli/fonts.ts"));

const SOURCE = `int total;
void add(int n)
{
  total += n;
  total++; total--;
}
main()
{
  int i;
  for (i = 1; i <= 3; i++)
    add(i);
  delay(50);
  total = kbhit();
  getch();
}`;

const order = (given) => ({ type: "order", order: given });
const total = ({ inspection }) => Number(inspection.globals.find(({ name }) => name === "total").value);
const stepping = (more) => launchOf({}, { order: { go: "line", ...more } });

/** Gives a command every 100 ms, and takes the snapshot before the first and after each. */
function session(commands, launch = stepping(), source = SOURCE) {
  const script = [...commands, STOP].map((command, n) => [100 * (n + 1), command]);
  const page = debugC(source, script, launch);
  return { ...page, stops: script.map(([ms]) => page.snapshot(ms)) };
}

function linesOf(steps, launch) {
  const commands = steps.map((go) => order({ go }));
  return session(commands, launch).stops.map(({ site }) => site.line);
}

test("a step goes into a call, over it, or out of it, and takes a line's statements together", () => {
  expect(linesOf(["line", "line", "line", "line", "line"])).toEqual([10, 11, 4, 5, 6, 10]);
  expect(linesOf(["over", "over", "over"])).toEqual([10, 11, 10, 11]);
  expect(linesOf(["line", "line", "out"])).toEqual([10, 11, 4, 10]);
});

test("a breakpoint stops a run, and a step over it", () => {
  const breakpoints = [{ file: "T.C", line: 5 }];
  const { stops } = session([order({ go: "run" }), order({ go: "run" })], stepping({ breakpoints }));
  expect(stops.map(total)).toEqual([0, 1, 3]);
  expect(stops[2].previousBreak).toBe(stops[1].standingOn);
  expect(linesOf(["over", "over"], stepping({ breakpoints }))).toEqual([10, 11, 5]);
});

test("a replay to a counted statement stands where the program stood", () => {
  const { stops } = session(Array.from({ length: 7 }, () => order({ go: "line" })));
  const back = launchOf({ end: 0 }, { statement: stops[7].previousLine, order: { go: "pause" } });
  expect(session([], back).stops[0]).toEqual({ ...stops[6], trace: expect.anything(), inspection: expect.anything() });
});

test("a breakpoint moves to the next line with code, and a condition or the cursor chooses the stop", () => {
  const breakpoints = [
    { file: "T.C", line: 2, condition: "n == 3" },
    { file: "T.C", line: 99 },
  ];
  const toCursor = order({ go: "cursor", cursor: { file: "T.C", line: 13 } });
  const { stops } = session([order({ go: "run" }), toCursor], stepping({ breakpoints }));
  expect(stops.map((stop) => `${stop.site.line} ${total(stop)}`)).toEqual(["10 0", "4 3", "13 6"]);
  expect(stops[0].breakpoints.map(({ line }) => line)).toEqual([4, undefined]);
});

test("a condition is tested within a loop of one line, and a bad one stops the program and says why", () => {
  const source = "int total;\nmain() {\n  for (;;) total++;\n}";
  const stopWith = (condition) =>
    session([order({ go: "run" })], stepping({ breakpoints: [{ file: "T.C", line: 3, condition }] }), source).stops;
  expect(total(stopWith("total == 7")[1])).toBe(7);
  const [first] = session(
    [],
    launchOf({}, { order: { breakpoints: [{ file: "T.C", line: 4, condition: "n = 1" }] } }),
  ).stops;
  expect([first.site.line, first.breakpoints[0].problem[0]]).toEqual([4, expect.stringContaining("== compares")]);
});

test("going back over a call leads to its line, and going back into it to its end", () => {
  const { stops } = session(["over", "over"].map((go) => order({ go })));
  const lineOf = (statement) =>
    session([], launchOf({ end: 0 }, { statement, order: { go: "pause" } })).stops[0].site.line;
  expect([stops[2].previousOver, stops[2].previousLine].map(lineOf)).toEqual([11, 6]);
});

test("what a step has changed is marked, and so is what a step back has", () => {
  const changes = ({ inspection: { blocks, globals } }) =>
    [...blocks[0].variables, ...globals].flatMap(({ name, changed }) => (changed ? [name] : []));
  const lastStop = new LastStop().memory;
  const { stops } = session([order({ go: "over" }), order({ go: "over" })], { ...stepping(), lastStop });
  expect(stops.map(changes)).toEqual([[], ["i"], ["i", "total"]]);
  const back = launchOf({ end: 0 }, { statement: stops[1].standingOn, lastStop, order: { go: "pause" } });
  expect(changes(session([], back).stops[0])).toEqual(["i", "total"]);
});

test.each([
  ["int f(int n) {\n  int k = n - 2;\n  return 6 / k;\n}\nmain() { f(3); f(2); }", 3, "f(n = 2)", "division by zero"],
  [
    "int f(int n) {\n  return f(n + 1) + 1;\n}\nmain() { f(0); }",
    expect.any(Number),
    expect.stringMatching(/^f\(n = \d{3,}/),
    "stack overflow",
  ],
])("a fault keeps the calls and the variables of its moment", (source, line, text, message) => {
  const [{ state, mishap, inspection, previousLine }] = session([], launchOf(), source).stops;
  expect([state, mishap.site.line, mishap.text[0], inspection.frames[0].text]).toEqual(["ended", line, message, text]);
  expect(previousLine).toBeGreaterThan(0);
});

test("a key typed in a paused wait is in the ring at once", () => {
  const launch = launchOf({ end: 20 }, { order: { go: "pause" } });
  const { stops } = session([{ type: "down", code: 0x1e61 }], launch);
  expect(stops.map(({ tail, state }) => `${state} ${tail}`)).toEqual(["paused 0", "paused 1"]);
});

test("a key typed after a step is shown as coming, and arrives with the next wait", () => {
  const breakpoints = [{ file: "T.C", line: 14 }];
  const { stops, recorded } = session(
    [{ type: "down", code: 0x1e61 }, order({ go: "run" })],
    stepping({ breakpoints }),
  );
  expect(stops.map(({ comingKeys, tail }) => [comingKeys, tail])).toEqual([
    [[], 0],
    [[0x1e61], 0],
    [[], 1],
  ]);
  expect([total(stops[2]) !== 0, recorded().keys]).toEqual([true, [[1, 0x1e61]]]);
});

test("a tape can be made to pause at its end", () => {
  const { stops } = session([], launchOf({ end: 30 }, { from: 0, order: { pausesAtEnd: true } }));
  expect(stops[0]).toMatchObject({ state: "paused", ms: 30 });
});

test("a pixel is credited to the statement that wrote it, by whatever way, under its callers' lines", () => {
  const source = `#include <dos.h>
#include <graphics.h>
void plot(void)
{
  *(char far *)MK_FP(0xA000, 80) = 0xff;
}
main()
{
  int driver = DETECT, mode;
  union REGS r;
  initgraph(&driver, &mode, "");
  plot();
  r.x.ax = 0x0c04; r.x.bx = 0; r.x.cx = r.x.dx = 20;
  int86(0x10, &r, &r);
  getch();
}`;
  const picks = [
    [3, 1],
    [20, 20],
    [99, 99],
  ].map((pick) => order({ pick }));
  const { stops } = session([order({ go: "pause" }), ...picks], launchOf(), source);
  const stories = stops
    .slice(2)
    .map(({ picked }) => picked.chain.slice(1).map(({ name, from }) => `${name}:${from.line}`));
  expect(stories).toEqual([["plot:12", ":5"], ["int86:14"], ["initgraph:11"]]);
});
