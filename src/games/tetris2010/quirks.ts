import { quirkSwitches } from "../quirk-switches.ts";

/** `docs/games.md` explains each. */
export const {
  names: QUIRKS,
  quirk,
  isMended,
  setQuirks,
} = quirkSwitches([
  "turn-falls-through",
  "drop-slides",
  "flicker",
  "turn-unseen",
  "arrows-late",
  "one-glyph",
  "no-way-out",
]);
