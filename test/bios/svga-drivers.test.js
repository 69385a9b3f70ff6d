// `graphics.h` through the SuperVGA drivers.
import { expect, test } from "vitest";
import { pixelText } from "../../bios/frame-colours.ts";
import { pixelAt, runMain } from "../support/video.js";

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
