// What the editor's commands do to the disk.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lazyContents } from "../../bios/contents.ts";
import { openArchive } from "../../src/archive/open.ts";
import { deletionsOn, emptied, throughBin } from "../../src/page/projects/bin.ts";
import { classifyDrop } from "../../src/page/projects/classify-drop.ts";
import * as edits from "../../src/page/projects/edits.ts";
import { freePath } from "../../src/page/projects/names.ts";
import { projectLink, zipInLink } from "../../src/page/projects/sharing.ts";
import { projectFolders, workspaceOf } from "../../src/page/projects/workspace.ts";
import { withChanges } from "../../src/page/storage/files.ts";
import { heapOf } from "../support/command.js";

const DISK = heapOf({
  "LASTGAME.TXT": "\0",
  "OLD.C": "main(){}",
  "GAME/MAIN.C": "main(){f();}",
  "GAME/PART.C": "f(){}",
  "GAME/PROJECT.JSON": '{"version":1,"sources":["MAIN.C","PART.C"],"model":"large"}',
  "GAME/SAVES/": "",
  "DATA/A.DAT": "1",
});
const game = workspaceOf(DISK, "GAME");
const text = (bytes) => Buffer.from(bytes).toString();

test("a project is a folder with source, or the loose source in the root", () => {
  expect(projectFolders(DISK)).toEqual(["", "GAME"]);
  expect(workspaceOf(DISK, "").tabs).toEqual(["OLD.C"]);
  expect(game.programs).toEqual([{ folder: "GAME/", sources: ["GAME/MAIN.C", "GAME/PART.C"], model: "large" }]);
});

test("a damaged project file is named, and shown so that it can be mended", () => {
  const { problem, tabs } = workspaceOf(withChanges(DISK, heapOf({ "GAME/PROJECT.JSON": '{"model":"vast"}' })), "GAME");
  expect(problem[0]).toMatch(/^PROJECT\.JSON: model must/);
  expect(problem[1]).toBe("PROJECT.JSON：model 必须是 small、medium、compact、large、huge 之一");
  expect(tabs).toContain("GAME/PROJECT.JSON");
});

test("the list of sources follows a file that is made, renamed or deleted", () => {
  const sourcesAfter = (changes) => workspaceOf(withChanges(DISK, changes), "GAME").stored.sources;
  expect(sourcesAfter(edits.newFile(DISK, game, "MORE.C", new Uint8Array()))).toEqual(["MAIN.C", "PART.C", "MORE.C"]);
  expect(sourcesAfter(edits.renamedFile(DISK, game, "GAME/PART.C", "part.c"))).toEqual(["MAIN.C", "part.c"]);
  expect(sourcesAfter(edits.deletedFile(DISK, game, "GAME/PART.C"))).toEqual(["MAIN.C"]);
});

test.each(["", "game", "data", "Recycled", "old.c", "A/B", "A:B", "..", "CON", "x".repeat(65)])(
  "a project cannot be called %j",
  (name) => {
    expect(() => edits.newProject(DISK, name, new Map())).toThrow();
  },
);

test("a deleted project comes back whole, and beside one that has taken its name", () => {
  const without = withChanges(DISK, edits.deletedProject(DISK, game));
  expect(projectFolders(without)).toEqual([""]);
  const [deletion] = deletionsOn(without);
  expect(withChanges(without, edits.restored(without, deletion).changes)).toEqual(DISK);
  const taken = withChanges(without, heapOf({ "GAME/MAIN.C": "new" }));
  const both = withChanges(taken, edits.restored(taken, deletion).changes);
  expect([text(both.get("GAME/MAIN.C")), text(both.get("GAME2/MAIN.C"))]).toEqual(["new", "main(){f();}"]);
});

test("what the Disk panel deletes or replaces comes back, unless the bin cannot keep it", () => {
  const changes = new Map([["GAME/PROJECT.JSON", undefined], ...heapOf({ "DATA/A.DAT": "2", "NEW.DAT": "3" })]);
  const after = withChanges(DISK, throughBin(DISK, changes));
  const [deletion] = deletionsOn(after);
  expect(edits.restored(after, deletion).paths).toEqual(["GAME/PROJECT.JSON", "DATA/A2.DAT"]);
  expect(throughBin(after, emptied(after))).toBeUndefined();
  const imported = throughBin(DISK, heapOf({ "OLD.C": "new", "RECYCLED/1/OLD.C": "older" }));
  expect(text(imported.get("RECYCLED/2/OLD.C"))).toBe("main(){}");
  const large = new Map([["BIG", lazyContents(129 << 20)]]);
  expect(throughBin(large, new Map([["BIG", lazyContents(128 << 20)]]))).toBeUndefined();
  expect(() => edits.restored(withChanges(after, emptied(after)), deletion)).toThrow("no longer in the bin");
});

test("a file comes back into its folder, however that is spelt by now", () => {
  const without = withChanges(DISK, throughBin(DISK, new Map([["DATA/A.DAT", undefined]])));
  const [deletion] = deletionsOn(without);
  expect(edits.restored(withChanges(without, heapOf({ "data/": "" })), deletion).paths).toEqual(["data/A.DAT"]);
  expect(() => edits.restored(withChanges(without, heapOf({ data: "x" })), deletion)).toThrow("the same name");
});

test("a dropped file joins the open project if it is a version of one there, or needs the project", () => {
  const drawing = (...calls) => ["#include <graphics.h>", "main() {", ...calls, "getch();", "}"].join("\n");
  const own = drawing("circle(1, 2, 3);", "bar(1, 2, 3, 4);", "line(1, 2, 3, 4);");
  const project = workspaceOf(heapOf({ "P/m.c": own, "P/board.h": "int n;", "P/blank.c": "" }), "P");
  const classify = (files) => classifyDrop(heapOf(files), project);
  expect(classify({ "M.C": own.replace("circle(1", "circle(9").replaceAll(", ", ",") })).toBe("part");
  expect(classify({ "m.c": '#include "BOARD.H"\nmain(){}' })).toBe("part");
  expect(classify({ "blank.c": "main(){}", "more.c": "f(){}" })).toBe("part");
  expect(classify({ "m.c": drawing("arc(1, 2, 3, 4, 5);") })).toBe("namesake");
  expect(classify({ "m.c": '#include "board.h"\nmain(){}', "board.h": "" })).toBe("namesake");
  expect(classify({ "n.c": own })).toBe("other");
});

test("a name that is taken gets a number, and keeps its own", () => {
  const disk = heapOf({ "LAB1/A.C": "", "20130101/A.C": "", "GAME/A.C": "" });
  const free = ["LAB1", "20130101", "GAME", "GAME/A.C"].map((path) => freePath(disk, path));
  expect(free).toEqual(["LAB1-2", "20130101-2", "GAME2", "GAME/A2.C"]);
});

test("a link holds the project, and one of version 1 still opens", async () => {
  const filesIn = async (link) => (await openArchive(zipInLink(link.slice(link.indexOf("#")).trim()))).files;
  const stored = await filesIn(readFileSync("test/fixtures/project-link-v1.txt", "utf8"));
  expect([...stored.keys()]).toEqual(["GAME/MAIN.C", "GAME/PART.C", "GAME/PROJECT.JSON"]);
  expect(workspaceOf(stored, "GAME").programs).toEqual(game.programs);
  expect(await filesIn(await projectLink(game))).toEqual(stored);
});

test("a project too large for a link is refused with its size", async () => {
  const large = workspaceOf(withChanges(DISK, heapOf({ "GAME/FONT.BIN": readFileSync("fonts/HZK16.BIN") })), "GAME");
  await expect(projectLink(large)).rejects.toThrow(/needs \d+ characters, and a link may have 32000/);
});
