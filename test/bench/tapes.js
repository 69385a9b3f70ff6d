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
  run("tetris2013", { tape: { ...tape, keys, shots: starts.map((start) => start + length) }, quirks: "all", onShot });
  const growth = Math.round((heaps.at(-1) - heaps[0]) / 1024);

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
