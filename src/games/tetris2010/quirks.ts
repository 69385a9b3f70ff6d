import { quirkSwitches } from "../quirk-switches.ts";

/** `docs/games.md` explains each. */
export const { names: QUIRKS, quirk, setQuirks } = quirkSwitches(["turn-falls-through", "drop-slides", "flicker"]);
