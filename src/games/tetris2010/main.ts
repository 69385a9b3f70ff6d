/** The 2010 course design: Tetris in the text console. */
import type { Program } from "../../program/program.ts";
import { printf } from "../../turboc/stdio.ts";
import { randomize } from "../../turboc/stdlib.ts";
import { waitForKey } from "./keys.ts";
import { play } from "./play.ts";
import { QUIRKS, quirk, setQuirks } from "./quirks.ts";
import { chioce } from "./screen.ts";
import { game } from "./state.ts";

/** Asks whether to play on. */
function playOn(): boolean {
  printf("是否继续 Play on? (Y/N)\n");
  for (;;) {
    const key = waitForKey();
    if (key === "yes") return true;
    if (key === "no" || key === "escape") return false;
  }
}

/** Plays games until the player leaves. */
function main(quirks: ReadonlySet<string>): void {
  setQuirks(quirks);
  game.inPlay = false;
  randomize();
  do {
    game.screen = "level";
    const level = chioce();
    if (level === "quit") return;
    game.level = level;
    game.inPlay = true;
    game.screen = "game";
    const ending = play();
    game.inPlay = false;
    if (ending === "quit") return;
    game.screen = "over";
    printf("Game over!\n");
  } while (!quirk("no-way-out") && playOn());
}

export const tetris2010: Program = {
  main,
  quirks: QUIRKS,
  codePage: 936,
  inPlay: (): boolean => game.inPlay,
  screen: (): string => game.screen,
  linesCleared: (): number => game.lines,
  score: (): number => game.score,
};
