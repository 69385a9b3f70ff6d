import { readFileSync } from "node:fs";
import { parseTape, run } from "turbo-vga/node";
import { fastest, heapAfterCollection } from "./measure.js";

const PLAY_MS = 60_000;

export function benchTapes() {
  const tape = parseTape(readFileSync("test/reference/tetris-2013/long-game/tape.json"));
  const [time] = fastest([() => run("tetris2013", { tape, quirks: "all" })], 5);

  // One run of the tape ten times over. Esc and Enter between rounds lead back to the menu.
  const length = tape.shots.at(-1) + 1000;
  const round = [...tape.keys, [length - 600, 0x011b], [length - 500, 0x1c0d]];
  const starts = Array.from({ length: 10 }, (_, n) => n * length);
  const keys = starts.flatMap((start) => round.map(([ms, code]) => [start + ms, code]));
  const heaps = [];
  const onShot = () => heaps.push(heapAfterCollection());
  const tenfold = { ...tape, keys, shots: starts.map((start) => start + length) };
  // The engine's compiled code counts as memory too, so the first of two runs is only to warm it up.
  for (let pass = 0; pass < 2; pass++) run("tetris2013", { tape: tenfold, quirks: "all", onShot });
  const growth = Math.round((heaps.at(-1) - heaps.at(-10)) / 1024);

  const speed = Math.round(PLAY_MS / time);
  return [
    {
      figure: "The `long-game` tape, flat out",
      measured: `${speed}× its 60 s of play`,
      target: "≥ 100×",
      ok: speed >= 100,
    },
    {
      figure: "Memory, from that tape's first round to its tenth",
      measured: `${growth} KB`,
      target: "No growth (± 100 KB)",
      ok: growth <= 100,
    },
  ];
}
