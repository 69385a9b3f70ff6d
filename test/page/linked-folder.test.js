// A project that is linked to a folder on the user's computer.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { apply, deletedProject, newProject, renamedProject, storing } from "../../src/page/projects/edits.ts";
import { workspaceOf } from "../../src/page/projects/workspace.ts";
import { FakeBrowser, FakeFolder, linked } from "../support/fake-folder.js";
import { bytes } from "../support/machine.js";

const MAIN = '#include "a.h"\r\nmain() { /* \xd1\xa7\xd0\xa3 */ }\n\x1a';
const FILES = { "main.c": MAIN, "a.h": "int a;", "b.h": "int b;", "data/score.dat": "1" };
const QUIET = { conflicts: [], vanished: [], held: [], unsent: [], failures: [] };
const failWith = (name, failing, where) => (action, path) => {
  if (action === failing && path === where) throw new DOMException("", name);
};
const workspace = (tab, project = "P") => workspaceOf(tab.disk.state.files, project);

describe("opening", () => {
  const OTHERS = { ".git/HEAD": "ref", "DISK_C/TC/TC.EXE": "MZ", "DISK_C/GAME/MAIN.OBJ": "obj", "report.doc": "doc" };
  const REPOSITORY = { ...OTHERS, "DISK_C/GAME/main.c.txt": MAIN, "DISK_C/GAME/aux.h": "", "DISK_C/GAME/SAVE/": "" };

  test("takes what a drop takes, writes nothing, and never reads the rest", async () => {
    const { folder, tab } = await linked(REPOSITORY);
    expect(await tab.look()).toMatchObject({ ...QUIET, prefix: "DISK_C/GAME/" });
    expect(tab.texts()).toEqual({ "main.c": MAIN, "_aux.h": "", "SAVE/": "" });
    expect(folder.changesMade).toEqual([]);
    expect(folder.log.filter((line) => /git|EXE|OBJ|doc/.test(line))).toEqual([]);
  });

  test("an edit goes to the file that it came from, and a new file beside it", async () => {
    const { folder, tab } = await linked(REPOSITORY);
    tab.edit("main.c", `${MAIN}x`);
    tab.edit("_aux.h", "y");
    tab.edit("SAVE/new.txt", "z");
    await tab.links.send("P");
    const game = { "DISK_C/GAME/main.c.txt": `${MAIN}x`, "DISK_C/GAME/aux.h": "y", "DISK_C/GAME/SAVE/new.txt": "z" };
    expect(folder.texts).toEqual({ ...OTHERS, ...game });
    expect(await tab.look()).toMatchObject(QUIET);
  });

  test("a later look reads only what has changed, after a reload too", async () => {
    const { folder, browser } = await linked(FILES);
    folder.log.length = 0;
    folder.save("a.h", "int c;");
    const tab = browser.openTab();
    await tab.look();
    await tab.look();
    expect(folder.log.filter((line) => line.startsWith("read"))).toEqual(["read a.h"]);
    expect(tab.texts()["a.h"]).toBe("int c;");
  });

  test("a folder that is linked already is known", async () => {
    const { folder, tab } = await linked(FILES);
    expect(await tab.links.projectAt(folder.handle)).toBe("P");
    expect(await tab.links.projectAt(new FakeFolder(FILES).handle)).toBeUndefined();
  });
});

describe("a change outside", () => {
  test("shows here: new, changed, renamed and deleted, but not what a compiler leaves", async () => {
    const { folder, tab } = await linked(FILES);
    folder.save("c.h", "int c;");
    folder.save("main.c", "main() {}");
    folder.rename("a.h", "inc/a.h");
    folder.files.delete("b.h");
    for (const path of ["MAIN.EXE", "main.c.crswap", ".vscode/x.json", "notes.doc", "empty/"]) folder.save(path, "x");
    expect(await tab.look()).toMatchObject(QUIET);
    const kept = { "main.c": "main() {}", "inc/a.h": "int a;", "c.h": "int c;", "data/score.dat": "1" };
    expect(tab.texts()).toEqual({ ...kept, "empty/": "" });
    expect(tab.arrivals[0].renamed).toEqual(new Map([["a.h", "inc/a.h"]]));
    expect(tab.texts("RECYCLED/")).toEqual({ "1/P/b.h": "int b;" });

    folder.folders.delete("empty/");
    folder.save("main.c", 'main() { fopen("notes.doc", "r"); }');
    await tab.look();
    expect(Object.keys(tab.texts()).sort()).toEqual([...Object.keys(kept), "notes.doc"].sort());
    expect(folder.changesMade).toEqual([]);
  });

  test("is seen even if it keeps a young file's size and time", async () => {
    const { folder, tab } = await linked(FILES);
    const now = Date.now();
    for (const text of ["int x;", "int y;"]) {
      folder.save("a.h", text, now);
      await tab.look();
      expect(tab.texts()["a.h"]).toBe(text);
    }
  });

  test("an editor that saves by deleting first deletes nothing here", async () => {
    const { folder, tab } = await linked(FILES);
    folder.files.delete("a.h");
    tab.onPause = () => folder.save("a.h", "saved");
    await tab.look();
    expect(tab.texts()["a.h"]).toBe("saved");
  });

  test("two names that differ only in case stay two files", async () => {
    const { folder, tab } = await linked(FILES);
    folder.save("A.H", "other");
    expect(await tab.look()).toMatchObject(QUIET);
    expect(tab.texts()).toEqual({ ...FILES, "A~1.H": "other" });
  });

  test("keeps the project's list of sources in step", async () => {
    const files = { "main.c": "main() { f(); }", "f.c": "f() {}" };
    const { folder, tab } = await linked(files, { options: { sources: ["main.c", "f.c"] } });
    folder.rename("f.c", "first.c");
    folder.save("g.c", "g() {}");
    await tab.look();
    expect(workspace(tab).stored.sources).toEqual(["main.c", "first.c", "g.c"]);
  });

  test("that cannot be read is said, and is not taken for a deletion", async () => {
    const { folder, tab } = await linked(FILES);
    folder.save("a.h", "locked");
    folder.before = failWith("NotReadableError", "read", "a.h");
    const { failures } = await tab.look();
    expect(failures[0][0]).toBe("a.h could not be read from the folder: another program is using it.");
    expect(tab.texts()).toEqual(FILES);
  });
});

describe("a change on both sides", () => {
  async function inConflict() {
    const opened = await linked(FILES);
    opened.tab.edit("a.h", "mine");
    opened.folder.save("a.h", "theirs");
    await opened.tab.links.send("P");
    expect((await opened.tab.look()).conflicts).toEqual(["a.h"]);
    expect([opened.tab.texts()["a.h"], opened.folder.texts["a.h"]]).toEqual(["mine", "theirs"]);
    return opened;
  }

  test.each([
    ["project", "mine", "theirs"],
    ["folder", "theirs", "mine"],
  ])("waits until the user picks the %s, and bins the other", async (winner, kept, binned) => {
    const { folder, tab } = await inConflict();
    await tab.links.answer("P", { names: ["a.h"], winner });
    expect(tab.status()).toMatchObject(QUIET);
    expect([tab.texts()["a.h"], folder.texts["a.h"]]).toEqual([kept, kept]);
    expect(tab.texts("RECYCLED/")).toEqual({ "1/P/a.h": binned });
  });

  test("the folder's version stays while the bin cannot be stored", async () => {
    const { folder, tab } = await inConflict();
    tab.disk.settled = Promise.resolve(false);
    await tab.links.answer("P", { names: ["a.h"], winner: "project" });
    expect(folder.texts["a.h"]).toBe("theirs");
  });

  test("an editor that saves over a version from here loses nothing", async () => {
    const { folder, tab } = await linked(FILES);
    tab.edit("a.h", "mine");
    await tab.look();
    folder.save("a.h", "from a stale window");
    await tab.look();
    expect(tab.texts("RECYCLED/")).toEqual({ "1/P/a.h": "mine" });
  });

  test("a new file does not overwrite one that was left out", async () => {
    const { folder, tab } = await linked({ ...FILES, "marks.doc": "theirs" });
    tab.edit("MARKS.DOC", "mine");
    expect((await tab.look()).conflicts).toEqual(["MARKS.DOC"]);
    expect(folder.changesMade).toEqual([]);
  });
});

describe("writing", () => {
  test("waits for the user's word even where the browser would allow it, through a reload", async () => {
    const { folder, browser, tab } = await linked(FILES, { allows: false });
    tab.edit("a.h", "typed");
    tab.edit("b.h");
    expect(await tab.look()).toMatchObject({ ...QUIET, access: "read", unsent: ["a.h", "b.h"] });
    expect(folder.changesMade).toEqual([]);
    await browser.openTab().links.allow("P", { writesEdits: true });
    expect(folder.texts).toEqual({ "main.c": MAIN, "a.h": "typed", "data/score.dat": "1" });
  });

  test("what a program writes or removes is held until the user agrees, and its source always is", async () => {
    const { folder, tab } = await linked(FILES);
    tab.programWrites("data/score.dat", "2");
    expect((await tab.look()).held).toEqual(["data/score.dat"]);
    expect(folder.changesMade).toEqual([]);
    await tab.links.answer("P", { names: ["data/score.dat"], winner: "project" });
    expect(folder.texts["data/score.dat"]).toBe("2");
    tab.programWrites("data/score.dat", "3");
    expect((await tab.look()).held).toEqual(["data/score.dat"]);
    await tab.links.allow("P", { writesProgramFiles: true });
    expect(folder.texts["data/score.dat"]).toBe("3");

    tab.programWrites("a.001", "another tab's");
    expect((await tab.look()).held).toEqual(["a.001"]);
    tab.programWrites("a.001");

    tab.programWrites("a.h");
    tab.programWrites("data/score.dat");
    const { held } = await tab.look();
    expect(held).toEqual(["a.h", "data/score.dat"]);
    await tab.links.answer("P", { names: held, winner: "folder" });
    expect([tab.texts(), folder.texts]).toEqual(Array(2).fill({ ...FILES, "data/score.dat": "3" }));
  });

  test("a tab without the focus does not blame a program for what another tab is typing", async () => {
    const { tab } = await linked(FILES);
    tab.hasFocus = false;
    tab.programWrites("a.h", "typed elsewhere");
    expect(await tab.look()).toMatchObject(QUIET);
  });

  test("the page's own files, and any under .git, stay here", async () => {
    const { folder, tab } = await linked(FILES);
    apply(tab.disk, storing(workspace(tab), { model: "huge" }));
    tab.edit("PROGRESS.JSON", "{}");
    tab.edit(".git/config", "x");
    expect(await tab.look()).toMatchObject(QUIET);
    expect(folder.changesMade).toEqual([]);
  });

  test("the folder's PROJECT.JSON keeps its bytes until an option is changed", async () => {
    const { folder, tab } = await linked({ ...FILES, "PROJECT.JSON": '{"model":"large"}' });
    expect(await tab.look()).toMatchObject(QUIET);
    expect(folder.changesMade).toEqual([]);
    apply(tab.disk, storing(workspace(tab), { model: "huge" }));
    await tab.look();
    expect(JSON.parse(folder.texts["PROJECT.JSON"]).model).toBe("huge");
  });

  test("a failure is said and retried, and leaves neither an empty file nor half a rename", async () => {
    const { folder, tab } = await linked(FILES);
    folder.before = failWith("QuotaExceededError", "write", "c.h");
    tab.edit("c.h", "int a;");
    tab.edit("a.h");
    const { failures, unsent } = await tab.look();
    expect(failures.map(([english]) => english)).toEqual([
      "c.h could not be written to the folder: the drive is full.",
    ]);
    expect([unsent, folder.texts]).toEqual([["c.h", "a.h"], FILES]);
    folder.before = () => undefined;
    expect(await tab.look()).toMatchObject(QUIET);
    expect(folder.texts).toEqual(tab.texts());
  });

  test("without permission nothing moves, and all does once it is back", async () => {
    const { folder, browser, tab } = await linked(FILES);
    folder.permissions = { read: "prompt", readwrite: "prompt" };
    tab.edit("a.h", "typed");
    folder.save("b.h", "outside");
    expect((await tab.look()).access).toBe("locked");
    const reloaded = browser.openTab();
    folder.permissions = { read: "granted", readwrite: "denied" };
    expect(await reloaded.look()).toMatchObject({ access: "read", unsent: ["a.h"] });
    folder.permissions.readwrite = "granted";
    await reloaded.look();
    expect([folder.texts, reloaded.texts()]).toEqual(Array(2).fill({ ...FILES, "a.h": "typed", "b.h": "outside" }));
  });

  test("a tab that has not heard of a change yet does not send the old version back", async () => {
    const { folder, browser, tab } = await linked(FILES);
    await tab.links.allow("P", { writesProgramFiles: true });
    const second = browser.openTab();
    await second.look();
    folder.save("data/score.dat", "2");
    folder.save("data/new.dat", "3");
    await tab.look();
    expect(await second.look()).toMatchObject(QUIET);
    expect(folder.changesMade).toEqual([]);
    expect(second.texts()).toEqual(folder.texts);
  });
});

describe("a folder or a project that goes", () => {
  test("a moved folder deletes nothing, and is found again", async () => {
    const { folder, tab } = await linked(FILES);
    folder.isGone = true;
    tab.edit("a.h", "typed");
    expect((await tab.look()).access).toBe("missing");
    const stranger = new FakeFolder({ "main.c": "main() {}" }, "other");
    await expect(tab.links.relocate("P", stranger.handle)).rejects.toThrow("other is not this project's folder");
    const moved = new FakeFolder(FILES);
    await tab.links.relocate("P", moved.handle);
    expect([moved.texts, tab.texts()]).toEqual(Array(2).fill({ ...FILES, "a.h": "typed" }));
  });

  test.each([[Object.keys(FILES)], [["main.c"]], [["a.h", "b.h", "data/score.dat"]]])(
    "the loss of %j is a question",
    async (names) => {
      const { folder, tab } = await linked(FILES);
      for (const name of names) folder.files.delete(name);
      if (names.includes("data/score.dat")) folder.folders.delete("data/");
      expect((await tab.look()).vanished).toEqual(names.toSorted());
      expect(tab.texts()).toEqual(FILES);
      await tab.links.answer("P", { names, winner: "project" });
      expect(folder.texts).toEqual(FILES);
    },
  );

  test("a renamed project keeps its link, with its last edit", async () => {
    const { folder, tab } = await linked(FILES);
    tab.edit("a.h", "typed");
    apply(tab.disk, renamedProject(tab.disk.state.files, workspace(tab), "Q"));
    expect(await tab.look("Q")).toMatchObject(QUIET);
    expect([tab.status("P"), folder.changesMade]).toEqual([undefined, ["write a.h"]]);
  });

  test.each([
    ["in the editor", (tab) => apply(tab.disk, deletedProject(tab.disk.state.files, workspace(tab)))],
    ["under Disk", (tab) => tab.disk.change(deletedProject(tab.disk.state.files, workspace(tab)))],
    [
      "by unlinking",
      (tab) => tab.links.unlink("P").then(() => tab.disk.change(deletedProject(tab.disk.state.files, workspace(tab)))),
    ],
  ])("deleting the project %s leaves the folder alone, and so does a new one of its name", async (_, remove) => {
    const { folder, tab } = await linked(FILES);
    await tab.links.allow("P", { writesProgramFiles: true });
    await remove(tab);
    expect(await tab.look()).toBeUndefined();
    apply(tab.disk, newProject(tab.disk.state.files, "P", new Map([["main.c", bytes("new")]])));
    tab.edit("main.c", "newer");
    expect(await tab.look()).toBeUndefined();
    expect(folder.changesMade).toEqual([]);
  });
});

describe("the stored link", () => {
  function withFixture(changes = {}) {
    const fixture = JSON.parse(readFileSync("test/fixtures/folder-link-v1.json", "utf8"));
    const folder = new FakeFolder({ "src/main.c": "main() {}", "src/a.h": "int a;", "src/save/": "" });
    const browser = new FakeBrowser();
    const maps = ["files", "agreed", "emptyFolders"].map((name) => [name, new Map(Object.entries(fixture[name]))]);
    browser.links.set("P", { ...fixture, ...Object.fromEntries(maps), handle: folder.handle, ...changes });
    browser.stored = new Map([
      ["P/main.c", bytes("main() {}")],
      ["P/a.h", bytes("typed")],
    ]);
    return { folder, tab: browser.openTab() };
  }

  test("of version 1 goes on where it stopped", async () => {
    const { folder, tab } = withFixture();
    expect(await tab.look()).toMatchObject(QUIET);
    expect(folder.log).not.toContain("read src/main.c");
    expect(folder.texts).toEqual({ "src/main.c": "main() {}", "src/a.h": "typed" });
  });

  test("of a later version is left alone", async () => {
    const { folder, tab } = withFixture({ version: 2 });
    expect((await tab.look()).failures[0][0]).toMatch("A later release");
    expect(folder.log).toEqual([]);
  });
});
