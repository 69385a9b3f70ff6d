// Folders and names, on the disk in memory and on a folder of the host's.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DISK_FILES, Disk } from "../../bios/disk.ts";
import { dosName, isDiskPath, upperCase } from "../../bios/dos-names.ts";
import { entriesOf, entryNamed } from "../../bios/paths.ts";
import { matches } from "../../bios/wildcards.ts";
import { folderDisk } from "../../src/cli/folder-disk.ts";
import { printed } from "../compiler/support.js";
import { bytes, scratchFolder } from "../support/machine.js";

const HELPERS = `void show(char *name) { FILE *f = fopen(name, "r"); putchar(f ? getc(f) : '-'); if (f) fclose(f); }
void make(char *name) { FILE *f = fopen(name, "w"); if (f) { putc('n', f); fclose(f); } else putchar('!'); }`;

function diskOf(files) {
  return new Disk(Object.entries(files).map(([path, text]) => [path, bytes(text)]));
}

function runOn(disk, body) {
  return printed(body, HELPERS, { disk });
}

function pathsOf(disk) {
  return disk.list().map(([path]) => path);
}

describe("names", () => {
  test("a long or Chinese name is found as it is, and in its DOS forms", () => {
    const disk = diskOf({
      "highscores.txt": "h",
      "My Notes.text": "m",
      "学生成绩表.txt": "s",
      "Saved games/乗.dat": "g",
    });
    const names = ["HighScores.TXT", "highscor.txt", "HIGHSC~1.TXT", "my notes.text", "MYNOTE~1.TEX", "学生成绩表.txt"];
    const more = ["学生成绩.TXT", "saved games\\\\乗.dat", "SAVEDG~1/乗.DAT", "high.txt"];
    expect(runOn(disk, [...names, ...more].map((name) => `show("${name}");`).join(""))).toBe("hhhmmssgg-");
  });

  test("a new file gets its DOS name, and one that exists keeps its own", () => {
    const disk = diskOf({ "highscores.txt": "h" });
    expect(runOn(disk, 'make("highscor.txt"); make("longfilename.text"); make("成绩.txt"); make("a,b");')).toBe("!");
    expect(pathsOf(disk)).toEqual(["LONGFILE.TEX", "highscores.txt", "成绩.TXT"]);
  });

  test("every name that a search gives opens its own file", () => {
    const disk = diskOf({ "HIGHSCOR.TXT": "a", "highscores.txt": "b", "highscores2.txt": "c", "成绩.txt": "d" });
    const body = `struct ffblk b; int n; for (n = findfirst("*.txt", &b, 0); !n; n = findnext(&b)) show(b.ff_name);`;
    expect(runOn(disk, body)).toBe("abcd");
  });

  test("in any folder, each entry has a DOS name of its own that leads back to it", () => {
    const name = fc.string({ unit: fc.constantFrom(..."aAb~1. +成"), minLength: 1, maxLength: 12 }).filter(isDiskPath);
    const holds = (names) => {
      const disk = new Disk(names.map((each) => [each, bytes("")]));
      for (const { path, shortName } of entriesOf(disk, "")) {
        expect(dosName(shortName)).toBe(shortName);
        expect([entryNamed(disk, "", shortName).path, entryNamed(disk, "", path).path]).toEqual([path, path]);
      }
    };
    fc.assert(fc.property(fc.uniqueArray(name, { selector: upperCase }), holds), { seed: 12, numRuns: 200 });
  });

  test("wildcards", () => {
    const patterns = ["*.*", "r*.t?t", "ranklist.txt", "*", "rank????.*", "rank?.*", "ranklist.txt.bak"];
    expect(patterns.map((each) => matches(each, "RANKLIST.TXT"))).toEqual([
      true,
      true,
      true,
      false,
      true,
      false,
      false,
    ]);
  });
});

describe("folders", () => {
  test("a path whose folder does not exist leads to the current one", () => {
    const disk = diskOf({ "GAME/A.DAT": "g", "A.DAT": "r" });
    disk.folder = "GAME/";
    const body = String.raw`show("c:\\tc\\bin\\a.dat"); show("d:\\a.dat"); show("\\a.dat"); show("..\\..\\a.dat");
      make("e:\\mine\\b.dat");`;
    expect(runOn(disk, body)).toBe("ggrr");
    expect(pathsOf(disk)).toContain("GAME/B.DAT");
  });

  test("a folder outlives its last file, and moves with all that it holds", () => {
    const disk = diskOf({ "ONE/A": "a", "TWO/in/B": "b" });
    const body = `unlink("one/a"); printf("%d ", rename("two", "two/in/x")); printf("%d", rename("two", "one/new"));`;
    expect(runOn(disk, body)).toBe("-1 0");
    expect(pathsOf(disk)).toEqual(["ONE/", "ONE/NEW/in/B"]);
  });

  test("the files and folders that a run has looked at are enough to replay it", () => {
    const body = `struct ffblk b; printf("%d %d %d ", chdir("empty"), mkdir("../full"), rmdir("../full"));
      findfirst("/*.dat", &b, 0); printf("%s %ld", b.ff_name, b.ff_fsize);`;
    const disk = diskOf({ "EMPTY/": "", "FULL/deep/A": "a", "scores.dat": "abc", "UNSEEN.TXT": "u" });
    const seen = new Disk();
    disk.observer.reading = (path, contents) => seen.mount(path, contents);
    expect([runOn(disk, body), runOn(seen, body)]).toEqual(new Array(2).fill("0 -1 -1 SCORES.DAT 3"));
    expect(pathsOf(seen)).not.toContain("UNSEEN.TXT");
  });
});

describe("a folder of the host's", () => {
  const treeOf = (folder) => readdirSync(folder, { recursive: true }).sort();

  test("gives its subfolders and long names, and takes the program's changes", () => {
    const folder = scratchFolder();
    for (const name of ["data", "old"]) mkdirSync(join(folder, name));
    writeFileSync(join(folder, "data", "level one.txt"), "1");
    writeFileSync(join(folder, "highscores.txt"), "h");
    const body = `show("DATA/level one.txt"); show("highscores.txt"); make("highscores.txt"); make("data/new.dat");
      mkdir("saves"); make("saves/one"); rename("saves", "kept"); rmdir("old");`;
    expect(runOn(folderDisk(folder), body)).toBe("1h");
    expect(treeOf(folder)).toEqual([
      "KEPT",
      "KEPT/ONE",
      "data",
      "data/NEW.DAT",
      "data/level one.txt",
      "highscores.txt",
    ]);
    expect(readFileSync(join(folder, "highscores.txt"), "latin1")).toBe("n");
  });

  test("changes nothing outside itself, through .. or a link", () => {
    const top = scratchFolder();
    const folder = join(top, "disk");
    const outside = join(top, "outside");
    for (const each of [folder, outside]) mkdirSync(each);
    writeFileSync(join(outside, "KEEP"), "k");
    symlinkSync(outside, join(folder, "LINK"));
    symlinkSync(join(outside, "KEEP"), join(folder, "FILE"));
    runOn(folderDisk(folder), 'make("../outside/keep"); make("../up"); make("link/keep"); make("file");');
    expect(() => runOn(folderDisk(folder), 'mkdir("link"); make("link/new");')).toThrow("LINK");
    expect([readdirSync(top), treeOf(outside)]).toEqual([["disk", "outside"], ["KEEP"]]);
    expect(readFileSync(join(outside, "KEEP"), "latin1")).toBe("k");
  });

  test("names a subfolder that is too large, and serves the rest", () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "many"));
    for (let n = 0; n < DISK_FILES; n++) writeFileSync(join(folder, "many", String(n)), "");
    writeFileSync(join(folder, "a.txt"), "a");
    const warning = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => warning.mockRestore());
    expect(pathsOf(folderDisk(folder))).toEqual(["A.TXT"]);
    expect(warning.mock.calls).toEqual([[expect.stringContaining("many is left off the disk")]]);
  });
});
