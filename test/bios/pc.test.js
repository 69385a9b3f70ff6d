// The PC as a compiled program meets it.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FrameWriter } from "../../src/worker/frame-writer.ts";
import { FrameReader } from "../../src/worker/frames.ts";
import { encodePng } from "../../src/worker/png.ts";
import { readFrame } from "../support/pictures.js";
import { pixelAt, runMain } from "../support/video.js";

describe("the picture", () => {
  const RED_DOT = `video(0x13, 0, 0, 0); pokeb(0xa000, 320 * 199 + 319, 200);
    outportb(0x3c8, 200); outportb(0x3c9, 63); outportb(0x3c9, 0); outportb(0x3c9, 32);`;

  test("mode 13h keeps its size and its 256 colours in a PNG and on the way to the page", () => {
    const reader = new FrameReader();
    const writer = new FrameWriter(reader.memory);
    const { frame } = runMain(`${RED_DOT} getch();`, { onWait: (machine) => writer.publish(machine) });
    for (const picture of [frame, readFrame(encodePng(frame)), reader.take()]) {
      expect([picture.width, picture.height, pixelAt(picture, 319, 199)]).toEqual([320, 200, 200]);
      expect([...picture.palette.subarray(600, 603)]).toEqual([255, 0, 130]);
    }
  });

  test("a store straight into mode 13h's memory counts as a change", () => {
    const changes = [];
    const onWait = ({ vga }) => {
      changes.push(vga.dirty);
      vga.dirty = false;
    };
    runMain("video(0x13, 0, 0, 0); delay(1); *(char far *)0xa0000000L = 1; delay(1);", { onWait });
    expect(changes).toEqual([true, true]);
  });

  test.each([
    ["video(0x1112, 0, 0, 0);", 50, 400],
    ["video(0x1201, 0x30, 0, 0); video(3, 0, 0, 0); video(0x1112, 0, 0, 0);", 43, 350],
  ])("%s gives %d rows, which scroll", (setUp, rows, height) => {
    const { text, frame } = runMain(`int n; ${setUp} for (n = 1; n <= 60; n++) printf("\\n%d\\xdb", n);`);
    expect([text.length, text[0], text.at(-1), frame.height]).toEqual([rows, `${61 - rows}█`, "60█", height]);
    expect([pixelAt(frame, 16, 8 * rows - 1), pixelAt(frame, 0, height - 1)]).toEqual([7, 0]);
  });

  test("a text page is written out of sight, and then shown", () => {
    const write = `printf("first"); video(0x0941, 0x0207, 3, 0); pokeb(0xba00, 6, 'B');`;
    expect(runMain(write).text[0]).toBe("first");
    expect(runMain(`${write} video(0x0502, 0, 0, 0);`).text[0]).toBe("AAAB");
  });

  test("conio.h writes on the first page, and DOS on the one that is shown", () => {
    const write = 'video(0x0501, 0, 0, 0); gotoxy(3, 1); cputs("conio"); printf("DOS");';
    expect([runMain(write).text[0], runMain(`${write} video(0x0500, 0, 0, 0);`).text[0]]).toEqual(["DOS", "  conio"]);
  });

  test("without blinking a background is bright, and a cursor below the screen is hidden", () => {
    const body = `textattr(0xf0); clrscr(); cputs("A"); video(0x0200, 0, 0, 0x1900);`;
    const blinking = runMain(body).frame;
    const bright = runMain(`video(0x1003, 0, 0, 0); ${body}`).frame;
    expect([blinking.blinks, blinking.pixels[0], bright.blinks, bright.pixels[0]]).toEqual([true, 7, false, 15]);
  });

  test.each(["", "video(0x12, 0, 0, 0);"])("after %j, GBK's added characters are two columns wide", (setUp) => {
    const { frame, text } = runMain(`${setUp} printf("乗遊戲╔");`);
    const line = (y) =>
      frame.pixels.subarray(y * 640, y * 640 + 16).reduce((bits, pixel) => 2 * bits + Math.sign(pixel), 0);
    // The first is 81h 5Ch, the 29th of its font.
    const glyph = readFileSync("fonts/GBK16.BIN").subarray(28 * 32);
    expect([4, 8, 12].map(line)).toEqual([4, 8, 12].map((y) => glyph.readUInt16BE(2 * y)));
    expect(line(8)).not.toBe(0);
    if (!setUp) expect(text[0]).toBe("乗遊戲╔");
  });

  test("a program that has none keeps a frame beside a letter", () => {
    expect(runMain('printf("分数%cA", 179);').text[0]).toBe("分数│A");
  });

  test("a program's own glyph is shown", () => {
    const load = `struct REGPACK p; static char glyph[16] = {0x40};
      p.r_ax = 0x1100; p.r_bx = 0x1000; p.r_cx = 1; p.r_dx = 'A'; p.r_es = FP_SEG(glyph); p.r_bp = FP_OFF(glyph);
      intr(0x10, &p); printf("A");`;
    expect([...runMain(load).frame.pixels.subarray(0, 3)]).toEqual([0, 7, 0]);
  });

  test.each([
    ["video(0x13, 0, 0, 0);", "*(char far *)0xa0000145L = 1;", [[5, 1, 5, 1]]],
    [
      "video(0x13, 0, 0, 0);",
      "movedata(_DS, 0, 0xa000, 318, 4);",
      [
        [318, 0, 319, 0],
        [0, 1, 1, 1],
      ],
    ],
    ["video(0x13, 0, 0, 0);", "video(0x0c01, 0, 7, 9);", [[7, 9, 7, 9]]],
    ["video(0x13, 0, 0, 0);", "video(0x0e41, 1, 0, 0);", [[0, 0, 7, 7]]],
    ["video(0x12, 0, 0, 0); outport(0x3ce, 0x2008);", "pokeb(0xa000, 81, 0xff);", [[10, 1, 10, 1]]],
    ["", 'puttext(2, 1, 3, 1, "a7b7");', [[8, 0, 23, 15]]],
    ["", "pokeb(0xb800, 162, 'x');", [[8, 16, 15, 31]]],
  ])("after %s a debugger hears what %s paints", (setUp, statement, boxes) => {
    const painted = [];
    const onWait = ({ vga }) => {
      vga.onPaint = (...box) => painted.push(box.slice(0, 4));
    };
    runMain(`${setUp} delay(1); ${statement}`, { onWait });
    expect(painted).toEqual(boxes);
  });

  test.each([
    ["video(4, 0, 0, 0);", "CGA 04h"],
    ["video(0x5c, 0, 0, 0);", "SVGA 5Ch"],
    ["video(0x13, 0, 0, 0); outport(0x3c4, 0x0604);", "Mode X"],
  ])("%s is refused as %s", (body, name) => {
    expect(() => runMain(body)).toThrow(`the video mode ${name} is not supported`);
  });
});

describe("the mouse", () => {
  const CLICKS = [
    [100, 80, 96, 1],
    [200, 80, 96, 0],
    [300, 160, 96, 1],
    [400, 240, 96, 0],
  ];

  test("presses and releases are counted while the program looks away", () => {
    const report = (service) => `mouse(${service}, 0, 0, 0); printf("%d at %d,%d; ", r.x.bx, r.x.cx, r.x.dx);`;
    const body = `mouse(0, 0, 0, 0); delay(1000); ${report(5)} ${report(6)} ${report(5)}`;
    expect(runMain(body, { tape: { mouse: CLICKS } }).printed).toBe("2 at 160,40; 2 at 240,40; 0 at 160,40; ");
  });

  test("a handler is called for the events that it asks for, even while the program waits for a key", () => {
    const outside = `unsigned seen[9], count;
      void far handler(void) { unsigned ax = _AX, cx = _CX; seen[count++] = ax; seen[count++] = cx; }`;
    const body = `int n; s.es = FP_SEG(handler); mouse(0x0c, 0, 4, FP_OFF(handler));
      getch(); for (n = 0; n < count; n++) printf("%u ", seen[n]);`;
    const tape = { mouse: CLICKS, keys: [[500, "1c0d"]] };
    expect(runMain(body, { outside, tape }).printed).toBe("4 80 5 240 ");
  });

  test("the pointer shows as often as it was hidden, in the program's shape, and stays out of video memory", () => {
    const outside = "unsigned shape[32];";
    const body = `int n; video(0x13, 0, 0, 0); mouse(0, 0, 0, 0); delay(100);
      mouse(1, 0, 0, 0); delay(100);
      mouse(2, 0, 0, 0); mouse(2, 0, 0, 0); mouse(1, 0, 0, 0); delay(100);
      for (n = 0; n < 16; n++) shape[n] = 0xffff;
      shape[16] = 0x8000; s.es = FP_SEG(shape); mouse(9, 3, 2, FP_OFF(shape)); mouse(1, 0, 0, 0);
      printf("%d", peekb(0xa000, 98 * 320 + 47)); video(0x0600, 0, 0, 0x0027); delay(100);`;
    const shots = [];
    const onShot = (_, frame) => shots.push([pixelAt(frame, 51, 102), pixelAt(frame, 47, 98)].join());
    const tape = { mouse: [[10, 100, 240, 0]], shots: [50, 150, 250, 350] };
    expect(runMain(body, { outside, tape, onShot }).printed).toBe("0");
    expect(shots).toEqual(["0,0", "15,0", "0,0", "0,15"]);
  });

  test("in a text mode the pointer inverts a cell, once there is a hand on the mouse", () => {
    const body = "mouse(0, 0, 0, 0); mouse(1, 0, 0, 0); delay(100); getch();";
    const touched = runMain(body, { tape: { mouse: [[10, 320, 240, 0]] } }).frame;
    expect([pixelAt(runMain(body).frame, 320, 200), pixelAt(touched, 320, 200)]).toEqual([0, 7]);
  });
});

describe("Ctrl+C and Ctrl+Break", () => {
  const keysOf = (...codes) => ({ keys: codes.map((code, at) => [100 * (at + 1), code]) });

  test.each([
    ["gets(line);", "2e03"],
    ["gets(line);", "0000"],
    ['scanf("%s", line);', "2e03"],
    ["call(0x21, 0x0800, 0, 0, 0);", "2e03"],
  ])("%s is ended by the key %s", (input, key) => {
    const { text, status } = runMain(`char line[9]; ${input} puts("went on");`, { tape: keysOf(key, "1c0d") });
    expect([text[0], text[1], status]).toEqual(["^C", "", 0]);
  });

  test("getch and bioskey take them as keys", () => {
    const body = `printf("%d ", getch()); delay(150); printf("%d ", bioskey(1)); printf("%d", getch());`;
    expect(runMain(body, { tape: keysOf("2e03", "0000") }).printed).toBe("3 -1 3");
  });

  test("ctrlbrk's handler says whether the line starts again", () => {
    const outside = "int calls; int handler(void) { return ++calls < 2; }";
    const body = `char line[9]; ctrlbrk(handler); for (;;) printf("[%s]", gets(line));`;
    const { printed, status } = runMain(body, {
      outside,
      tape: keysOf("1e61", "2e03", "3062", "1c0d", "2e03", "1c0d"),
    });
    expect([printed, status]).toEqual(["[b]", 0]);
  });

  test("a handler of SIGINT hears the first, and the second ends the program", () => {
    const outside = `#include <signal.h>\nvoid handler(int number) { printf("<%d>", number); }`;
    const body = `char line[9]; signal(SIGINT, handler); for (;;) printf("[%s]", gets(line));`;
    const { printed, status } = runMain(body, { outside, tape: keysOf("2e03", "3062", "1c0d", "2e03", "1c0d") });
    expect([printed, status]).toEqual(["<2>[b]", 0]);
  });
});

test("a handler of the keyboard hears the shift keys go down and up", () => {
  const outside = `int codes[9], count; void interrupt handler() { codes[count++] = inportb(0x60); }`;
  const body = `int i; setvect(9, handler); delay(500); for (i = 0; i < count; i++) printf("%x ", codes[i]);`;
  const tape = {
    shifts: [
      [100, "04"],
      [200, "05"],
      [400, "40"],
    ],
    keys: [[200, "2d18"]],
  };
  expect(runMain(body, { outside, tape }).printed).toBe("1d 36 2d ad b6 9d ");
});

test("a function that needs what this PC lacks fails, and is named once", () => {
  const outside = "#include <process.h>\n#include <io.h>\n#include <sys/stat.h>";
  const body = `char sector[512]; fclose(fopen("A", "w"));
    spawnl(P_WAIT, "GAME.EXE", NULL); printf("%d ", spawnl(P_WAIT, "GAME.EXE", NULL));
    printf("%x ", biosdisk(2, 0x80, 0, 0, 1, 1, sector)); printf("%d", chmod("A", S_IREAD));`;
  expect(runMain(body, { outside })).toMatchObject({
    printed: "-1 80 -1",
    lacking: ["spawnl (starting another program)", "biosdisk", "chmod (a read-only file)"],
  });
});

test("a program's own use of a rare function's name is not disturbed", () => {
  const outside =
    "int stat = 1, signal = 2; struct find_t { int x; }; int allocmem(void) { return raise(3); } raise(n) { return n; }";
  expect(runMain(`printf("%d", stat + signal + allocmem());`, { outside }).printed).toBe("6");
});

test.each([20_000, "unlimited"])("6,628 changes of the refresh bit take a tenth of a second, at speed %s", (cpu) => {
  const body = `unsigned n = 6628; int last = inportb(0x61) & 16;
    while (n) if ((inportb(0x61) & 16) != last) { last ^= 16; n--; }`;
  expect(Math.abs(runMain(body, { cpu }).ms - 100)).toBeLessThanOrEqual(2);
});

test("Microsoft's names read the same clock and keys", () => {
  const body = `struct dostime_t t; struct dosdate_t d; _dos_gettime(&t); _dos_getdate(&d);
    printf("%u-%d-%d %d %d:%d ", d.year, d.month, d.day, d.dayofweek, t.hour, t.minute);
    printf("%x ", _bios_keybrd(_KEYBRD_READY)); printf("%x", _bios_keybrd(_NKEYBRD_READ));`;
  expect(runMain(body, { tape: { keys: [[9, "8500"]] } }).printed).toBe("2013-9-1 0 10:0 0 8500");
});

test("what the PC lacks sets the carry, and is named once", () => {
  const asks = ["0x13, 0x0201", "0x13, 0x0201", "0x21, 0x4b00", "0x10, 0x1013", "0x10, 0x4f0a", "0x33, 0x15"];
  const body = asks.map((ask) => `call(${ask}, 0, 0, 0); printf("%d", r.x.cflag);`).join("");
  const { printed, lacking } = runMain(`${body} outportb(0x388, 1); installuserdriver("TWK256", 0);`);
  expect(printed).toBe("111111");
  expect(lacking).toEqual([
    "INT 13h AH=02h",
    "INT 21h AH=4Bh",
    "INT 10h AH=10h AL=13h",
    "INT 10h AH=4Fh AL=0Ah",
    "INT 33h AX=0015h",
    "OUT 388h",
    "BGI driver TWK256",
  ]);
});
