// What the commands leave in the user's folders.
import fs, { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename, join, resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { inScratch } from "../support/command.js";

const FILES = {
  "text.c": 'main() { printf("7"); getch(); return 0; }',
  "other.c": 'main() { printf("8"); getch(); return 0; }',
  "graphics.c": 'main() { int d = 0, m; initgraph(&d, &m, ""); getch(); }',
  "broken.c": "main() { oops }",
  "shots.json": '{ "shots": [10, 20] }',
  "scene.json": '{ "calls": [] }',
};

/** Has Node's file functions fail as Windows makes them, for the paths that `isRefused` picks. */
function refuse(methods, code, isRefused) {
  const spies = methods.map((method) => {
    const real = fs[method];
    return vi.spyOn(fs, method).mockImplementation((...args) => {
      const paths = method === "renameSync" ? args : [args[0]];
      if (paths.some((path) => isRefused(String(path)))) throw Object.assign(new Error(code), { code });
      return real(...args);
    });
  });
  syncBuiltinESMExports();
  const allow = () => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(allow);
  return allow;
}

function openInExcel(name) {
  return refuse(
    ["rmSync", "renameSync", "writeFileSync", "appendFileSync"],
    "EBUSY",
    (path) => basename(path) === name,
  );
}

test("a run leaves nothing of the one before, and all else alone", async () => {
  const { turbo, list } = inScratch({ ...FILES, "out/30.png": "mine", "out/notes.txt": "mine" });
  await turbo("run", "text.c", "--tape", "shots.json", "--out", "out");
  expect(list("out")).toEqual(expect.arrayContaining(["10.txt", "20.png", "screen.txt"]));
  await turbo("run", "graphics.c", "--out", "out");
  expect(list("out")).toEqual(["30.png", "notes.txt", "picture.png", "result.json", "screen.png", "stdout.txt"]);
  await turbo("draw", "scene.json", "--out", "out");
  expect(list("out")).toEqual(["30.png", "notes.txt", "result.json", "screen.png"]);
});

test.each([
  [
    ["run", "text.c", "--gif", "out/a.gif"],
    ["run", "broken.c", "--gif", "out/a.gif"],
  ],
  [
    ["run", "text.c"],
    ["run", "text.c", "--tape", "none.json"],
  ],
  [
    ["draw", "scene.json"],
    ["draw", "text.c"],
  ],
  [
    ["compare", "text.c", "other.c"],
    ["compare", "text.c", "text.c"],
  ],
  [
    ["compare", "text.c", "other.c"],
    ["compare", "text.c", "broken.c"],
  ],
])("the results of %j are gone after %j", async (first, second) => {
  const { turbo, list } = inScratch(FILES);
  await turbo(...first, "--out", "out");
  expect(list("out")).not.toEqual([]);
  await turbo(...second, "--out", "out");
  expect(list("out")).toEqual([]);
});

test("another command's results, and an animation of another name, stay", async () => {
  const { turbo, list } = inScratch(FILES);
  await turbo("compare", "text.c", "other.c", "--out", "out");
  await turbo("run", "text.c", "--gif", "out/a.gif", "--out", "out");
  await turbo("run", "broken.c", "--gif", "out/b.gif", "--out", "out");
  expect(list("out")).toEqual(["a.gif", "a.png", "b.png", "difference.png"]);
});

test("a file that the user made or changed is neither removed nor written over", async () => {
  const { turbo, read, cwd } = inScratch({ ...FILES, "result.json": "mine" });
  const { stderr } = await turbo("run", "text.c");
  expect([String(read("result-kept-1.json")), stderr]).toEqual(["mine", expect.stringContaining("result-kept-1.json")]);
  writeFileSync(join(cwd, "screen.txt"), "edited");
  await turbo("run", "broken.c");
  expect(String(read("screen.txt"))).toBe("edited");
});

test("one run's output can be the next one's input", async () => {
  const { turbo, read, list } = inScratch({ ...FILES, "twice.c": 'main() { printf("%d", 2 * (getch() - 48)); }' });
  await turbo("run", "text.c");
  await turbo("run", "twice.c", "--input", "stdout.txt");
  expect([String(read("stdout.txt")), list(".").filter((name) => name.includes("kept"))]).toEqual(["14", []]);
});

test("a list of version 1 is followed, but never out of its folder", async () => {
  const stored = readFileSync("test/fixtures/results-v1.jsonl", "utf8");
  const hostile = stored.replace("stdout.txt", "../stdout.txt");
  const outputs = { "stdout.txt": "7", "out/stdout.txt": "7", "out/.turbo-vga-results": `${stored}${hostile}{` };
  const { turbo, list } = inScratch({ ...FILES, ...outputs });
  await turbo("run", "broken.c", "--out", "out");
  expect([list("out"), list(".").includes("stdout.txt")]).toEqual([[], true]);
});

test("a result that Excel has open gets another name, and both go once it is closed", async () => {
  const { turbo, read, list } = inScratch(FILES);
  await turbo("run", "text.c", "--out", "out");
  const close = openInExcel("stdout.txt");
  const { status, stderr } = await turbo("run", "other.c", "--out", "out");
  expect([status, String(read("out/stdout-new-1.txt"))]).toEqual([0, "8"]);
  expect(stderr).toContain(`the result is in ${join("out", "stdout-new-1.txt")}`);
  close();
  await turbo("run", "broken.c", "--out", "out");
  expect(list("out")).toEqual([]);
});

test("so does a file of the program's own, with --disk", async () => {
  const source = 'main() { void *f = fopen("score.csv", "a"); fputs("b", f); fflush(f); fputs("c", f); fclose(f); }';
  const { turbo, read } = inScratch({ "save.c": source, "disk/SCORE.CSV": "a" });
  openInExcel("SCORE.CSV");
  const { status, stderr } = await turbo("run", "save.c", "--disk", "disk");
  expect([status, stderr]).toEqual([0, expect.stringContaining("SCORE-new-1.CSV")]);
  expect(["SCORE.CSV", "SCORE-new-1.CSV"].map((name) => String(read(`disk/${name}`)))).toEqual(["a", "abc"]);
});

test("a drive's root, which Windows refuses to make, takes every kind of output", async () => {
  const { turbo, list, cwd } = inScratch(FILES);
  mkdirSync(join(cwd, "root"));
  refuse(["mkdirSync"], "EPERM", (path) => basename(resolve(path)) === "root");
  const places = ["--out", "root", "--disk", "root", "--gif", "root/a.gif", "--trace", "root/a.jsonl"];
  expect((await turbo("run", "text.c", ...places)).status).toBe(0);
  expect(list("root")).toEqual(expect.arrayContaining(["a.gif", "a.jsonl", "result.json"]));
});

test("a folder that cannot be written to is found before the work", async () => {
  const { turbo } = inScratch(FILES);
  refuse(["writeFileSync"], "EPERM", (path) => path.startsWith("out"));
  const { status, stderr } = await turbo("run", "broken.c", "--out", "out");
  expect([status, stderr]).toEqual([1, "turbo-vga: out: this folder cannot be written to (EPERM)\n"]);
});
