// What the page's disk decides without a database: short names, what to migrate, and what to read for the editor.
import { expect, test } from "vitest";
import { lazyContents } from "../../bios/contents.ts";
import { deletionsOn, toBin } from "../../src/page/projects/bin.ts";
import { restored } from "../../src/page/projects/edits.ts";
import { filesToEdit } from "../../src/page/projects/reading.ts";
import { withChanges } from "../../src/page/storage/files.ts";
import { planMigration } from "../../src/page/storage/migration.ts";
import { nameChanges } from "../../src/page/storage/short-names.ts";
import { heapOf } from "../support/command.js";

function changed(state, changes) {
  const before = new Map([...changes.keys()].map((path) => [path, state.files.get(path)]));
  const files = withChanges(state.files, changes);
  return { files, shortNames: withChanges(state.shortNames, nameChanges({ ...state, files }, before)) };
}

test("short names last through a deletion, the bin and the renaming of a project", () => {
  const reports = heapOf({ "A/my reports/report 1.txt": "1", "A/my reports/report 2.txt": "2", "A/my report/": "" });
  let state = changed({ files: new Map(), shortNames: new Map() }, reports);
  state = changed(state, toBin(state.files, ["A/my reports/report 1.txt"]));
  state = changed(state, new Map([["A/my report/", undefined]]));
  const second = state.files.get("A/my reports/report 2.txt");
  const renaming = new Map().set("A/my reports/report 2.txt", undefined).set("B/my reports/report 2.txt", second);
  state = changed(state, renaming);
  expect([...state.shortNames].filter(([path]) => !path.startsWith("RECYCLED")).sort()).toEqual([
    ["B/my reports/", "MYREPO~2"],
    ["B/my reports/report 2.txt", "REPORT~2.TXT"],
  ]);
});

test("a file that comes back from the bin does not take the short name that another has by then", () => {
  let state = changed({ files: new Map(), shortNames: new Map() }, heapOf({ "report 1.txt": "1" }));
  state = changed(state, toBin(state.files, ["report 1.txt"]));
  state = changed(state, heapOf({ "report 2.txt": "2" }));
  state = changed(state, restored(state.files, deletionsOn(state.files)[0]).changes);
  expect(Object.fromEntries(state.shortNames)).toEqual({
    "report 2.txt": "REPORT~1.TXT",
    "report 1.txt": "REPORT~2.TXT",
  });
});

test("an older tab's saves are taken once, and replace nothing that has been changed since", async () => {
  let files = new Map();
  let migrated = new Map();
  const take = async (old) => {
    const plan = await planMigration(heapOf(old), files, migrated);
    files = withChanges(files, plan.changes);
    migrated = plan.migrated;
    return Object.fromEntries([...files].map(([path, bytes]) => [path, String(Buffer.from(bytes))]));
  };
  const first = { "A.C": "a", "B.C": "b", "C.C": "c", "D.C": "d" };
  expect(await take(first)).toEqual(first);
  // The note of what was taken is lost if the page is closed just before it is written.
  migrated = new Map();
  expect(await take(first)).toEqual(first);
  files = withChanges(files, new Map([...heapOf({ "A.C": "new a", "B.C": "new b" }), ["D.C", undefined]]));
  await take({ ...first, "B.C": "old b", "C.C": "old c" });
  expect(await take({ ...first, "B.C": "older b", "C.C": "old c" })).toEqual({
    "A.C": "new a",
    "B.C": "new b",
    "B.001": "older b",
    "C.C": "old c",
  });
});

test("the editor reads source and a few notes, and no data", () => {
  const read = ["A/MAIN.C", "A/X.H", "A/PROJECT.JSON", "A/READ.TXT", "B/B.PRJ", "ASSIGNMENTS/week1.zip"];
  const unread = ["A/TITLE.BMP", "A/OLD.ZIP", "A/HZK16", "B/1.TXT", "B/2.TXT", "B/3.TXT"];
  const disk = new Map([...read, ...unread].map((path) => [path, Object.assign(lazyContents(90_000), { path })]));
  expect(filesToEdit(disk).map(({ path }) => path)).toEqual(read);
});
