// Every screen, value and file that real Turbo C 2.0 and Turbo C++ 3.0 produced.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Disk, parseTape, run } from "../src/cli/headless.ts";
import { drawScene } from "../src/cli/scene.ts";
import { sprintf } from "../src/turboc/stdio.ts";
import { filesIn } from "./support/machine.js";
import { expectCapture } from "./support/pictures.js";

function eachScene(folder, check) {
  for (const file of readdirSync(`test/${folder}`).filter((name) => name.endsWith(".json"))) {
    const name = `${folder}/${file.replace(".json", "")}`;
    test(name, () => {
      const scene = JSON.parse(readFileSync(`test/${name}.json`, "utf8"));
      const { frame, result } = drawScene(scene, { text: "text" in scene });
      for (const [index, call] of scene.calls.entries()) {
        const { returns } = call.at(-1);
        if (returns !== undefined) expect(result.returns[index], `call ${index}, ${call[0]}`).toEqual(returns);
      }
      check({ scene, frame, result, name });
    });
  }
}

describe.each(["reference", "probes"])("%s", (source) => {
  eachScene(`${source}/graphics`, ({ frame, name }) => expectCapture(frame, `test/${name}.png`));
  eachScene(`${source}/console`, ({ scene, result }) => {
    expect(result).toMatchObject({ text: scene.text, attributes: scene.attributes, cursor: scene.cursor });
  });
});

test.each([
  ["tc2", "printf.json"],
  ["tc3", "printf-tc3.json"],
])("printf's conversions in %s", (dialect, file) => {
  const rows = JSON.parse(readFileSync(`test/probes/${file}`, "utf8"));
  const printed = [];
  const main = () => rows.forEach(([format, value]) => void printed.push([format, value, sprintf(format, value)]));
  run({ main, dialect });
  expect(printed).toEqual(rows);
});

test.each(readdirSync("test/reference/tetris-2013"))("the 2013 game as written: %s", (name) => {
  const folder = `test/reference/tetris-2013/${name}`;
  const tape = parseTape(readFileSync(`${folder}/tape.json`));
  const taken = [];
  const onShot = (ms, frame) => {
    expectCapture(frame, `${folder}/${ms}.png`);
    taken.push(ms);
  };
  const { disk } = run("tetris2013", { tape, quirks: "all", disk: new Disk(filesIn(`${folder}/disk-before`)), onShot });
  expect(taken).toEqual(tape.shots);
  expect(disk.list()).toEqual(filesIn(`${folder}/disk-after`));
});
