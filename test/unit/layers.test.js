import { expect, test } from "vitest";
import { allImports, breach, importsIn } from "../support/layers.js";

const imports = allImports();

test("imports point down the layers only", () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(breach).map((each) => `${breach(each)}: ${each.from} imports ${each.to}`)).toEqual([]);
});

test.each([
  ["bios/vga.ts", 'import { bar } from "../src/turboc/graphics.ts";', "up"],
  ["src/runtime/heap.ts", 'import type { Type } from "../compiler/types.ts";', "up"],
  ["src/compiler/index.ts", 'import { GAMES } from "../games/index.ts";', "sideways"],
  ["src/cli/main.ts", 'await import("../page/embed.ts");', "sideways"],
  ["src/page/learn/learn-view.tsx", 'import "../editor/editor.css";', "sideways"],
  ["src/page/platform/store.ts", 'export { Dialog } from "../widgets/dialog.tsx";', "up"],
  ["src/page/widgets/dialog.tsx", 'import { App } from "../app.tsx";', "up"],
  ["src/stray/file.ts", 'import { Vga } from "../../bios/vga.ts";', "outside"],
  ["src/games/index.ts", 'import { bar } from "../turboc/graphics.ts";', undefined],
])("planted in %s, %s is judged %s", (file, line, verdict) => {
  expect(importsIn(file, line).map(breach)).toEqual([verdict]);
});

test("a game imports nothing but the library's headers, and what a program is", () => {
  const outward = imports.filter(({ from, to }) => /^src\/games\/tetris/.test(from) && !to.startsWith("src/games/"));
  const allowed = /^src\/(turboc\/(graphics|conio|dos|bios|stdio|stdlib|time)|program\/program)\.ts$/;
  expect(outward.filter(({ to }) => !allowed.test(to))).toEqual([]);
});
