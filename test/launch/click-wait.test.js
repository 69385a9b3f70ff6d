import { expect, test } from "vitest";
import { checkTape, run } from "../../src/cli/headless.ts";
import { build, inMain } from "../compiler/support.js";

const MOUSE = `union REGS r; int clicked;
  int isDown(void) { r.x.ax = 3; int86(0x33, &r, &r); return r.x.bx; }
  void far onClick(void) { clicked = 1; }`;
const INSTALL = `struct SREGS s; r.x.ax = 12; r.x.cx = 2; r.x.dx = FP_OFF(onClick); s.es = FP_SEG(onClick);
  int86x(0x33, &r, &r, &s);`;

function play(body, tape = {}) {
  // A slow processor makes a second of the machine's quick for the host.
  const { program } = build(inMain(`${body} return 7;`, MOUSE), { cpu: 2000 });
  const { end, status, ms } = run(program, { tape: checkTape(tape), timeout: 20 });
  return { end, status, seconds: Math.floor(ms / 1000) };
}

test.each([
  ["while (!isDown());", 12],
  ["while (!isDown() && !kbhit());", 120],
  ["do { r.x.ax = 5; r.x.bx = 0; int86(0x33, &r, &r); } while (!r.x.bx);", 12],
  ["while (!isDown()) delay(20);", 120],
  ['while (!isDown()) { printf("\\r%ld", time(0)); delay(50); }', 120],
  [`${INSTALL} while (!clicked);`, 120],
])("a wait for a click ends as input: %s", (body, most) => {
  const { end, seconds } = play(body);
  expect([end, seconds <= most]).toEqual(["input", true]);
});

test("a click that is still to come is waited for, and so is the tape's end", () => {
  const slowly = "while (!isDown()) delay(500);";
  expect(play(slowly, { mouse: [[4_000_000, 1, 1, 1]] })).toMatchObject({ end: "exit", status: 7 });
  expect(play(slowly, { end: 300_000 })).toMatchObject({ end: "shots" });
});

test.each([
  "long start = time(0); while (!isDown() && time(0) < start + 15);",
  "int n; for (n = 0; n < 600 && !isDown(); n++) delay(100);",
  "int n; isDown(); for (n = 0; n < 200; n++) delay(1000);",
])("a program that goes on by itself is left to: %s", (body) => {
  expect(play(body)).toMatchObject({ end: "exit", status: 7 });
});
