import { expect } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { checkTape } from "../../src/program/tape-file.ts";
import { build, inMain } from "../compiler/support.js";

const CALLS = `union REGS r; struct SREGS s;
void call(int number, unsigned ax, unsigned bx, unsigned cx, unsigned dx) {
  r.x.ax = ax; r.x.bx = bx; r.x.cx = cx; r.x.dx = dx; int86x(number, &r, &r, &s);
}
#define video(ax, bx, cx, dx) call(0x10, ax, bx, cx, dx)
#define mouse(ax, bx, cx, dx) call(0x33, ax, bx, cx, dx)
#define vesaMode(mode) video(0x4f02, mode, 0, 0)
#define vesaAt(offset) (video(0x4f05, 0, 0, (offset) >> 16), MK_FP(0xa000, (unsigned)(offset)))
`;

/** A program whose `main` has this body, which may call `video`, `mouse`, `vesaMode` and `vesaAt`. */
export function withCalls(body, outside = "") {
  return inMain(body, CALLS + outside);
}

/** Runs such a program against a tape with these fields. */
export function runMain(body, { outside = "", tape = {}, cpu = "unlimited", compiler, ...options } = {}) {
  const { program, diagnostics } = build(withCalls(body, outside), { cpu, ...compiler });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const lacking = [];
  const onStart = (machine) => {
    machine.host.lacks = (name) => lacking.push(name);
    options.onStart?.(machine);
  };
  const result = run(program, { ...options, tape: checkTape(tape), onStart });
  return { ...result, lacking, printed: Buffer.from(result.output).toString("latin1") };
}

export function pixelAt({ pixels, width }, x, y) {
  return pixels[y * width + x];
}
