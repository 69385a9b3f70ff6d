/**
 * Unfinished games of versions 1 and 2 were played where Esc did not leave the 2013 game's pause or the 2010 game's
 * level screen. Replayed as they are, they would leave there, so those keys are taken off the tape.
 */
import { keyCode } from "../../../bios/scancodes.ts";
import { GAMES } from "../../games/index.ts";
import { play } from "../../launch/play.ts";
import type { Stamped, Tape } from "../../program/tape.ts";

/** Nobody sees this replay. A stroke font may be missing, but the machine's own letters may not. */
function blankFont(name: string): Uint8Array | undefined {
  return name.endsWith(".BIN") ? new Uint8Array() : undefined;
}

/** Only Y leads back to the level screen. */
function isYes([, code]: Stamped): boolean {
  return code >> 8 === keyCode("KeyY") >> 8;
}

export function withoutIgnoredEscapes(name: string, tape: Tape): Tape {
  const game = GAMES.get(name);
  const keys: Stamped[] = [];
  /** The screen that is up just before a time, after the keys so far. */
  const screenBefore = (ms: number): string | undefined => {
    if (game) play(game, { fonts: blankFont, tape: { ...tape, keys, shots: [], end: ms } });
    return game?.screen?.();
  };
  for (const key of tape.keys) {
    const [ms, code] = key;
    const screen = code === keyCode("Escape") ? screenBefore(ms) : undefined;
    if (screen !== "level" && screen !== "paused") keys.push(key);
    // At the level screen Esc rubbed out what had been typed there.
    while (screen === "level" && keys.length > 0 && !isYes(keys[keys.length - 1])) keys.pop();
  }
  return { ...tape, keys };
}
