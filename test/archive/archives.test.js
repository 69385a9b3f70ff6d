// Archives as students hand them in. The fixtures hold one small program, in a folder with a Chinese name.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openArchive } from "../../src/archive/open.ts";
import { describeUnread, unpackAssignment, unpackLone, unpackProject } from "../../src/archive/unpack.ts";
import { Quota } from "../../src/project/quota.ts";
import { zipOf } from "../support/assignment.js";
import { heapOf, inScratch } from "../support/command.js";
import { gbk, joined } from "../support/gbk.js";
import { rawZip } from "../support/raw-zip.js";

const MAIN = "main(){return 0;}";
const fixture = (name) => new Uint8Array(readFileSync(`test/fixtures/archives/${name}`));
const unpacked = async (files, unpack = unpackProject) => unpack(await unpackLone(heapOf(files)));
const namesIn = async (archive) => [...(await openArchive(archive)).files.keys()];

describe("names in a zip", () => {
  test.each([
    [
      [gbk("张三\\a.c"), "../../b.c", "C:\\c.c"],
      ["张三/a.c", "b.c", "c.c"],
    ],
    [
      [gbk("学校/a.c"), gbk("学校/图.h")],
      ["学校/a.c", "学校/图.h"],
    ],
    [[gbk("乗")], ["乗"]],
    [["José/a.c"], ["José/a.c"]],
    [["课设/a.c", "__MACOSX/课设/._a.c"], ["课设/a.c"]],
  ])("without a flag: %#", async (names, paths) => {
    expect(await namesIn(rawZip(names.map((name) => ({ name }))))).toEqual(paths);
  });

  test("the source in it settles a name that could be either", async () => {
    const source = { name: "a.c", bytes: gbk("/* 这是一个简单的程序 */") };
    expect(await namesIn(rawZip([source, { name: gbk("楼.h") }]))).toEqual(["a.c", "楼.h"]);
  });

  test("the field for a Unicode name counts, unless the name was changed after it", async () => {
    const field = (of) => {
      const head = Buffer.from([0x75, 0x70, 5 + joined("한글.c").length, 0, 1, 0, 0, 0, 0]);
      head.writeUInt32LE(crc32(of), 5);
      return joined(head, "한글.c");
    };
    const entries = ["__.c", "new.c"].map((name) => ({ name, extra: field("__.c") }));
    expect(await namesIn(rawZip(entries))).toEqual(["한글.c", "new.c"]);
  });

  test("only an empty folder has an entry of its own", async () => {
    expect(await namesIn(rawZip(["a/", "a/b/", "a/b/c.c", "a/d\\"].map((name) => ({ name }))))).toEqual([
      "a/b/c.c",
      "a/d/",
    ]);
  });
});

test.each([
  ["work.7z", "w.7z"],
  ["work4.rar", "w.rar"],
  ["work5.rar", "renamed.zip"],
])("%s runs as %s, with its Chinese names", async (archive, name) => {
  const { turbo, read } = inScratch({ [name]: fixture(archive) });
  expect((await turbo("run", name, "--out", "out")).status).toBe(0);
  expect(String(read("out/screen.txt")).trim()).toBe("你好");
});

test("a folder whose name grows in capitals keeps its files' names", async () => {
  const { turbo } = inScratch({ "w.zip": zipOf({ "Weiß/main.c": '#include "s.h"\nmain(){}', "Weiß/s.h": "" }) });
  expect(await turbo("run", "w.zip", "--out", "out")).toMatchObject({ status: 0, stderr: "" });
});

const source = { name: "a.c", bytes: MAIN };

test.each([
  [{ "w.zip": rawZip([source, { name: "r.docx", method: 14 }]) }, /^w\/r.docx is left out: .* method LZMA/],
  [{ "w.zip": rawZip([source, { name: "r.docx", flags: 1 }]) }, /^w\/r.docx is left out: it is locked/],
  [{ "w.zip": rawZip([source, { name: "r.bmp", bytes: "x", checksum: 1 }]) }, /^w\/r.bmp is left out: it is damaged/],
  [{ "w.7z": fixture("locked-report.7z") }, /report.doc is left out: it is locked/],
  [{ "pics.zip": "PK", "code.zip": rawZip([source]) }, /^pics.zip is left out: this is not a zip/],
])("what cannot be read beside the source is named, and the source is kept: %#", async (files, note) => {
  const { files: kept, unread } = await unpacked(files);
  expect([...kept.keys()].filter((path) => /\.c$/i.test(path))).toHaveLength(1);
  expect(describeUnread(unread).map(([english]) => english)).toEqual([expect.stringMatching(note)]);
});

const flipped = fixture("work5.rar").map((byte, at) => (at === 70 ? byte ^ 1 : byte));

test.each([
  [{ "w.zip": rawZip([{ ...source, method: 12 }]) }, "w.zip: a.c: it is packed by the method BZip2"],
  [{ "w.zip": rawZip([source, { name: "b.h", flags: 1 }]) }, "w.zip: b.h: it is locked with a password"],
  [{ "w.zip": rawZip([{ ...source, checksum: 1 }]) }, "w.zip: a.c: it is damaged"],
  [{ "w.zip": "PK" }, "w.zip: this is not a zip file, or it is damaged"],
  [{ "w.zip": "Rar!\x1a\x07\x01\0" }, "w.zip: this is not a RAR file, or it is damaged"],
  [{ "w.rar": fixture("work5.rar").subarray(0, 110) }, "w.rar: it is damaged"],
  [{ "w.rar": flipped }, "MAIN.C: it is damaged"],
  [{ "w.7z": fixture("locked.7z") }, "w.7z: it is locked with a password"],
  [{ "w.tar.gz": "" }, "only a zip, a RAR or a 7z can"],
  [{ "a.zip": zipOf({ "b.zip": zipOf({ "c.zip": "" }) }) }, "c.zip is inside too many other archives"],
])("what cannot be used is refused with its cause, and leaves the exit status alone: %#", async (files, message) => {
  const { exitCode } = process;
  await expect(unpacked(files)).rejects.toThrow(message);
  expect(process.exitCode).toBe(exitCode);
});

test.each([zipOf({ a: "", b: "" }), fixture("work.7z")].map((each) => [each]))(
  "the limits hold: %#",
  async (archive) => {
    await expect(openArchive(archive, new Quota({ files: 1, bytes: 1 << 20 }))).rejects.toThrow("more than 1 files");
  },
);

test("an archive in an archive is opened, one beside source is a backup, and two of one name stay apart", async () => {
  const pathsOf = async (files) => [...(await unpacked(files)).files.keys()];
  expect(await pathsOf({ "w.zip": zipOf({ "inner.zip": rawZip([source]) }) })).toEqual(["w/inner/a.c"]);
  expect(await pathsOf({ "a.c": MAIN, "old.zip": "PK" })).toEqual(["a.c", "old.zip"]);
  expect(await pathsOf({ "w.zip": rawZip([source]), "w.rar": rawZip([source]) })).toEqual(["w/a.c", "w.rar/a.c"]);
});

test("an assignment's reference may be an archive, but a case that cannot be read is not passed over", async () => {
  const task = zipOf({ "t/reference/r.zip": rawZip([source]), "t/cases/a.txt": "", "t/notes.zip": "PK" });
  const paths = [...(await unpacked({ "w.zip": task }, unpackAssignment)).keys()];
  expect(paths).toEqual(["w/t/reference/r/a.c", "w/t/cases/a.txt", "w/t/notes.zip"]);
  const faulty = rawZip([{ name: "reference/a.c" }, { name: "cases/a.txt", method: 98 }]);
  await expect(unpacked({ "w.zip": faulty }, unpackAssignment)).rejects.toThrow(/cases\/a.txt: .* PPMd/);
});
