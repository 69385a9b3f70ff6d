// The disk's directories, and what it leaves unread.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lazyContents } from "../../bios/contents.ts";
import { DISK_BYTES, DISK_FILES, Disk, FOLDER, folderOf } from "../../bios/disk.ts";
import { entriesOf, entryNamed } from "../../bios/paths.ts";
import { folderDisk } from "../../src/cli/folder-disk.ts";
import { printed } from "../compiler/support.js";
import { bytes, scratchFolder } from "../support/machine.js";

test("a program reads only what it opens, and that once", () => {
  const read = [];
  const lazy = (path) => [path, lazyContents(2, () => read.push(path) && bytes("ok"))];
  const disk = new Disk(["FONT.DAT", "OLD.BMP", "GONE.BMP", "ANEW.DAT", "PICS/A.BMP", "PICS/B.BMP"].map(lazy));
  const body = `struct ffblk found; struct stat facts; FILE *f; int i;
    for (i = findfirst("PICS\\\\*.*", &found, 0); !i; i = findnext(&found)) printf("%ld", found.ff_fsize);
    stat("OLD.BMP", &facts); printf("%ld", facts.st_size);
    printf("%d", access("OLD.BMP", 0));
    rename("OLD.BMP", "NEW.BMP"); rename("PICS", "ART"); remove("GONE.BMP"); fclose(fopen("ANEW.DAT", "w"));
    for (i = 0; i < 2; i++) { f = fopen("FONT.DAT", "rb"); fseek(f, (long) i, 0); putchar(fgetc(f)); fclose(f); }`;
  expect(printed(body, "#include <dir.h>\n#include <sys/stat.h>\n", { disk })).toBe("2220ok");
  expect(read).toEqual(["FONT.DAT"]);
  expect([disk.read("NEW.BMP"), disk.read("ART/B.BMP")]).toEqual([bytes("ok"), bytes("ok")]);
});

test("a file of the host's is read when it is opened, and named if it has changed or gone by then", () => {
  const folder = scratchFolder();
  for (const name of ["A", "B", "C"]) writeFileSync(join(folder, name), "old");
  const disk = folderDisk(folder);
  writeFileSync(join(folder, "A"), "new");
  writeFileSync(join(folder, "B"), "longer");
  rmSync(join(folder, "C"));
  expect(disk.read("A")).toEqual(bytes("new"));
  expect(() => disk.read("B")).toThrow(/B: the file has been changed/);
  expect(() => disk.read("C")).toThrow(/C: /);
});

test("the disk holds 256 MB and 8,192 files, and no more", () => {
  const large = new Disk([["BIG", lazyContents(DISK_BYTES - 1)]]);
  expect([DISK_BYTES >> 20, large.write("A", bytes("xx")), large.write("A", bytes("x"))]).toEqual([256, false, true]);
  const many = new Disk(Array.from({ length: DISK_FILES - 1 }, (_, n) => [`picture ${n}.bmp`, FOLDER]));
  expect([many.write("A", FOLDER), many.write("B", FOLDER), many.files.size]).toEqual([true, false, 8192]);
  expect(new Set(entriesOf(many, "").map(({ shortName }) => shortName)).size).toBe(8192);
});

test("a file that has a short name for its own name takes it", () => {
  const disk = new Disk([["report one.txt", FOLDER]]);
  expect(disk.shortNameOf("report one.txt")).toBe("REPORT~1.TXT");
  disk.mount("REPORT~1.TXT", FOLDER);
  expect(entryNamed(disk, "", "report~1.txt").path).toBe("REPORT~1.TXT");
  expect(disk.shortNameOf("report one.txt")).toBe("REPORT~2.TXT");
});

test("whatever comes and goes, the directories match the paths, and no short name moves", () => {
  const name = fc.constantFrom("homework1", "homework2", "home work", "A");
  const path = fc
    .tuple(fc.array(name, { maxLength: 2 }), fc.constantFrom("report 1.txt", "report 2.txt", "reporting.txt", ""))
    .map(([folders, file]) => [...folders, file].join("/"))
    .filter(Boolean);
  const step = fc.tuple(fc.constantFrom("mount", "write"), path, fc.boolean());
  const entriesUnder = (disk, folder) =>
    entriesOf(disk, folder).flatMap((entry) => [entry, ...(entry.isFolder ? entriesUnder(disk, entry.path) : [])]);
  const namesOn = (disk) => new Map(entriesUnder(disk, "").map((entry) => [entry.path, entry.shortName]));
  const withFolders = (each) => (each === "" ? [] : [each, ...withFolders(folderOf(each))]);
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const disk = new Disk();
    for (const [method, changed, isAdded] of steps) {
      const before = namesOn(disk);
      disk[method](changed, isAdded ? FOLDER : undefined);
      const after = namesOn(disk);
      expect(new Set(after.keys())).toEqual(new Set([...disk.files.keys()].flatMap(withFolders)));
      expect([...after].filter(([each, short]) => (before.get(each) ?? short) !== short)).toEqual([]);
    }
    expect(namesOn(new Disk(disk.files, disk.shortNames()))).toEqual(namesOn(disk));
  });
  fc.assert(property, { seed: 18, numRuns: 100 });
});

test("a search finds what its folder holds at each step", () => {
  const disk = new Disk(["A", "B", "C", "D"].map((name) => [name, FOLDER]));
  const body = `struct ffblk one, two; int i;
    for (i = findfirst("*.*", &one, 0); !i; i = findnext(&one)) {
      printf("%s", one.ff_name);
      if (one.ff_name[0] == 'A') remove("B");
      if (one.ff_name[0] == 'C') { fclose(fopen("E", "w")); findfirst("*.*", &two, 0); printf("(%s)", two.ff_name); }
    }`;
  expect(printed(body, "", { disk })).toBe("AC(A)DE");
});

test("fread takes a binary file in blocks, and meets its end as it does byte by byte", () => {
  const disk = new Disk([["A", bytes("ab\r\n\x1ac")]]);
  const body = `char b[9]; FILE *f = fopen("A", "r+b"); int n;
    n = fread(b, 1, 6, f); printf("%d%d ", n, feof(f) != 0);
    n = fread(b, 1, 1, f); printf("%d%d ", n, feof(f) != 0);
    fseek(f, 0L, 0); putc('X', f); fseek(f, 0L, 0); ungetc(getc(f), f);
    n = fread(b, 1, 2, f); printf("%d%.2s ", n, b);
    fseek(f, 9L, 0); n = fread(b, 1, 2, f); printf("%d%ld", n, ftell(f));`;
  expect(printed(body, "", { disk })).toBe("60 01 2Xb 09");
});
