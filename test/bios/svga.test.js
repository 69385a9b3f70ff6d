// The SVGA modes: the card, and what reads its frames.
import { decode } from "fast-png";
import { GifReader } from "omggif";
import { describe, expect, test } from "vitest";
import { coloursOf, pixelText } from "../../bios/frame-colours.ts";
import { FRAME_BYTES } from "../../bios/frame-pixels.ts";
import { bytesAPixel, MODES } from "../../bios/video-modes.ts";
import { comparePixels } from "../../src/compare/differences.ts";
import { Fingerprinter } from "../../src/compare/fingerprints.ts";
import { Film } from "../../src/film/film.ts";
import { FrameWriter } from "../../src/worker/frame-writer.ts";
import { FrameReader } from "../../src/worker/frames.ts";
import { encodePng } from "../../src/worker/png.ts";
import { pixelAt, runMain } from "../support/video.js";

/** Sets the last pixel of a mode. */
function lastPixel(mode, type, offset, pixel) {
  return `vesaMode(${mode}); *(${type} far *)vesaAt(${offset}L) = ${pixel}; getch();`;
}

const ORANGE_IN_64K = lastPixel(0x117, "unsigned", 2 * (1024 * 768 - 1), 0xfc01);

describe("the picture", () => {
  test.each([
    [0x116, "unsigned", 2, "0xfe01", [1024, 768], [255, 132, 8], "0x7E01 (#ff8408)"],
    [0x117, "unsigned", 2, "0xfc01", [1024, 768], [255, 130, 8], "0xFC01 (#ff8208)"],
    [0x115, "long", 4, "0x77ff8001L", [800, 600], [255, 128, 1], "0xFF8001"],
  ])(
    "of mode %i keeps its colours in a PNG and on the way to the page",
    (mode, type, bytes, pixel, size, rgb, text) => {
      const [width, height] = size;
      const reader = new FrameReader();
      const writer = new FrameWriter(reader.memory);
      const body = lastPixel(mode, type, bytes * (width * height - 1), pixel);
      const { frame } = runMain(body, { onWait: (machine) => writer.publish(machine) });
      const png = decode(encodePng(frame));
      expect([png.width, png.height, png.channels, ...png.data.subarray(-6)]).toEqual([...size, 3, 0, 0, 0, ...rgb]);
      expect(pixelText(reader.take(), width - 1, height - 1)).toBe(text);
    },
  );

  test("of every mode fits a frame's room", () => {
    expect(Math.max(...MODES.map((mode) => mode.width * mode.height * bytesAPixel(mode)))).toBe(FRAME_BYTES);
  });

  test("of 16 colours runs on through the banks of the planes", () => {
    const { frame } = runMain(`outport(0x3c4, 0x0f02); ${lastPixel(0x104, "char", (1024 * 768) / 8 - 1, 1)}`);
    expect([pixelAt(frame, 1022, 767), pixelAt(frame, 1023, 767)]).toEqual([0, 15]);
  });

  test("follows the line length and the display start, and is black past the end of memory", () => {
    const { frame } = runMain(`vesaMode(0x111); video(0x4f06, 0, 1024, 0); video(0x4f07, 0, 10, 1000);
      *(unsigned far *)vesaAt(2 * (1024L * 1003 + 12)) = 7; *(unsigned far *)vesaAt(0L) = 9; getch();`);
    expect([frame.pixels.indexOf(7), frame.pixels.indexOf(9)]).toEqual([3 * 640 + 2, -1]);
  });

  test("takes blocks, and words that end a bank", () => {
    const { frame } = runMain(
      `vesaMode(0x101); _fmemset(vesaAt(65536L), 3, 4); _fmemcpy(MK_FP(0xa000, 640), MK_FP(0xa000, 2), 4);
      *(unsigned far *)vesaAt(65535L) = 0x0605; getch();`,
      { compiler: { dialect: "bc31" } },
    );
    expect([...frame.pixels.subarray(65535, 65538), ...frame.pixels.subarray(66177, 66179)]).toEqual([5, 3, 3, 3, 0]);
  });

  test("takes a block that runs past the end of a bank at that bank's start", () => {
    const { frame } = runMain(
      `vesaMode(0x101); _fmemset(vesaAt(131071L), 3, 3); _fmemcpy(vesaAt(65535L), "\\4\\5", 2); getch();`,
      { compiler: { dialect: "bc31" } },
    );
    expect([0, 65535, 65536, 65537, 65538, 131071].map((at) => frame.pixels[at])).toEqual([5, 4, 3, 3, 0, 3]);
  });

  test("comes back with its mode and its bank from a saved state", () => {
    const { printed } = runMain(
      `vesaMode(0x114); video(0x4f05, 0, 0, 6); s.es = _DS; video(0x4f04, (unsigned)state, 15, 1);
      vesaMode(0x12); video(0x4f04, (unsigned)state, 15, 2);
      video(0x4f03, 0, 0, 0); printf("%X", r.x.bx); video(0x4f05, 0x100, 0, 0); printf(" %d", r.x.dx);`,
      { outside: "char state[1024];" },
    );
    expect(printed).toBe("114 6");
  });

  test("that the card lacks is refused and named", () => {
    const { printed, lacking } = runMain('vesaMode(0x118); printf("%04X", r.x.ax);');
    expect([printed, lacking]).toEqual(["014F", ["VESA 118h"]]);
  });
});

describe("the mouse", () => {
  const WHERE = 'delay(5); mouse(3, 0, 0, 0); printf("%d,%d", r.x.cx, r.x.dx); getch();';
  const tape = { mouse: [[1, 639, 101, 0]] };

  test("counts the picture's own pixels, and has no pointer", () => {
    const { printed, frame } = runMain(`vesaMode(0x117); mouse(0, 0, 0, 0); mouse(1, 0, 0, 0); ${WHERE}`, { tape });
    expect([printed, frame.pixels.some((pixel) => pixel !== 0)]).toEqual(["1022,161", false]);
  });

  test("is in the middle until time has passed, and then reaches the last pixel", () => {
    const body = `vesaMode(0x117); mouse(3, 0, 0, 0); printf("%d,%d ", r.x.cx, r.x.dx); ${WHERE}`;
    expect(runMain(body, { tape: { version: 3, mouse: [[0, 639.75, 479.75, 0]] } }).printed).toBe("512,384 1023,767");
  });

  test("keeps the program's range when the mode is set again", () => {
    const body = `vesaMode(0x117); mouse(7, 0, 0, 1000); vesaMode(0x117); mouse(0, 0, 0, 0); ${WHERE}`;
    expect(runMain(body, { tape }).printed).toBe("1000,161");
  });
});

describe("direct frames are compared", () => {
  const blank = "vesaMode(0x117); getch();";

  test("to the last pixel, by Compare and by marking", () => {
    const [a, b] = [blank, ORANGE_IN_64K].map((body) => runMain(body).frame);
    expect(comparePixels(a, b, "numbers")).toMatchObject({ count: 1, x: 1023, y: 767 });
    expect(comparePixels(a, b, "colours")).toMatchObject({ count: 1, x: 1023, y: 767 });
    expect(comparePixels(b, runMain(ORANGE_IN_64K).frame, "colours")).toBeUndefined();
  });

  test("by their fingerprints", () => {
    const fingerprints = [];
    const onWait = (machine) => fingerprints.push(new Fingerprinter().take(machine, true).screen);
    for (const body of [blank, ORANGE_IN_64K, blank]) runMain(body, { onWait });
    expect([fingerprints[0] === fingerprints[1], fingerprints[0] === fingerprints[2]]).toEqual([false, true]);
  });

  test("by their colours, with frames of another depth", () => {
    const red = [lastPixel(0x110, "unsigned", 0, 0x7c00), lastPixel(0x111, "unsigned", 0, 0xf800)];
    expect(comparePixels(...red.map((body) => runMain(body).frame), "colours")).toBeUndefined();
  });
});

test("a film grows to its largest picture, and comes close to a photograph's colours", () => {
  const small = runMain("video(0x13, 0, 0, 0); pokeb(0xa000, 0, 15); getch();").frame;
  const pixels = Uint16Array.from(
    { length: 800 * 600 },
    (_, at) => (((at % 800) >> 5) << 11) | (Math.floor(at / 8000) << 5),
  );
  const photograph = { width: 800, height: 600, depth: 16, pixels };
  const film = new Film();
  film.add(small, 0);
  film.add({ ...small, pixels: new Uint8Array(320 * 200) }, 100);
  film.add(photograph, 300);
  const gif = new GifReader(film.finish());
  const screen = new Uint8Array(4 * 800 * 600);
  const seen = [0, 1, 2].map((number) => {
    gif.decodeAndBlitFrameBGRA(number, screen);
    return [gif.frameInfo(number).delay, screen[4 * (100 * 800 + 80)]];
  });
  expect([gif.width, gif.height, ...seen.flat()]).toEqual([800, 600, 10, 255, 20, 0, 200, 0]);
  const wanted = new Uint8Array(coloursOf(photograph).buffer);
  const worst = wanted.reduce(
    (most, level, at) => (at % 4 === 3 ? most : Math.max(most, Math.abs(level - screen[at]))),
    0,
  );
  expect(worst).toBeLessThan(20);
});
