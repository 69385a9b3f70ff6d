import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { getch, kbhit } from "../../src/turboc/conio.ts";
import { delay } from "../../src/turboc/dos.ts";
import { machine } from "../../src/turboc/process.ts";
import { follow, lead } from "../../src/worker/lockstep.ts";
import { ProgramRun } from "../../src/worker/program-run.ts";
import { launchOf, STOP, scriptedPage } from "../support/live.js";

// The worker fetches its fonts; here they come from the disk.
vi.mock("../../src/worker/fonts.ts", () => import("../../src/cli/fonts.ts"));

const A = 0x1e61;
const CTRL_C = 0x2e03;
const down = (code, key) => ({ type: "down", code, key });
const pause = (paused) => ({ type: "pause", paused });
const held = (from, to, gap) =>
  Array.from({ length: (to - from) / gap }, (_, n) => [from + (n + 1) * gap, { type: "held" }]);

/** Notes each key with the time at which it saw it, waiting in both ways by turns. */
function listener(log) {
  return {
    main() {
      for (;;) {
        log.push([getch(), machine().clock.now]);
        delay(7);
        while (kbhit()) log.push([getch(), machine().clock.now]);
      }
    },
  };
}

function live(script, launch = launchOf(), lateness = 0) {
  const page = scriptedPage(script, lateness);
  const log = [];
  new ProgramRun(page.link, launch, listener(log)).run();
  return { ...page, log, keyTimes: page.recorded().keys.map(([ms]) => ms) };
}

test("late wake-ups do not add up", () => {
  const page = scriptedPage([[9000, STOP]], 0.75);
  const main = () => {
    for (let n = 0; n < 500; n++) delay(2);
  };
  new ProgramRun(page.link, launchOf(), { main }).run();
  expect(Math.floor(page.now)).toBe(1000);
});

test("a click whose press and release come together lasts long enough to be seen", () => {
  const mouse = (buttons) => [100, { type: "mouse", x: 5, y: 6, buttons }];
  const { recorded } = live([mouse(1), mouse(0), [400, STOP]]);
  expect(recorded().mouse).toEqual([
    [100, 5, 6, 1],
    [140, 5, 6, 0],
  ]);
});

test("whenever keys and pauses come, a replay of the tape sees what the live program saw", () => {
  const event = fc.tuple(fc.nat(120), fc.constantFrom(down(A), down(A + 1), pause(true), pause(false)));
  const property = fc.property(fc.array(event, { minLength: 15, maxLength: 30 }), fc.nat(3), (events, lateness) => {
    const { log, recorded } = live([...events, [130, pause(false)], [400, STOP]], launchOf(), lateness);
    const replayed = [];
    run(listener(replayed), { tape: recorded() });
    expect(replayed).toEqual(log);
  });
  fc.assert(property, { seed: 9, numRuns: 25 });
});

test("a key repeats while the page says that it is down", () => {
  const { keyTimes } = live([[10, down(A, 0)], ...held(10, 350, 20), [350, { type: "up", key: 0 }], [900, STOP]]);
  expect(keyTimes).toEqual([10, 260, 294, 327]);
});

test("a tap whose release waits behind a stalled page types one letter", () => {
  const stalled = [[10, down(A, 0)], ...held(10, 50, 20), [700, { type: "held" }], [701, { type: "up", key: 0 }]];
  expect(live([...stalled, [900, STOP]]).keyTimes).toEqual([10]);
});

test("a key still repeats on a page that is slow all the time", () => {
  const { keyTimes } = live([[10, down(A, 0)], ...held(10, 610, 100), [620, STOP]]);
  expect(keyTimes).toEqual([10, 310, 410, 510, 610]);
});

test("a shortcut leaves a replay alone, and a key takes over from it", () => {
  const tape = { keys: [100, 300, 500].map((ms) => [ms, A]), end: 1000 };
  const copy = [{ type: "shifts", shifts: 4 }, down(CTRL_C), { type: "shifts", shifts: 0 }].map((each) => [200, each]);
  const script = [...copy, [250, down(0x8500)], [400, down(A + 1)], [900, STOP]];
  const { log, heard } = live(script, launchOf(tape, { from: 0 }));
  expect(log.map(([, ms]) => ms)).toEqual([100, 300, 400]);
  expect(heard("took-over").map(({ ms }) => ms)).toEqual([400]);
});

test("a follower sees what its leader saw, and goes no further", () => {
  const leader = scriptedPage([...[20, 23, 90].map((ms) => [ms, down(A)]), [200, STOP]]);
  const seen = [[], []];
  lead(leader.link, launchOf(), listener(seen[0]));
  const follower = scriptedPage([
    [1, { type: "feed", entries: leader.heard("keys"), until: 80 }],
    [2, STOP],
  ]);
  follow(follower.link, launchOf(), listener(seen[1]));
  expect(seen[0].map(([, ms]) => ms)).toEqual([20, 27, 90]);
  expect(seen[1]).toEqual(seen[0].slice(0, 2));
  expect(follower.heard("fingerprint").at(-1).fingerprint.ms).toBe(80);
});
