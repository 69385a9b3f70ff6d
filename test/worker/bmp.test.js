// A picture made into a BMP, read back as a program reads it.
import { expect, test } from "vitest";
import { encodeBmp } from "../../src/worker/bmp.ts";

function picture(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) data.set([...colourAt(at % width, Math.floor(at / width)), 255], 4 * at);
  return { width, height, data };
}

function read(bytes) {
  const file = Buffer.from(bytes);
  const [size, pixelsAt, width, height] = [2, 10, 18, 22].map((at) => file.readUInt32LE(at));
  const bits = file.readUInt16LE(28);
  const lineBytes = 4 * Math.ceil((width * bits) / 32);
  expect([file.toString("latin1", 0, 2), size, size]).toEqual(["BM", file.length, pixelsAt + height * lineBytes]);
  const placeOf = (x, y) => pixelsAt + (height - 1 - y) * lineBytes + Math.floor((x * bits) / 8);
  const numberAt = (x, y) => (bits === 8 ? file[placeOf(x, y)] : (file[placeOf(x, y)] >> (x % 2 ? 0 : 4)) & 15);
  const colourAt = (x, y) => {
    const at = bits === 24 ? placeOf(x, y) : 54 + 4 * numberAt(x, y);
    return [file[at + 2], file[at + 1], file[at]];
  };
  return { bits, pixelsAt, numberAt, colourAt };
}

const FLAG = [
  [170, 0, 0],
  [0, 0, 170],
  [255, 255, 85],
];
const flag = picture(3, 2, (x, y) => (y === 0 ? FLAG[x] : [255, 255, 255]));

test.each([
  ["direct", 24, 54],
  ["256", 8, 1078],
  ["bgi", 4, 118],
  ["paint", 4, 118],
])("%s keeps the colours that it has, the right way up, in padded lines", (kind, bits, pixelsAt) => {
  const bmp = read(encodeBmp(flag, kind, true));
  expect(bmp).toMatchObject({ bits, pixelsAt });
  expect([0, 1, 2].map((x) => bmp.colourAt(x, 0))).toEqual(FLAG);
  expect(bmp.colourAt(2, 1)).toEqual([255, 255, 255]);
});

test("red, blue and yellow have BGI's numbers, or Paint's", () => {
  const numbers = (kind) => [0, 1, 2].map((x) => read(encodeBmp(flag, kind, false)).numberAt(x, 0));
  expect(numbers("bgi")).toEqual([4, 1, 14]);
  expect(numbers("paint")).toEqual([1, 4, 11]);
});

test("dithering makes a grey that the 16 colours lack", () => {
  const meanRed = (dithers) => {
    const grey = picture(20, 20, () => [120, 120, 120]);
    const { colourAt } = read(encodeBmp(grey, "bgi", dithers));
    return (
      Array.from({ length: 400 }, (_, at) => colourAt(at % 20, Math.floor(at / 20))[0]).reduce((a, b) => a + b) / 400
    );
  };
  expect(meanRed(false)).toBe(85);
  expect(Math.abs(meanRed(true) - 120)).toBeLessThan(4);
});

test("a picture of thousands of colours comes near them with 256", () => {
  const shade = (x, y) => [4 * x, 4 * y, 200 - 2 * x];
  const { colourAt } = read(encodeBmp(picture(64, 64, shade), "256", false));
  const errors = Array.from({ length: 64 * 64 }, (_, at) => {
    const [x, y] = [at % 64, at >> 6];
    return Math.hypot(...colourAt(x, y).map((level, primary) => level - shade(x, y)[primary]));
  });
  expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(12);
});
