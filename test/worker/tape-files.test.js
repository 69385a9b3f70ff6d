// A recorded run replays elsewhere with the files that it read, or says which of them it lacks.
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { lazyContents } from "../../bios/contents.ts";
import { parseTape, run } from "../../src/cli/headless.ts";
import { blankTape } from "../../src/program/tape.ts";
import { formatTape } from "../../src/program/tape-format.ts";
import { fileNameFor, openTapeZip, packTape } from "../../src/worker/tape-zip.ts";
import { inMain, runC } from "../compiler/support.js";
import { inScratch } from "../support/command.js";
import { debugC, launchOf, STOP } from "../support/live.js";
import { bytes } from "../support/machine.js";

vi.mock("../../src/worker/fonts.ts", () => import("../../src/cli/fonts.ts"));

const SHOW = `void show(char *name, long at) {
  FILE *f = fopen(name, "rb");
  if (f) { fseek(f, at, 0); putchar(getc(f)); fclose(f); } else putchar('-');
}`;

test("a tape has only what was read, under the short names that it had", () => {
  const unread = lazyContents(9, () => expect.unreachable("it is never opened"));
  const files = new Map([
    ["homework1/report a.txt", unread],
    ["homework2/report b.txt", unread],
    ["homework2/report c.txt", bytes("c")],
  ]);
  const shortNames = new Map([["homework2/report c.txt", "REPORT~7.TXT"]]);
  const source = inMain('show("HOMEWO~1\\\\REPORT~7.TXT", 0L);', SHOW);
  const recorded = debugC(source, [[50, STOP]], launchOf({}, { files, shortNames })).recorded();
  const text = formatTape(recorded);
  expect(JSON.parse(text)).toMatchObject({
    version: 3,
    files: [
      [0, "homework2/", "", "HOMEWO~1"],
      [0, "homework2/report c.txt", "63", "REPORT~7.TXT"],
    ],
  });
  expect(runC(source, { tape: parseTape(bytes(text)) }).printed).toBe("c");
});

test.each([
  { files: [[0, "my notes.txt", bytes(""), "MYNOTE~1.TXT"]] },
  { mouse: [[0, 639.375, 2, 0]] },
  { switches: "-K" },
  { dialect: "bc31" },
  { start: "" },
])("a tape's file holds %j", (fields) => {
  expect(parseTape(bytes(formatTape({ ...blankTape(), ...fields })))).toMatchObject(fields);
});

describe("a tape with large files", async () => {
  const picture = new Uint8Array(5 << 20).fill(0x70).fill(0x71, -1);
  const source = inMain(`show("PICS\\\\A.BMP", 0L); show("PICS\\\\B.BMP", ${picture.length - 1}L);`, SHOW);
  const files = [
    [0, "T.C", bytes(source)],
    [0, "PICS/A.BMP", picture],
    [0, "PICS/B.BMP", lazyContents(picture.length, () => picture)],
  ];
  const tape = { ...blankTape(), program: { sources: ["T.C"] }, files };
  const zip = await packTape(tape);
  const unpacked = unzipSync(zip);
  const pictureFile = Object.keys(unpacked).find((path) => unpacked[path].length === picture.length);

  async function replay(given, name) {
    const { turbo, read } = inScratch(given);
    const { status, stderr } = await turbo("run", "--tape", name, "--out", "out");
    return status === 0 ? String(read("out/stdout.txt")) : stderr;
  }

  test("is a zip that has each file's bytes once, and replays packed or unpacked", async () => {
    expect([fileNameFor(tape), Object.keys(unpacked).length]).toEqual(["tape.zip", 3]);
    expect(await replay({ "tape.zip": zip }, "tape.zip")).toBe("pq");
    expect(await replay(unpacked, "tape.json")).toBe("pq");
  });

  test("names a file that is missing or has changed", async () => {
    const { [pictureFile]: _, ...without } = unpacked;
    expect(await replay(without, "tape.json")).toContain("the tape needs PICS/A.BMP");
    const changed = zipSync({ ...without, [pictureFile]: bytes("other") });
    expect(await replay({ "tape.zip": changed }, "tape.zip")).toContain("PICS/A.BMP is not the file that the tape was");
    expect(await replay({ "tape.zip": zipSync({ A: bytes("") }) }, "tape.zip")).toContain("the zip has no tape.json");
  });

  test("does not play as if a missing file were empty, in the library either", () => {
    const given = parseTape(openTapeZip(zip).json);
    expect(() => run({ sources: ["T.C"] }, { tape: given })).toThrow("the tape needs T.C");
  });

  test("of version 3 plays", async () => {
    expect(await replay({ "tape.zip": readFileSync("test/fixtures/tape-v3.zip") }, "tape.zip")).toBe("c");
  });
});
