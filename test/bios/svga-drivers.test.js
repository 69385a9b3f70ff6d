// `graphics.h` through the SuperVGA drivers.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pixelText } from "../../bios/frame-colours.ts";
import { runC } from "../compiler/support.js";
import { pixelAt, runMain } from "../support/video.js";

const PROBES = "test/probes/svga-drivers";

const PRINT_LATER = `#include <stdarg.h>
static char said[4000];
static void say(char *format, ...) { va_list list; va_start(list, format); vsprintf(said + strlen(said), format, list); }
#define printf say`;

describe.each([
  ["svga256", 0],
  ["svga64k", 1],
])("as %s under Borland C++ 3.1", (driver, direct) => {
  test.each(["settings", "drawings"])("%s", (name) => {
    const source = `#define DIRECT ${direct}\n${readFileSync(`${PROBES}/${name}.c`)}`;
    // As in the capture, what is printed must not reach the screen.
    const quiet = source.replace("#include <string.h>", `$&\n${PRINT_LATER}`).replace("  return 0;", "  puts(said);$&");
    const { printed } = runC(quiet, { dialect: "bc31", model: "huge" });
    expect(printed.trim()).toBe(readFileSync(`${PROBES}/${name}.${driver}.out`, "latin1").trim());
  });
});

function inDriver(name, mode, body) {
  const open = `int driver = installuserdriver("${name}", 0) + 5, mode = ${mode}; initgraph(&driver, &mode, "");`;
  return runMain(`${open} ${body} getch();`).frame;
}

test("Turbo C 2.0 takes a driver by its number and five, and SVGA32K has five bits of green", () => {
  const frame = inDriver("SVGA32K", 5, "setrgbpalette(1026, 31, 16, 1); putpixel(1023, 767, 0);");
  expect(pixelText(frame, 1023, 767)).toBe("0x7E01 (#ff8408)");
});

test("a page is drawn out of sight, cleared by itself, and shown", () => {
  const draw = "putpixel(1, 1, 7); setactivepage(1); putpixel(2, 2, 8); setactivepage(0);";
  const seen = (body) => [1, 2].map((at) => pixelAt(inDriver("SVGA256", 4, draw + body), at, at));
  expect([seen(""), seen("cleardevice(); setvisualpage(1);")].flat()).toEqual([7, 0, 0, 8]);
});
