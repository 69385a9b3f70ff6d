// What reaches the disk of what a program writes under the debugger.
import { expect, test } from "vitest";
import { DebuggedFiles, RUN_IS_OVER } from "../../src/page/editor/debugger/debugged-files.ts";
import { withChanges } from "../../src/page/storage/files.ts";
import { debugC, launchOf, STOP } from "../support/live.js";
import { bytes } from "../support/machine.js";

const LIVE = { type: "took-over", ms: 0 };
const KEY = { type: "keys", entry: [5, 0x1c0d] };
const ENDED = { type: "snapshot", snapshot: { state: "ended", ms: 9 } };
const pausedAt = (ms) => ({ type: "snapshot", snapshot: { state: "paused", ms } });
const wrote = (text, previous) => ({
  type: "written",
  name: "S",
  contents: bytes(text),
  previous: previous && bytes(previous),
});

/** A step is a report, "back" for a replay, "keep", or the text that the user puts in the file. */
function diskAfter(steps, keptUntil = 0) {
  const files = new DebuggedFiles(keptUntil, (path) => path);
  let disk = new Map([["S", bytes("old")]]);
  for (const step of ["back", ...steps, "keep"]) {
    if (step === "back") files.rewind();
    else if (step === "keep") disk = withChanges(disk, files.takeChanges(disk));
    else if (typeof step === "string") disk.set("S", bytes(step));
    else files.hear(step);
  }
  return Object.fromEntries(Array.from(disk, ([path, file]) => [path, Buffer.from(file).toString()]));
}

const SAVING = [LIVE, pausedAt(0), wrote("half", "old"), wrote("whole", "half")];

test.each([
  ["it ends", [...SAVING, ENDED], "whole"],
  ["it is stopped", [...SAVING, pausedAt(9)], "whole"],
  ["it is stopped a step back", [...SAVING, pausedAt(9), "back", wrote("half", "old"), pausedAt(9)], "half"],
  ["it is stopped before it wrote", [...SAVING, pausedAt(9), "back", pausedAt(1)], "old"],
  ["it is stopped during a replay", [...SAVING, pausedAt(9), "back", wrote("half", "old")], "whole"],
  [
    "it ends, and is stopped a step back",
    [...SAVING, ENDED, "keep", "back", wrote("half", "old"), pausedAt(9)],
    "whole",
  ],
  ["it is played on otherwise", [...SAVING, ENDED, "keep", "back", pausedAt(1), LIVE, KEY, wrote("new", "old")], "new"],
  ["it is somebody's recording", [wrote("theirs", "old"), LIVE, ENDED], "old"],
  ["the user edits the file after the end", [...SAVING, ENDED, "keep", "mine"], "mine"],
])("the file that is kept when %s", (_, steps, expected) => {
  expect(diskAfter(steps)).toEqual({ S: expected });
});

test("a run that had ended before it was taken up keeps nothing twice", () => {
  expect(diskAfter([LIVE, wrote("half", "x"), pausedAt(9)], RUN_IS_OVER)).toEqual({ S: "old" });
});

test("what the user put in the file during the run goes into the bin", () => {
  expect(diskAfter([...SAVING, "mine", ENDED])).toEqual({ S: "whole", "RECYCLED/1/S": "mine" });
});

test("the worker tells again of what a replay writes", () => {
  const source = '#include <stdio.h>\nmain() { FILE *f = fopen("S", "w"); fputs("x", f); fclose(f); getch(); }';
  const page = debugC(source, [[50, STOP]], launchOf({ program: { sources: ["T.C"] }, end: 20 }));
  expect(page.heard("write").at(-1)).toMatchObject({ name: "S", contents: bytes("x") });
});
