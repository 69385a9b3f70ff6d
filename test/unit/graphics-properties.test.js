import fc from "fast-check";
import { expect, test } from "vitest";
import { drawScene } from "../../src/cli/scene.ts";
import { SCENE_CALLS } from "../../src/cli/scene-calls.ts";
import { countDifferences } from "../support/pictures.js";

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 2013, numRuns });
const between = (min, max) => fc.integer({ min, max });
const call = (name, ...args) => fc.tuple(fc.constant(name), ...args);
const pixelsOf = (calls) => drawScene(calls).frame.pixels;

const [x, y, radius, angle] = [between(-200, 800), between(-200, 700), between(0, 300), between(0, 360)];
const corners = fc.array(x, { minLength: 10, maxLength: 10 });
const outlines = [call("line", x, y, x, y), call("rectangle", x, y, x, y), call("drawpoly", between(2, 5), corners)];
const lineStyle = call("setlinestyle", between(0, 4), between(0, 0xffff), fc.constantFrom(1, 3));
const drawing = fc.array(
  fc.oneof(
    ...outlines,
    lineStyle,
    call("setfillstyle", between(0, 11), between(1, 15)),
    call("putpixel", x, y, between(1, 15)),
    call("bar", x, y, x, y),
    call("bar3d", x, y, x, y, radius, between(0, 1)),
    call("ellipse", x, y, angle, angle, radius, radius),
    call("fillellipse", x, y, radius, radius),
    call("sector", x, y, angle, angle, radius, radius),
    call("fillpoly", between(3, 5), corners),
    call("floodfill", x, y, between(1, 15)),
    call("outtextxy", x, y, fc.constant("Clipped text")),
  ),
  { minLength: 5, maxLength: 15 },
);
const box = fc.tuple(between(0, 300), between(0, 200), between(300, 639), between(200, 479));
const BACKGROUND = [
  ["setfillstyle", 8, 5],
  ["bar", 0, 0, 639, 479],
  ["setfillstyle", 1, 15],
];

// Turbo C itself lets putimage, and 8×8 text at the left and top, out of the viewport; the probes pin those.
test("no call draws outside a clipping viewport", () => {
  check(60, box, drawing, ([left, top, right, bottom], calls) => {
    const pixels = pixelsOf([["setviewport", left, top, right, bottom, 1], ["settextstyle", 1, 0, 5], ...calls]);
    for (let row = top; row <= bottom; row++) pixels.fill(0, row * 640 + left, row * 640 + right + 1);
    expect(pixels.findIndex(Boolean)).toBe(-1);
  });
});

test("XOR twice restores the screen", () => {
  const background = pixelsOf(BACKGROUND);
  const image = call("putimage", between(0, 500), between(0, 470), fc.constant(1));
  check(60, lineStyle, fc.array(fc.oneof(...outlines, image), { minLength: 1 }), (style, calls) => {
    const twice = [...BACKGROUND, ["getimage", 3, 3, 90, 40], ["setwritemode", 1], style, ...calls, ...calls];
    expect(countDifferences(pixelsOf(twice), background)).toBe(0);
  });
});

test("putimage undoes what was drawn since getimage", () => {
  const background = pixelsOf(BACKGROUND);
  check(30, box, drawing, (edges, calls) => {
    const inside = [["setviewport", ...edges, 1], ["settextstyle", 1, 0, 3], ...calls];
    const undone = [...BACKGROUND, ["getimage", ...edges], ...inside, ["putimage", 0, 0, 0]];
    expect(countDifferences(pixelsOf(undone), background)).toBe(0);
  });
});

test("every call returns, whatever its arguments, and leaves only colour numbers in video memory", () => {
  const number = fc.oneof(fc.constantFrom(-32768, -32767, -1, 0, 1, 6553, 32767, 65535, 2 ** 31), between(-700, 700));
  const kinds = { i: number, s: fc.string({ unit: "binary", maxLength: 9 }), l: fc.array(number, { maxLength: 12 }) };
  const leavesOrWaits = /^(closegraph|getch|getche|getpass|cgets|bioskey)$/;
  const calls = [...SCENE_CALLS]
    .filter(([name]) => !leavesOrWaits.test(name))
    .map(([name, { signature }]) => call(name, ...[...signature.replace("*", "")].map((kind) => kinds[kind])));
  check(80, fc.array(fc.oneof(...calls), { minLength: 60, maxLength: 60 }), (scene) => {
    expect(
      pixelsOf([...scene, ["initgraph", 0, 0], ...scene.filter(([name]) => !/mode|graph/.test(name))]).findIndex(
        (pixel) => pixel > 15,
      ),
    ).toBe(-1);
  });
});

test("a patterned flood in the colour that is already there ends", () => {
  const flood = (style) => [
    ["setfillstyle", style, 4],
    ["floodfill", 320, 240, 15],
  ];
  const pixels = pixelsOf([
    ["circle", 320, 240, 90],
    ...flood(1),
    ...flood(10),
    ...flood(10),
    ["floodfill", -5, 900, 1],
  ]);
  expect([pixels[240 * 640 + 320], pixels[241 * 640 + 320], pixels[0]]).toEqual([4, 0, 0]);
});

test("arguments are cut to 16 bits", () => {
  expect(
    countDifferences(pixelsOf([["line", 65536 + 5, 9, 300, -65536 + 70]]), pixelsOf([["line", 5, 9, 300, 70]])),
  ).toBe(0);
});
