// What the page is told of each game's screens, and what Esc does on them.
import { expect, test } from "vitest";
import { run } from "../../src/cli/headless.ts";
import { GAMES } from "../../src/games/index.ts";
import { game as game2010 } from "../../src/games/tetris2010/state.ts";
import { withoutIgnoredEscapes } from "../../src/page/storage/ignored-escapes.ts";
import { gameStatusOf } from "../../src/program/program.ts";
import { tapeOf } from "../support/machine.js";
import { diskWith, savedOn } from "../support/saved-game.js";

const LAST_GAME = ["s", "Enter"];
const gameStatus = (name) => gameStatusOf(GAMES.get(name));

test.each([
  ["menu", [], undefined],
  ["game", ["Enter"], undefined],
  ["paused", ["Enter", "q"], undefined],
  ["game", ["Enter", "q", "q"], undefined],
  ["menu", ["Enter", "Escape"], undefined],
  ["ranking", ["s", "s", "Enter"], undefined],
  ["no-save", LAST_GAME, undefined],
  ["save-is-over", LAST_GAME, { words: { 0: 1 } }],
  ["damaged-file", LAST_GAME, { words: { 1: 99 } }],
  ["over", [...LAST_GAME, "s"], { rows: { 4: "....#....." } }],
  ["game", [...LAST_GAME, "s", "d", "Enter"], { rows: { 4: "....#....." } }],
])("the 2013 game is at %s after %j", (screen, keys, saved) => {
  run("tetris2013", { tape: tapeOf([...keys, 10]), disk: saved && diskWith(saved) });
  expect(gameStatus("tetris2013").screen).toBe(screen);
});

test("Esc in the 2013 game's pause saves and leaves, but not as written", () => {
  const after = (quirks) => {
    const disk = diskWith({ x: 3 });
    run("tetris2013", { quirks, disk, tape: tapeOf([...LAST_GAME, "a", "q", "Escape"], { gap: 100 }) });
    return [gameStatus("tetris2013").screen, savedOn(disk).tempbt.x];
  };
  expect(after([])).toEqual(["menu", 2]);
  expect(after("all")).toEqual(["paused", 3]);
});

test("Esc at the 2010 game's level screen leaves, but not as written", () => {
  const statusOf = (quirks) => run("tetris2010", { quirks, tape: tapeOf(["3", "Escape"]) }).status;
  expect([statusOf([]), statusOf("all")]).toEqual([0, undefined]);
});

test("the level is typed with Backspace, and an arrow types nothing", () => {
  const keys = ["Backspace", "3", "Backspace", "ArrowUp", "7"];
  expect(run("tetris2010", { tape: tapeOf(keys) }).text.join("\n")).toMatch(/then Enter: 7\s*$/);
  run("tetris2010", { tape: tapeOf([...keys, "Enter"]) });
  expect([gameStatus("tetris2010").screen, game2010.level]).toEqual(["game", 7]);
});

test("a game that was stored when Esc was ignored on those screens replays to where it was left", () => {
  const played = tapeOf(["Enter", "Escape", "q", "Enter", "q", "Escape", "q", "a", "q", "Escape"]);
  const tape = withoutIgnoredEscapes("tetris2013", played);
  expect(tape.keys).toEqual(played.keys.filter((_, at) => at !== 5 && at !== 9));
  run("tetris2013", { tape });
  expect(gameStatus("tetris2013")).toMatchObject({ inPlay: true, screen: "paused" });

  run("tetris2010", { tape: withoutIgnoredEscapes("tetris2010", tapeOf(["3", "Escape", "5", "Enter"])) });
  expect([gameStatus("tetris2010").inPlay, game2010.level]).toEqual([true, 5]);
});
