import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

/** From the top down. A file imports from its own folder and from lower rows. */
const LAYERS = [
  ["src/page", "src/cli"],
  ["src/worker"],
  ["src/inspect"],
  ["src/games", "src/traced", "src/shell", "src/compiler"],
  ["src/turboc"],
  ["bios"],
  ["fonts"],
];

const folderOf = (path) => LAYERS.flat().find((folder) => path.startsWith(`${folder}/`));
const rowOf = (path) => LAYERS.findIndex((row) => row.includes(folderOf(path)));
const slashed = (path) => path.replaceAll(sep, "/");

const imports = ["src", "bios", "fonts"]
  .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => slashed(join(top, name))))
  .filter((path) => /\.tsx?$/.test(path) && !path.startsWith("src/build/"))
  .flatMap((from) =>
    [...readFileSync(from, "utf8").matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g)].map(([, to]) => ({
      from,
      to: slashed(join(dirname(from), to)),
    })),
  );

test("imports point down the layers only", () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ from, to }) => rowOf(from) < 0 || rowOf(to) < rowOf(from))).toEqual([]);
  expect(
    imports.filter(({ from, to }) => rowOf(from) === 1 && rowOf(to) === 1 && folderOf(from) !== folderOf(to)),
  ).toEqual([]);
});

test("a game imports nothing but the library's headers", () => {
  const outward = imports.filter(({ from, to }) => /^src\/games\/tetris/.test(from) && !to.startsWith("src/games/"));
  expect(
    outward.filter(({ to }) => !/^src\/turboc\/(graphics|conio|dos|bios|stdio|stdlib|time)\.ts$/.test(to)),
  ).toEqual([]);
});
