import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { tourOf2013 } from "../../src/games/scenarios.ts";
import { QUIRKS } from "../../src/games/tetris2013/quirks.ts";
import { formatTape } from "../../src/program/tape-format.ts";
import { inScratch } from "../support/command.js";

describe("compare", () => {
  const source = readFileSync("src/samples/TETRIS.C", "utf8");
  const compare = (text, ...args) =>
    inScratch({ "T.C": text, "tour.json": formatTape(tourOf2013()) }).turbo(
      "compare",
      "T.C",
      "tetris2013",
      "--tape",
      "tour.json",
      ...args,
    );

  test("finds no difference between TETRIS.C and the port as written", async () => {
    expect(await compare(source)).toMatchObject({ status: 0, stdout: expect.stringContaining("No difference") });
  });

  test("names the time, and the call and line on each side, when the score is changed", async () => {
    const { status, stdout } = await compare(source.replace("point+=100;", "point+=200;"));
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /at \d+ ms[\s\S]*T\.C: .*refgmglp.* at T\.C:\d+\n.*tetris2013: .*refgmglp.* at tetris2013\/board\.ts:\d+/,
    );
  });

  test.each(QUIRKS)("notices when the port mends %s", async (quirk) => {
    expect((await compare(source, "--mend", quirk)).status).toBe(1);
  });

  test("reports a difference in a saved file, and keeps status 2 for errors", async () => {
    const saving = (byte) => `#include <stdio.h>\nmain(){FILE *f=fopen("x","w");fputc(${byte},f);fclose(f);}`;
    const { turbo } = inScratch({ "a.c": saving(1), "b.c": saving(2) });
    expect(await turbo("compare", "a.c", "b.c")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("X differs at byte 0: 1 against 2"),
    });
    expect((await turbo("compare", "a.c")).status).toBe(2);
  });
});
