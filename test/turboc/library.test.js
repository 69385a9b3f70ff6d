import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Disk, run } from "../../src/cli/headless.ts";
import * as c from "../../src/turboc/index.ts";
import { machine } from "../../src/turboc/process.ts";
import { bytes, resultOf, tapeOf, typed } from "../support/machine.js";

const inGraphics = (main, options) =>
  resultOf(() => {
    c.initgraph(c.DETECT, 0, "z:\\nowhere");
    return main();
  }, options);

describe("drivers and modes", () => {
  test.each([
    [c.VGA, c.VGALO, 199],
    [c.VGA, c.VGAMED, 349],
    [c.EGA, c.EGAHI, 349],
    [c.EGA64, c.EGA64LO, 199],
  ])("driver %i, mode %i has a last row of %i", (driver, mode, maxy) => {
    const { frame } = run(() => {
      c.initgraph(driver, mode, "");
      expect([c.graphresult(), c.getmaxy()]).toEqual([c.grOk, maxy]);
    });
    expect(frame.height).toBe(maxy + 1);
  });

  test.each([
    [c.CGA, 0, c.grFileNotFound],
    [c.HERCMONO, 0, c.grFileNotFound],
    [c.VGA, 7, c.grInvalidMode],
  ])("driver %i, mode %i is refused with %i", (value, mode, code) => {
    const driver = { value };
    expect(resultOf(() => [c.initgraph(driver, mode), driver.value, c.graphresult()].slice(1))).toEqual([code, code]);
  });

  const NOT_OPEN = "BGI Error: Graphics not initialized (use 'initgraph')";
  test.each([
    ["before initgraph", [], NOT_OPEN],
    ["after closegraph", [c.closegraph], NOT_OPEN],
    ["after restorecrtmode", [c.restorecrtmode], "BGI Error: Not in graphics mode"],
  ])("drawing %s ends the program with Turbo C's message", (_, leave, message) => {
    const { status, text } = run(() => {
      for (const call of leave) call(c.initgraph(c.DETECT, 0));
      c.circle(1, 1, 1);
    });
    expect([status, text[1]]).toEqual([1, message]);
  });

  test("the library outside a program says so", () => {
    expect(() => c.getch()).toThrow("outside a program");
  });
});

describe("fonts", () => {
  const small = new Uint8Array(readFileSync("fonts/LITT.CHR"));
  const widthIn = (font) => [c.settextstyle(font, 0, 4), c.graphresult(), c.textwidth("W")].slice(1);

  test("a .CHR file on the disk takes the place of ours", () => {
    expect(inGraphics(() => widthIn(c.TRIPLEX_FONT))).toEqual([c.grOk, 23]);
    expect(inGraphics(() => widthIn(c.TRIPLEX_FONT), { disk: new Disk([["TRIP.CHR", small]]) })).toEqual([c.grOk, 6]);
  });

  test.each([0, 3, 100, 140, 500, small.length - 1])("one cut to %i bytes is invalid", (length) => {
    const disk = new Disk([["GOTH.CHR", small.slice(0, length)]]);
    expect(inGraphics(() => widthIn(c.GOTHIC_FONT), { disk })).toEqual([c.grInvalidFont, 8]);
  });

  test("a user's font is installed from the disk or registered from memory", () => {
    const disk = new Disk([["MINE.CHR", small]]);
    expect(inGraphics(() => widthIn(c.installuserfont("mine.chr")), { disk })).toEqual([c.grOk, 6]);
    expect(inGraphics(() => widthIn(c.installuserfont("absent")))).toEqual([c.grFontNotFound, 8]);
    expect(resultOf(() => [c.registerbgifont(small), c.registerbgidriver(c.EGAVGA_driver)])).toEqual([c.SMALL_FONT, 0]);
  });
});

test("getimage uses Borland's layout", () => {
  const buffer = new Uint8Array(24).fill(170);
  inGraphics(() => {
    for (const pixel of [
      [0, 0, 1],
      [1, 0, 2],
      [2, 1, 12],
      [9, 0, 15],
      [10, 0, 15],
    ])
      c.putpixel(...pixel);
    c.getimage(0, 0, 9, 1, buffer);
  });
  expect([...buffer]).toEqual([
    9, 0, 1, 0, 0, 64, 0, 64, 64, 64, 128, 64, 32, 0, 32, 0, 0, 0, 0, 0, 170, 170, 170, 170,
  ]);
});

describe("the text screen", () => {
  const cell = ({ pixels }, width) =>
    Array.from({ length: 16 }, (_, y) => [...pixels.subarray(y * 640, y * 640 + width)]);
  const hanzi = [
    ...readFileSync("fonts/HZK16.BIN")
      .subarray(((0xd6 - 0xa1) * 94 + 0xd0 - 0xa1) * 32)
      .subarray(0, 32),
  ];
  const packed = (rows) =>
    rows
      .flatMap((row) => [row.slice(0, 8), row.slice(8)])
      .map((half) => half.reduce((byte, pixel) => 2 * byte + Number(pixel > 0), 0));

  test("in code page 936 a GB2312 pair is one 16×16 character, in text and in graphics", () => {
    const inText = run(() => void c.cputs("中"), { codePage: 936 });
    expect(inText.text[0]).toBe("中");
    expect(packed(cell(inText.frame, 16))).toEqual(hanzi);
    const drawn = run(() => [c.initgraph(0, 0), c.printf("\xd6\xd0")], { codePage: 936 });
    expect(packed(cell(drawn.frame, 16))).toEqual(hanzi);
  });

  test("in code page 437 the same bytes are two characters", () => {
    expect(run(() => void c.cputs("\xd6\xd0═")).text[0]).toBe("╓╨═");
  });

  test("blinking ink and the cursor carry their other colour", () => {
    const { frame } = run(() => [c.textattr(c.BLINK | (c.BLUE << 4) | c.YELLOW), c.putch(0xdb)]);
    expect(frame.blinks).toBe(true);
    expect(frame.pixels[0]).toBe(c.YELLOW | ((c.YELLOW ^ c.BLUE) << 4));
    expect([frame.pixels[13 * 640 + 8], frame.pixels[12 * 640 + 8]]).toEqual([0x77, 0]);
  });
});

describe("the keyboard", () => {
  test("getch gives 0 and then the scan code; bioskey gives both at once, and passes over F11", () => {
    const tape = tapeOf(["ArrowUp", "F11", "ArrowLeft"]);
    const seen = resultOf(() => [c.kbhit(), c.getch(), c.kbhit(), c.getch(), c.bioskey(1), c.bioskey(0)], { tape });
    expect(seen).toEqual([0, 0, -1, 0x48, 0, 0x4b00]);
  });

  test("lines are read with Backspace, within their room", () => {
    const tape = tapeOf(["x", "Backspace", ...typed("abcdef", "secret", "12 2.5 word"), ..."7 "]);
    const [n, real, word, echoed] = [{}, {}, {}, {}];
    const main = () => [
      c.cgets(Uint8Array.of(5, 0, 0, 0, 0, 0, 0)),
      c.getpass("? "),
      c.scanf("%d%f%s", n, real, word),
      c.cscanf("%d", echoed),
    ];
    expect(resultOf(main, { tape })).toEqual(["abcd", "secret", 3, 1]);
    expect([n, real, word, echoed].map(({ value }) => value)).toEqual([12, 2.5, "word", 7]);
  });

  test("a loop of nothing but kbhit still sees time pass", () => {
    const { status, ms } = run(
      () => {
        while (!c.kbhit());
      },
      { tape: tapeOf([5000, "a"]) },
    );
    expect([status, ms]).toEqual([0, 5010]);
  });
});

test("delay is in milliseconds over the divisor, and the clocks follow it", () => {
  const main = () => [c.delay(-2000), c.time(), c.clock(), c.biostime(0)].slice(1);
  expect(resultOf(main, { tape: { ...tapeOf([1e6]), clock: 86_400 } })).toEqual([86_463, 1156, 1156]);
  expect(run(() => c.delay(63536), { delayDivisor: 250 }).ms).toBe(254);
});

test("rand is Turbo C's", () => {
  const three = () => [c.rand(), c.rand(), c.rand()];
  expect(resultOf(() => [three(), c.srand(12345), three()].filter(Boolean))).toEqual([
    [346, 130, 10982],
    [15301, 24996, 10921],
  ]);
});

test("sound sets a pitch that the timer can make, until nosound", () => {
  const pitch = (call) => [call(), machine().hertz][1];
  const pitches = resultOf(() => [pitch(() => c.sound(440)), pitch(() => c.sound(5)), pitch(c.nosound)]);
  expect(pitches).toEqual([1193182 / 2711, 1193182 / 2711, 0]);
});

describe("files", () => {
  test("text mode writes CR LF, and reads up to Ctrl-Z", () => {
    const { disk } = run(() => {
      const out = c.fopen("c:\\tc\\LongFileName.text", "w");
      c.fprintf(out, "a\n%d\x1ab", 12);
      c.fclose(out);
      const back = c.fopen("LONGFILE.TEX", "r");
      expect([c.fgets(9, back), c.fgets(9, back), c.fgets(9, back), c.feof(back)]).toEqual(["a\n", "12", null, 32]);
    });
    expect(disk.list()).toEqual([["LONGFILE.TEX", bytes("a\r\n12\x1ab")]]);
  });

  test("what is open at exit is written; a bad name or a missing file gives null", () => {
    const { disk, status } = run(() => {
      expect([c.fopen("none", "rb"), c.fopen("a*b", "w"), c.fopen("con", "w")]).toEqual([null, null, null]);
      c.fwrite(Int16Array.of(1, -2), 2, 2, c.fopen("open.dat", "wb"));
      c.exit(3);
    });
    expect([status, disk.list()]).toEqual([3, [["OPEN.DAT", Uint8Array.of(1, 0, 254, 255)]]]);
  });
});

test("docs/library.md names every function", () => {
  const manual = readFileSync("docs/library.md", "utf8");
  const functions = Object.entries(c).flatMap(([name, value]) =>
    typeof value === "function" && name === name.toLowerCase() ? [name] : [],
  );
  expect(functions.filter((name) => !new RegExp(`\`${name}[(\`]`).test(manual))).toEqual([]);
});
