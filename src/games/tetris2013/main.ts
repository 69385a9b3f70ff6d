/** The 2013 course design: Tetris in BGI graphics. */

import type { Program } from "../../program/program.ts";
import { cleardevice, closegraph, DETECT, initgraph } from "../../turboc/graphics.ts";
import { randomize } from "../../turboc/stdlib.ts";
import { TETRIS_2013_DIVISOR } from "./delay-divisor.ts";
import { EARLIER_SAVES } from "./file-names.ts";
import { menu } from "./menu.ts";
import { lastgame, newgame } from "./play.ts";
import { QUIRKS, setQuirks } from "./quirks.ts";
import { ran_list } from "./ranking.ts";
import { initbt } from "./shapes.ts";
import { game } from "./state.ts";

/** Runs the menu until the player quits. */
function main(quirks: ReadonlySet<string>): void {
  setQuirks(quirks);
  game.inPlay = false;
  initgraph(DETECT, 0, "");
  initbt();
  randomize();
  for (let choice = menu(); choice !== "Quit the game"; choice = menu()) {
    if (choice === "New game") newgame();
    else if (choice === "Last game") lastgame();
    else ran_list();
    cleardevice();
  }
  closegraph();
}

export const tetris2013: Program = {
  main,
  quirks: QUIRKS,
  delayDivisor: TETRIS_2013_DIVISOR,
  spareFiles: EARLIER_SAVES,
  inPlay: (): boolean => game.inPlay,
  screen: (): string => game.screen,
  linesCleared: (): number => game.lnum,
  score: (): number => game.point,
};
