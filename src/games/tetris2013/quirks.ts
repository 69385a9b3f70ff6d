import { quirkSwitches } from "../quirk-switches.ts";

/** `docs/games.md` explains each. */
export const {
  names: QUIRKS,
  quirk,
  isMended,
  setQuirks,
} = quirkSwitches([
  "reseed",
  "down-skips-game-over",
  "letters-as-arrows",
  "delay-wraps",
  "points-wrap",
  "slow-keys",
  "top-row-doubles",
]);
