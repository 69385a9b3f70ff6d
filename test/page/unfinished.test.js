import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { abandonedGames, setOthersAside } from "../../src/page/storage/unfinished.ts";
import { checkTape } from "../../src/program/tape-file.ts";

const PREFIX = "turbo-vga.unfinished.";

beforeEach(() => {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("navigator", {});
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  [1, "tape-v1.json", { time: 7 }],
  [2, "unfinished-v2.json", { score: 0, time: 1378029600000 }],
  [3, "unfinished-v3.json", { score: 0, lines: 0, time: 1378029600000 }],
])("a game of version %i is kept whole when another begins", async (version, fixture, facts) => {
  localStorage.setItem(`${PREFIX}7.a`, readFileSync(`test/fixtures/${fixture}`, "utf8"));
  const [before] = await abandonedGames();
  await setOthersAside("tetris2013", `${PREFIX}8.b`);
  const [after] = await abandonedGames();
  expect(after).toEqual({ ...before, ...facts, version, isEarlier: true });
  expect(checkTape(after.tape).keys.length).toBeGreaterThan(0);
});

test("games that were only started do not push a real one out, and the other game's are left alone", async () => {
  const store = (time, program, score) =>
    localStorage.setItem(`${PREFIX}${time}`, JSON.stringify({ version: 3, score, time, tape: { program } }));
  store(1, "tetris2013", 300);
  store(2, "tetris2010", 0);
  for (let time = 3; time < 14; time++) store(time, "tetris2013", 0);
  await setOthersAside("tetris2013", `${PREFIX}13`);
  const games = await abandonedGames();
  expect(games.filter(({ isEarlier }) => isEarlier).map(({ time }) => time)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 1]);
  expect(games.filter(({ isEarlier }) => !isEarlier).map(({ time }) => time)).toEqual([13, 2]);
});
