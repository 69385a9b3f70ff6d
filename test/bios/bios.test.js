import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DISK_BYTES, Disk } from "../../bios/disk.ts";
import { dosName } from "../../bios/dos-names.ts";
import { Keyboard } from "../../bios/keyboard.ts";
import { keyCode, Shift } from "../../bios/scancodes.ts";
import { Typematic } from "../../bios/typematic.ts";
import { run } from "../../src/cli/headless.ts";
import { checkTape, parseTape } from "../../src/program/tape-file.ts";
import { formatTape } from "../../src/program/tape-format.ts";
import { getch } from "../../src/turboc/conio.ts";
import { delay } from "../../src/turboc/dos.ts";

test("the ring keeps 15 keys and drops the rest", () => {
  const keyboard = new Keyboard();
  for (let code = 1; code <= 20; code++) keyboard.push(code);
  expect(Array.from({ length: 16 }, () => keyboard.take()).slice(13)).toEqual([14, 15, undefined]);
});

test.each([
  ["KeyA", [0x1e61, 0x1e41, 0x1e01, 0x1e00]],
  ["Digit2", [0x0332, 0x0340, 0x0300, 0x7900]],
  ["Slash", [0x352f, 0x353f, 0, 0x3500]],
  ["Tab", [0x0f09, 0x0f00, 0x9400, 0xa500]],
  ["F10", [0x4400, 0x5d00, 0x6700, 0x7100]],
  ["F12", [0x8600, 0x8800, 0x8a00, 0x8c00]],
  ["ArrowLeft", [0x4b00, 0x4b00, 0x7300, 0x9b00]],
  ["Numpad8", [0x4800, 0x4838, 0x8d00, 0]],
])("%s alone, and with Shift, Ctrl and Alt", (key, codes) => {
  expect([0, Shift.left, Shift.ctrl, Shift.alt].map((shifts) => keyCode(key, shifts))).toEqual(codes);
});

test("Caps Lock turns only letters, and Num Lock only the keypad", () => {
  const locked = ["KeyA", "Digit1", "Numpad1", "End"].map((key) => keyCode(key, Shift.capsLock | Shift.numLock));
  expect(locked).toEqual([0x1e41, 0x0231, 0x4f31, 0x4f00]);
});

test("the key pressed last repeats, at the set delay and rate", () => {
  const typematic = new Typematic();
  typematic.settings = { delay: 500, rate: 10 };
  typematic.down(1, 0x4b00, 0);
  typematic.down(2, 0x4d00, 100);
  typematic.up(1);
  expect([599, 600, 699, 700, 2000, 2001].map((now) => typematic.repeat(now) ?? 0)).toEqual([
    0, 0x4d00, 0, 0x4d00, 0x4d00, 0,
  ]);
  typematic.up(2);
  expect(typematic.repeat(9000)).toBeUndefined();
});

test("DOS names", () => {
  const names = ["a.b", "c:\\dir\\longfilename.text", "../up", "..", "a.b.c", "a b", "nul.txt", "存档"];
  expect(names.map(dosName)).toEqual(["A.B", "LONGFILE.TEX", "UP", ...new Array(4), "存档"]);
});

test("a full disk refuses a write and keeps the old file", () => {
  const disk = new Disk([
    ["BIG", new Uint8Array(DISK_BYTES - 1)],
    ["A", Uint8Array.of(1)],
  ]);
  expect([disk.write("A", Uint8Array.of(2, 3)), disk.read("A")]).toEqual([false, Uint8Array.of(1)]);
});

describe("tapes", () => {
  test("a shot at T is taken in the first wait that ends after T", () => {
    const times = [];
    const tape = checkTape({ shots: [100, 99, 250], keys: [[250, "1c0d"]] });
    let waits = 0;
    const main = () => [() => delay(100), getch, getch].map((wait) => [waits++, wait()]);
    run(main, { tape, onShot: (ms) => times.push([ms, waits]) });
    expect(times).toEqual([
      [99, 1],
      [100, 2],
      [250, 3],
    ]);
  });

  test("version 1 opens, replays and loses nothing when it is written", () => {
    const text = readFileSync("test/fixtures/tape-v1.json");
    const tape = parseTape(text);
    expect(JSON.parse(formatTape(tape))).toEqual({ ...JSON.parse(text), version: 3 });
    expect(Buffer.from(run(tape.program, { tape }).disk.read("LASTGAME.TXT"))).toEqual(
      readFileSync("test/fixtures/tape-v1.LASTGAME.TXT"),
    );
  });

  test.each([
    ["UTF-8 with a BOM and CR LF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["GBK", (text) => Buffer.from(text.replace("x", "\xd6\xd0"), "latin1")],
  ])("a tape in %s reads like a clean one", (_, save) => {
    expect(parseTape(save('{"about": "x",\n"keys": [[5, "4B00"]]}')).keys).toEqual([[5, 0x4b00]]);
  });

  test.each([
    [[], "a tape must be an object"],
    [{ version: 4 }, "version must be 1 or 2 or 3; a higher one needs a newer Turbo VGA"],
    [{ delayDivisor: 0 }, "delayDivisor must be a whole number from 1"],
    [
      {
        keys: [
          [1, "1c0d"],
          [2, "enter"],
        ],
      },
      "keys[1][1] must be up to four hex digits",
    ],
    [{ shots: [-1] }, "shots[0] must be a whole number"],
    [{ shots: new Array(10_001).fill(0) }, "shots may have at most 10000"],
    [{ files: [[0, "../x", "00"]] }, "files[0][1] must be a path on the disk"],
  ])("a bad tape's error names the field: %#", (json, message) => {
    expect(() => checkTape(json)).toThrow(message);
  });
});
