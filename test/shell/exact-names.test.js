// A typed command acts on exactly what it names, and DEL loses nothing.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DISK_FILES } from "../../bios/disk.ts";
import { folderDisk } from "../../src/cli/folder-disk.ts";
import { Disk, run } from "../../src/cli/headless.ts";
import { deletionsOn } from "../../src/page/projects/bin.ts";
import { bytes, scratchFolder, tapeOf, typed } from "../support/machine.js";

function diskOf(files) {
  return new Disk(Object.entries(files).map(([path, text]) => [path, bytes(text)]));
}

/** Types lines, or lists of keys, and gives the screen. */
function type(disk, ...lines) {
  const keys = lines.flatMap((line) => (Array.isArray(line) ? line : typed(line)));
  return run("dos", { disk, tape: tapeOf(keys) }).text.join("\n");
}

const HOMEWORK = {
  "homework1/MAIN.C": "main(){}",
  "emptiness1/": "",
  "homework1.txt": "first",
  "exercise1.c": "main(){}",
};

test.each([
  ["DEL homework2\\main.c", "Path not found"],
  ["DEL homework2", "File not found"],
  ["DEL homework2\\*.*", "Path not found"],
  ["REN homework2\\main.c other.c", "Path not found"],
  ["COPY homework2\\main.c X", "Path not found"],
  ["COPY exercise1.c homework2\\main.c /Y", "Path not found"],
  ["COPY homework7.txt X", "File not found"],
  ["TYPE homework2\\main.c", "Path not found"],
  ["TYPE homework7.txt", "File not found"],
  ["TYPE HOMEWO~1.TXT", "File not found"],
  ["DIR homework2", "File not found"],
  ["CD homework2", "Invalid directory"],
  ["CD home work1", "Too many parameters"],
  ["MD homework2\\new", "Path not found"],
  ["RD emptiness2", "Invalid directory"],
  ["TCC exercise2.c", "File not found"],
  ["exercise2", "Bad command"],
])("%s finds nothing that is only like it", (command, message) => {
  const disk = diskOf(HOMEWORK);
  expect(type(disk, command)).toContain(message);
  expect(disk.list()).toEqual(diskOf(HOMEWORK).list());
});

test("COPY to a name that is only like a folder's makes a file", () => {
  const disk = diskOf(HOMEWORK);
  type(disk, "COPY homework1.txt homework2");
  expect([disk.read("homework2"), disk.pathsIn("homework1/")]).toEqual([bytes("first"), ["homework1/MAIN.C"]]);
});

const REPORTS = { "report one.txt": "<one>", "report three.txt": "<three>", "report two.txt": "<two>" };

test("a short name stays with its file when another goes, or comes before it", () => {
  const disk = diskOf(REPORTS);
  expect(type(disk, "DEL REPORT~1.TXT", "TYPE REPORT~2.TXT")).toContain("<three>");
  expect(type(disk, "DEL REPORT~1.TXT")).toContain("File not found");
  type(disk, 'COPY REPORT~3.TXT "report a.txt"', 'COPY REPORT~3.TXT "report b.txt"');
  expect(type(disk, "DIR")).toMatch(/~1\.TXT.*report a.*\n.*~4\.TXT.*report b.*\n.*~2\.TXT.*three.*\n.*~3\.TXT.*two/);
});

test("and from one run to the next, in a folder of the host's", () => {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(REPORTS)) writeFileSync(join(folder, name), text);
  type(folderDisk(folder), "DEL REPORT~1.TXT");
  expect(type(folderDisk(folder), "TYPE REPORT~2.TXT")).toContain("<three>");
  expect(readFileSync(join(folder, "RECYCLED/1/report one.txt"), "utf8")).toBe("<one>");
  copyFileSync("test/fixtures/short-names-v1.json", join(folder, ".turbo-vga.names.json"));
  expect(type(folderDisk(folder), "TYPE REPORT~2.TXT")).toContain("<two>");
});

test("DEL names each file, and each command is one deletion in the bin", () => {
  const disk = diskOf({ ...REPORTS, "GAME/A.C": "a" });
  const screen = type(disk, "DEL game\\a.c", "DEL *.TXT", ["y"]);
  expect(screen).toMatch(/Deleted C:\\GAME\\A\.C\n[\s\S]*Deleted C:\\report one\.txt\n[\s\S]*bin, C:\\RECYCLED\\2/);
  const deletions = deletionsOn(disk.files).map(({ files }) => [...files.keys()]);
  expect(deletions).toEqual([Object.keys(REPORTS), ["GAME/A.C"]]);
});

const FULL = Object.fromEntries(Array.from({ length: DISK_FILES }, (_, n) => [`F${n}`, "x"]));

test.each([
  ["is in the bin", { "RECYCLED/1/F0": "x" }, "RECYCLED\\1\\F0"],
  ["is on a full disk", FULL, "F0"],
  ["is beside a file with the bin's name", { F0: "x", RECYCLED: "" }, "F0"],
])("DEL asks before it deletes for good a file that %s", (_, files, name) => {
  const disk = diskOf(files);
  const isThere = () => [...disk.files.keys()].some((path) => path.endsWith("F0"));
  expect([type(disk, `DEL ${name}`, ["n"]), isThere()]).toEqual([expect.stringContaining("cannot take F0"), true]);
  expect([type(disk, `DEL ${name}`, ["y"]), isThere()]).toEqual([expect.stringContaining("F0 for good"), false]);
});
