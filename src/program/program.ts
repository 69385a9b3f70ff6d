import type { CodePage } from "../../bios/codepage.ts";
import type { Dialect } from "./dialect.ts";

/** What the machine needs to know to run a program. */
export interface Program {
  /** `quirks` holds the names of those that are switched on. A number returned is the exit status. */
  main(quirks: ReadonlySet<string>): unknown;
  /** The names of the faults that the original had, and that this program can have again. */
  quirks?: readonly string[];
  /** `delay(n)` lasts n / divisor ms. */
  delayDivisor?: number;
  codePage?: CodePage;
  /** Whether it has characters that GBK added to GB2312. */
  usesAllGbk?: boolean;
  /** The folder that it starts in, such as "GAME/". By default, the disk's current one. */
  folder?: string;
  /** Whose library the program expects. Turbo C 2.0's, unless it says. */
  dialect?: Dialect;
  /** Whether the player would lose something if the machine were switched off now. */
  inPlay?(): boolean;
  /** The points of the game in play. */
  score?(): number;
  /** Whether the player has paused the game. */
  paused?(): boolean;
  /** Copies that the program keeps to protect the player. They are no part of its design, so a comparison skips them. */
  spareFiles?: readonly string[];
}

/** How a game stands, for the page around it. */
export interface Standing {
  inPlay: boolean;
  paused: boolean;
  score: number;
}

export const OUT_OF_PLAY: Standing = { inPlay: false, paused: false, score: 0 };

export function standingOf(program: Program): Standing {
  if (!program.inPlay?.()) return OUT_OF_PLAY;
  return { inPlay: true, paused: program.paused?.() ?? false, score: program.score?.() ?? 0 };
}
