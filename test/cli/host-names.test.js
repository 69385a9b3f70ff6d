// What `unzip` leaves on a Linux disk of a zip from a Chinese Windows.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inScratch } from "../support/command.js";
import { gbk, joined } from "../support/gbk.js";

const SOURCE = `#include "界面.h"
#include <stdio.h>
main() { FILE *f = fopen("成绩.txt", "r"); printf("%s%c", TITLE, f ? getc(f) : '-'); }`;

test.runIf(process.platform === "linux").each([
  [["."], "你好7"],
  [["学校"], "你好7"],
  [["学校/主.c"], "你好-"],
  [["学校/主.c", "--disk", "学校"], "你好7"],
])("names in GBK are read, and can be named: %j", async (args, shown) => {
  const { cwd, turbo, read } = inScratch();
  const inGbk = (path) => Buffer.from(joined(`${cwd}/`, gbk(path)));
  mkdirSync(inGbk("学校"));
  const files = { "主.c": SOURCE, "界面.h": '#define TITLE "你好"', "成绩.txt": "7" };
  for (const [name, text] of Object.entries(files)) writeFileSync(inGbk(`学校/${name}`), gbk(text));
  expect(await turbo("run", ...args, "--out", "out")).toMatchObject({ status: 0 });
  expect(String(read("out/screen.txt")).trim()).toBe(shown);
});
