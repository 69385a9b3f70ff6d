import type { CodePage } from "../../bios/codepage.ts";
import type { Home } from "../../bios/home.ts";
import type { Dialect } from "./dialect.ts";
import type { Language } from "./language.ts";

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
  /** Where the paths of its author's computer lead, if it is a project's. */
  home?: Home;
  /** Whose library the program expects. Turbo C 2.0's, unless it says. */
  dialect?: Dialect;
  /** Whether the player would lose something if the machine were switched off now. */
  inPlay?(): boolean;
  /** The points of the game in play. */
  score?(): number;
  /** The lines that it has cleared. */
  linesCleared?(): number;
  /** The game's own name for the screen that is up, such as "menu" or "paused". */
  screen?(): string;
  /** Has a running program go on in another language. */
  setLanguage?(language: Language): void;
  /** Copies that the program keeps to protect the player. They are no part of its design, so a comparison skips them. */
  spareFiles?: readonly string[];
}

/** How a game stands, for the page around it. */
export interface GameStatus {
  inPlay: boolean;
  score: number;
  lines: number;
  /** Empty for a program that does not say. */
  screen: string;
}

export const OUT_OF_PLAY: GameStatus = { inPlay: false, score: 0, lines: 0, screen: "" };

export function gameStatusOf(program: Program): GameStatus {
  const screen = program.screen?.() ?? "";
  if (!program.inPlay?.()) return { ...OUT_OF_PLAY, screen };
  return {
    inPlay: true,
    score: program.score?.() ?? 0,
    lines: program.linesCleared?.() ?? 0,
    screen,
  };
}

export function isSameGameStatus(a: GameStatus, b: GameStatus): boolean {
  return a.inPlay === b.inPlay && a.score === b.score && a.lines === b.lines && a.screen === b.screen;
}
