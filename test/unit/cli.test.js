import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { dirname, join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { tourOf2013 } from "../../src/games/scenarios.ts";
import { QUIRKS } from "../../src/games/tetris2013/quirks.ts";
import { formatTape } from "../../src/program/tape-format.ts";
import { scratchFolder } from "../support/machine.js";
import { expectCapture, readFrame } from "../support/pictures.js";
import { lastGame } from "../support/saved-game.js";
import { CLI, startCommand } from "../support/servers.js";

function inScratch(files = {}) {
  const cwd = scratchFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), contents);
  }
  const turbo = (...args) => spawnSync(process.execPath, [resolve(CLI), ...args], { cwd, encoding: "utf8" });
  return {
    cwd,
    turbo,
    read: (name) => readFileSync(join(cwd, name)),
    list: (name) => readdirSync(join(cwd, name)).sort(),
  };
}

test("run needs no option, and --help names them all", () => {
  const { turbo, list } = inScratch();
  expect(turbo("run").status).toBe(0);
  expect(list(".")).toContain("screen.png");
  expect(turbo("run", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--as-written") });
});

test("run makes its folders, and writes shots and the disk", () => {
  const { turbo, read, list } = inScratch();
  const folder = resolve("test/reference/tetris-2013/pause-save-resume");
  turbo("run", "tetris2013", "--as-written", "--tape", `${folder}/tape.json`, "--disk", "a/disk", "--out", "b/out");
  expectCapture(readFrame(read("b/out/14500.png")), `${folder}/14500.png`);
  expect(list("a/disk")).toEqual(["LASTGAME.TXT"]);
});

test("a save in lower case is found, and no second copy is left", () => {
  const keys = [
    [1, "5000"],
    [2, "1c0d"],
    [3, "4b00"],
    [4, "011b"],
  ];
  const { turbo, read, list } = inScratch({ "disk/lastgame.txt": lastGame(), "tape.json": JSON.stringify({ keys }) });
  turbo("run", "--tape", "tape.json", "--disk", "disk");
  expect([list("disk"), read("disk/LASTGAME.TXT").readInt16LE(2 * 463)]).toEqual([["LASTGAME.TXT"], 2]);
});

test("run takes shots of text mode", () => {
  const { turbo, read } = inScratch({ "tape.json": '{"keys": [[1, "0433"], [2, "1c0d"]], "shots": [50]}' });
  turbo("run", "tetris2010", "--tape", "tape.json");
  expect([readFrame(read("50.png")).height, String(read("50.txt"))]).toEqual([400, expect.stringContaining("level 3")]);
});

test("draw writes the screen and the results", () => {
  const { turbo, read } = inScratch({ "s.json": '{"calls": [["cprintf", "%03d", 7], ["wherex"]]}' });
  turbo("draw", "s.json", "--text", "--out", "o");
  expect(JSON.parse(read("o/result.json"))).toMatchObject({ returns: { 1: 4 }, cursor: [3, 0] });
});

test.each([
  [["run", "--tape", "none.json"], "", "none.json: there is no such file"],
  [["run", "--tape", "in.json"], "{oops", "in.json: the file is not JSON"],
  [["run", "--tape", "in.json"], '{"keys": [[1]]}', "in.json: keys[0]"],
  [["run", "pong"], "", 'there is no program "pong"'],
  [["run", "--quirk", "gravity"], "", 'there is no quirk "gravity"'],
  [["run", "--frob"], "", "--frob"],
  [["draw", "in.json"], '{"calls": [["getx"], ["constructor"]]}', "call 1, constructor: there is no such call"],
  [["draw", "in.json"], '{"calls": [["line", 1, 2]]}', "call 0, line: takes 4 arguments, not 2"],
  [["draw", "in.json"], '{"calls": [["circle", 1, "2", 3]]}', "call 0, circle: argument 2 must be a whole number"],
  [["draw", "in.json"], '{"calls": [["getch"]]}', "call 0, getch: waits for a key"],
  [["--port", "http"], "", "--port must be a whole number"],
])("%j fails with one line: %#", (args, input, message) => {
  const { status, stderr } = inScratch({ "in.json": input }).turbo(...args);
  expect([status, stderr.trimEnd().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
});

describe("serving", () => {
  test("on loopback, with the isolation headers and nothing but the site", async () => {
    const { url, close } = await startCommand();
    onTestFinished(close);
    const { headers } = await fetch(url);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(["opener", "embedder"].map((kind) => headers.get(`cross-origin-${kind}-policy`))).toEqual([
      "same-origin",
      "require-corp",
    ]);
    expect((await fetch(`${url}..%2f..%2fpackage.json`)).status).toBe(404);
    expect(inScratch().turbo("--port", new URL(url).port).stderr).toContain("is in use");
  });

  test("--host serves HTTPS with a certificate that it makes and keeps", async () => {
    const env = { ...process.env, XDG_CONFIG_HOME: scratchFolder() };
    const certificates = [];
    for (let start = 0; start < 2; start++) {
      const { url, close } = await startCommand(["--host", "127.0.0.1"], { env });
      onTestFinished(close);
      const ca = readFileSync(join(env.XDG_CONFIG_HOME, "turbo-vga/certificate.pem"), "utf8");
      const response = await new Promise((done, fail) => get(url, { ca }, done).on("error", fail));
      expect(response.headers["cross-origin-embedder-policy"]).toBe("require-corp");
      certificates.push(ca);
    }
    expect(certificates[1]).toBe(certificates[0]);
  });
});

test("the packed package runs elsewhere, and a game of one's own type-checks and runs against it", () => {
  const game = `import { circle, DETECT, initgraph } from "turbo-vga/graphics";
    import { getch } from "turbo-vga";
    export default function main(): void { initgraph(DETECT, 0, ""); circle(320, 240, 50); getch(); }`;
  const { cwd, read } = inScratch({ "game.mts": game });
  const home = join(cwd, "node_modules/turbo-vga");
  const [{ files }] = JSON.parse(
    execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { encoding: "utf8" }).replace(
      /^[^[]*/,
      "",
    ),
  );
  for (const { path } of files) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), readFileSync(path));
  }
  for (const name of Object.keys(JSON.parse(readFileSync("package.json")).dependencies)) {
    symlinkSync(resolve("node_modules", name), join(cwd, "node_modules", name));
  }
  const node = (...args) => execFileSync(process.execPath, args, { cwd });
  node(resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "--lib", "es2023", "game.mts");
  node(join(home, CLI), "run", "game.mjs");
  expect(readFrame(read("screen.png")).pixels[240 * 640 + 370]).toBe(15);
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["dist/site/index.html", "dist/fonts/licences/hershey.txt"]),
  );
});

test("--trace writes a line of JSON for each function and call", () => {
  const { turbo, read } = inScratch({
    "t.json": '{"keys": [[1, "1c0d"], [5, "1e61"]], "shots": [9]}',
    "p.c": "main(){putch(65);}",
  });
  const entries = (...args) =>
    [turbo("run", ...args, "--trace", "t/trace.jsonl"), String(read("t/trace.jsonl"))][1]
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  expect(entries("--tape", "t.json").findLast(({ call }) => call === "bar")).toMatchObject({
    ms: 5,
    function: "hfk",
    args: [401, 421, 419, 439],
    stack: ["main", "newgame", "gamehandle", "refzxp", "hfk"],
  });
  expect(entries("p.c").at(-1)).toMatchObject({ function: "main", call: "putch", args: [65], file: "p.c", line: 1 });
});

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

  test("finds no difference between TETRIS.C and the port as written", () => {
    expect(compare(source)).toMatchObject({ status: 0, stdout: expect.stringContaining("No difference") });
  });

  test("names the time, and the call and line on each side, when the score is changed", () => {
    const { status, stdout } = compare(source.replace("point+=100;", "point+=200;"));
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /at \d+ ms[\s\S]*T\.C: .*refgmglp.* at T\.C:\d+\n.*tetris2013: .*refgmglp.* at tetris2013\/board\.ts:\d+/,
    );
  });

  test.each(QUIRKS)("notices when the port mends %s", (quirk) => {
    expect(compare(source, "--mend", quirk).status).toBe(1);
  });

  test("reports a difference in a saved file, and keeps status 2 for errors", () => {
    const saving = (byte) => `#include <stdio.h>\nmain(){FILE *f=fopen("x","w");fputc(${byte},f);fclose(f);}`;
    const { turbo } = inScratch({ "a.c": saving(1), "b.c": saving(2) });
    expect(turbo("compare", "a.c", "b.c")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("X differs at byte 0: 1 against 2"),
    });
    expect(turbo("compare", "a.c").status).toBe(2);
  });
});
