import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { lazyContents } from "../../bios/contents.ts";
import { DISK_BYTES, FOLDER } from "../../bios/disk.ts";
import { shade } from "../../src/page/platform/display/colours.ts";
import { translateKey } from "../../src/page/platform/input/translate-key.ts";
import { deletionOf, zipOf } from "../../src/page/storage/folders.ts";
import { planImport } from "../../src/page/storage/import.ts";
import { MailboxReader, MailboxWriter } from "../../src/worker/mailbox.ts";
import { bytes } from "../support/machine.js";

test.each([
  ["AZERTY's A", { key: "a", code: "KeyQ" }, 0x1e61],
  ["AZERTY's shifted 1", { key: "1", code: "Digit1", shiftKey: true }, 0x0231],
  ["AZERTY's é", { key: "é", code: "Digit2" }, 0x0082],
  ["Dvorak's Ctrl+S", { key: "s", code: "Semicolon", ctrlKey: true }, 0x1f13],
  ["AltGr on Windows", { key: "\\", code: "Digit8", ctrlKey: true, altKey: true }, 0x2b5c],
  ["AltGr on Linux", { key: "@", code: "KeyQ", held: "AltGraph" }, 0x0340],
  ["a Mac's Option+L, which is @", { key: "@", code: "KeyL", altKey: true }, 0x0340],
  ["a Mac's Option+X", { key: "≈", code: "KeyX", altKey: true }, 0x2d00],
  ["Alt with minus", { key: "-", code: "Minus", altKey: true }, 0x8200],
  ["a Cyrillic letter", { key: "ц", code: "KeyW" }, 0x1177],
  ["the keypad as arrows", { key: "ArrowLeft", code: "Numpad4" }, 0x4b00],
  ["the keypad as digits", { key: "4", code: "Numpad4" }, 0x4b34],
  ["a key under an IME", { key: "Process", code: "KeyD", keyCode: 229 }, 0x2064],
  ["a dead key", { key: "Dead", code: "BracketLeft" }, 0],
  ["Command+R", { key: "r", code: "KeyR", metaKey: true }, 0],
])("%s", (_, event, code) => {
  expect(translateKey({ ...event, getModifierState: (name) => name === event.held })).toBe(code);
});

test.each(["green", "amber"])("on a %s monitor the games' colours stand out from what they are drawn on", (tube) => {
  const level = (...rgb) => Math.max(...shade(Uint8Array.from(rgb), tube));
  const darkGray = level(85, 85, 85);
  const lightGray = level(170, 170, 170);
  expect(level(0, 170, 0) / darkGray).toBeGreaterThan(2);
  expect(darkGray / level(170, 0, 0)).toBeGreaterThan(2);
  expect(lightGray - level(0, 170, 170)).toBeGreaterThan(30);
  expect([level(0, 0, 0), Math.round(level(255, 255, 255))]).toEqual([0, 255]);
});

test("a command longer than the mailbox arrives whole, and in order", async () => {
  const writer = new MailboxWriter();
  const reader = new MailboxReader(writer.memory);
  const sent = [{ type: "disk", files: [["é\n".repeat(700_000), null]] }, { type: "release-all" }];
  const received = [];
  for (const command of sent) writer.send(command);
  await expect.poll(() => received.push(...reader.receive()), { interval: 5 }).toBe(2);
  expect(JSON.stringify(received) === JSON.stringify(sent)).toBe(true);
});

describe("importing a zip", () => {
  const plan = (zip, disk = new Map()) => planImport([new File([zip], "disk.zip")], true, disk);

  test("a disk exported by the first release opens whole", async () => {
    const files = await plan(readFileSync("test/fixtures/disk-v1.zip"));
    expect([...files].map(([name, file]) => [name, file.length])).toEqual([
      ["LASTGAME.TXT", 970],
      ["RANKLIST.TXT", 60],
    ]);
  });

  test("a disk with folders opens whole, and exports as it was", async () => {
    const files = await plan(readFileSync("test/fixtures/disk-v2.zip"));
    expect([...files.keys()]).toEqual(["LASTGAME.TXT", "作业/界面.h", "作业/saves/High scores.txt", "EMPTY/"]);
    expect(await plan(await zipOf(files))).toEqual(files);
    expect([...(await plan(await zipOf(files, "作业/saves/"))).keys()]).toEqual(["saves/High scores.txt"]);
    expect([...deletionOf(files, "作业/saves/High scores.txt")]).toEqual([
      ["作业/saves/High scores.txt", undefined],
      ["作业/saves/", FOLDER],
    ]);
  });

  test("names are kept, in the disk's own spelling; clutter is left out; what DOS refuses is mended", async () => {
    const paths = {
      "game/a.txt": "GAME/A.TXT",
      "GAME/b.txt": "GAME/b.txt",
      "Game/B.TXT": "GAME/B~1.TXT",
      "../my long name.text": "my long name.text",
      "aux/con.c": "_aux/_con.c",
      "<b>.": "_b__",
      "e\u0301.c": "é.c",
      "__MACOSX/._a.txt": undefined,
    };
    const zip = zipSync(Object.fromEntries(Object.keys(paths).map((path) => [path, bytes("x")])));
    const files = await plan(zip, new Map([["GAME/A.TXT", bytes("")]]));
    expect([...files.keys()]).toEqual(Object.values(paths).filter(Boolean));
  });

  test("is refused if the disk has no room for it", async () => {
    const full = new Map([["BIG", lazyContents(DISK_BYTES)]]);
    await expect(plan(zipSync({ A: bytes("x") }), full)).rejects.toThrow("the disk holds 256 MB");
  });

  const flipped = zipSync({ A: bytes("some stored bytes") }, { level: 0 });
  flipped[35] ^= 1;
  test.each([
    [
      "more than 8192 files",
      () => zipSync(Object.fromEntries(Array.from({ length: 8193 }, (_, n) => [`F${n}`, bytes("")]))),
    ],
    ["not a zip file", () => bytes("plain text, and long enough to be looked at")],
    ["not a zip file", () => zipSync({ A: bytes("cut short") }).slice(0, 50)],
    ["A: it is damaged", () => flipped],
    ["at most 255 characters", () => zipSync({ ["long/".repeat(60)]: bytes("") })],
    ["cannot have the same name", () => zipSync({ a: bytes(""), "A/B": bytes("") })],
    ["holds no files", () => zipSync({})],
  ])("is refused with %j", async (reason, make) => {
    await expect(plan(make())).rejects.toThrow(reason);
  });
});
