// Borland C++ 3.1's fast processor, and how it leaves the host idle.
import { expect, test } from "vitest";
import { runMain } from "../support/video.js";

const PAINT = "long at; vesaMode(0x117); for (at = 0; at < 200000L; at += 2) *(int far *)vesaAt(at) = 1;";
const POLL = 'long polls = 0; do { mouse(3, 0, 0, 0); polls++; } while (!r.x.bx); printf("%ld", polls);';

function inDialect(dialect, body, options) {
  return runMain(body, { ...options, compiler: { dialect, cpu: undefined } });
}

test("a picture takes a fiftieth of a 486's time, also between two polls", () => {
  const [slow, fast] = ["tc3", "bc31"].map((dialect) => inDialect(dialect, `kbhit(); { ${PAINT} } kbhit();`).ms);
  expect(Math.abs(fast - slow / 50)).toBeLessThan(3);
});

test("a loop that waits for a click polls no more often than on a 486", () => {
  const tape = { mouse: [[1000, 1, 1, 1]] };
  const [slow, fast] = ["tc3", "bc31"].map((dialect) => Number(inDialect(dialect, POLL, { tape }).printed));
  expect(fast / slow).toBeCloseTo(1, 1);
});

test("and wakes the host only every few milliseconds", () => {
  let waits = 0;
  inDialect("bc31", POLL, { tape: { mouse: [[1000, 1, 1, 1]] }, onWait: () => waits++ });
  expect(waits).toBeLessThan(200);
});

test.each([
  ["asks for the mouse", "mouse(3, 0, 0, 0);", { tc3: 10, bc31: 11 }],
  ["hides the pointer", "mouse(2, 0, 0, 0);", { tc3: 0, bc31: 11 }],
  ["looks at a key that is waiting", "bioskey(1);", { tc3: 0, bc31: 11 }],
  ["asks whether a key is waiting", "kbhit();", { tc3: 0, bc31: 11 }],
])("a loop that %s 10,010 times takes the time that its dialect gives it", (_, call, ms) => {
  const body = `int turn; for (turn = 0; turn < 10010; turn++) ${call}`;
  for (const dialect of ["tc3", "bc31"]) {
    const run = runMain(body, { tape: { keys: [[0, "1e61"]] }, compiler: { dialect, cpu: "unlimited" } });
    expect(run.ms, dialect).toBe(ms[dialect]);
  }
});
