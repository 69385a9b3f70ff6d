// What holds for both games' editions: stored tapes keep their pixels, and only the mended games sound.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkTape, run } from "../../src/cli/headless.ts";
import { playSound } from "../../src/games/sounds.ts";
import { back, game as game2010 } from "../../src/games/tetris2010/state.ts";
import { tapeOf, typed } from "../support/machine.js";
import { diskWith } from "../support/saved-game.js";

// Each screen is the start of the SHA-1 of a shot's pixels and palette, as the first release drew them.
const STORED = JSON.parse(readFileSync("test/fixtures/game-tapes-v1.json", "utf8"));

test.each(STORED)("a stored tape of $tape.program with $tape.quirks.length quirks", ({ tape, screens }) => {
  const drawn = [];
  const onShot = (_, { pixels, palette }) =>
    drawn.push(createHash("sha1").update(pixels).update(palette).digest("hex").slice(0, 8));
  run(tape.program, { tape: checkTape(tape), onShot });
  expect(drawn).toEqual(screens);
});

describe("the speaker", () => {
  function notesOf(program, options) {
    let notes = "";
    const onStart = ({ host }) => {
      host.beep = (hertz, ms) => {
        notes += `<${hertz} ${ms}>`;
      };
    };
    run(program, { ...options, onStart });
    return notes;
  }
  const sounds = (...names) => notesOf(() => names.forEach(playSound));
  const play2013 = (saved, keys, quirks) =>
    notesOf("tetris2013", { quirks, disk: diskWith(saved), tape: tapeOf(["s", "Enter", ...keys, 200]) });
  const play2010 = (keys, quirks) =>
    notesOf("tetris2010", { quirks, tape: tapeOf([...typed("1"), ...keys], { gap: 50, rest: 900 }) });

  test.each([
    [["turn"], { y: 5 }, ["w", "a", "s"]],
    [[], { x: -1, y: 5 }, ["w"]],
    [["landing"], { y: 19 }, ["s"]],
    [["line"], { x: -1, y: 19, rows: { 22: ".#########" } }, ["s"]],
    [["landing", "end"], { rows: { 4: "....#....." } }, ["s"]],
  ])("of the mended 2013 game sounds %j", (expected, saved, keys) => {
    expect(play2013(saved, keys, [])).toBe(sounds(...expected));
    expect(play2013(saved, keys, "all")).toBe("");
  });

  test("of the mended 2010 game sounds a turn, a landing, a line and the end", () => {
    expect(play2010(["ArrowUp", "ArrowLeft", " "], [])).toBe(sounds("turn", "landing"));
    expect(play2010(new Array(20).fill(" "), []).endsWith(sounds("landing", "end"))).toBe(true);
    // With the bottom row filled but for its middle, the first piece, an upright bar, completes it.
    const onWait = () => game2010.inPlay && game2010.lines === 0 && back[19].fill(1).fill(0, 7, 8);
    expect(notesOf("tetris2010", { tape: tapeOf([...typed("1"), " ", 50]), onWait })).toBe(sounds("line"));
    expect(play2010(["ArrowUp", " "], "all")).toBe("");
  });
});
