import { afterEach, expect, test, vi } from "vitest";
import { abandonedGames } from "../../src/page/storage/unfinished.ts";

const TAPE = { program: "tetris2013" };

afterEach(() => vi.unstubAllGlobals());

test.each([
  [JSON.stringify({ version: 3, score: {}, lines: 2, time: "noon", tape: TAPE }), { lines: 2, tape: TAPE }],
  ["{", { tape: {} }],
  ["null", { tape: {} }],
])("an unfinished game stored as %s keeps what makes sense", async (text, kept) => {
  const key = "turbo-vga.unfinished.1000.x";
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", Object.assign(Object.create({ getItem: () => text }), { [key]: text }));
  expect(await abandonedGames()).toEqual([{ key, version: 3, time: 1000, ...kept }]);
});
