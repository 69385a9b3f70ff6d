/** The 2010 course design: Tetris in the text console. */

import type { Program } from "../../program/program.ts";
import { bioskey } from "../../turboc/bios.ts";
import { clrscr } from "../../turboc/conio.ts";
import { delay } from "../../turboc/dos.ts";
import { printf } from "../../turboc/stdio.ts";
import { rand, randomize } from "../../turboc/stdlib.ts";
import { QUIRKS, quirk, setQuirks } from "./quirks.ts";
import { check_buttom, check_change, resetWell, turned, update } from "./rules.ts";
import { chioce, show } from "./screen.ts";
import { cellsOf, ps } from "./shapes.ts";
import { game, p } from "./state.ts";

const ESC = 0x011b;
const UP = 0x4800;
const DOWN = 0x5000;
const LEFT = 0x4b00;
const RIGHT = 0x4d00;
const SPACE = 0x3920;
const Y = 0x1579;
const N = 0x316e;
const LOWER_CASE = 0x20;

const LOOKS_A_ROW = 30;
/** Milliseconds between looks at the keyboard, for levels 1 to 9. The report's speeds are lost. */
const LOOK_MS: readonly number[] = [24, 20, 17, 14, 11, 9, 7, 5, 3];
const MIDDLE = 7;

type Outcome = "falling" | "landed" | "left";

function redraw(): void {
  show(p, ps[game.t1], ps[game.t2]);
}

/** Moves the piece one cell, if there is room. */
function shift(down: number, across: number): void {
  if (check_change({ i: p.i + down, j: p.j + across }, ps[game.t1])) {
    p.i += down;
    p.j += across;
  }
  redraw();
}

/** Acts on one key. */
function handle(key: number): Outcome {
  if (key === ESC) return "left";
  if (key === LEFT) shift(0, -1);
  else if (key === RIGHT) shift(0, 1);
  else if (key === DOWN) shift(1, 0);
  else if (key === UP) {
    game.t1 = turned(game.t1);
    redraw();
  } else if (key === SPACE) {
    while (check_buttom(p, ps[game.t1])) p.i++;
    if (!quirk("drop-slides")) return "landed";
  }
  return "falling";
}

/** Looks at the keyboard 30 times, and then lets the piece fall one row. */
function fall(): Outcome {
  for (let look = 0; look < LOOKS_A_ROW; look++) {
    delay(LOOK_MS[game.level - 1]);
    const outcome = bioskey(1) ? handle(bioskey(0)) : "falling";
    if (outcome !== "falling") return outcome;
  }
  if (!check_buttom(p, ps[game.t1])) return "landed";
  shift(1, 0);
  return "falling";
}

/** Brings on the next piece, with its top in row 0. False if there is no room for it. */
function nextPiece(): boolean {
  game.t1 = game.t2;
  game.t2 = rand() % ps.length;
  p.i = 0 - Math.min(...cellsOf(ps[game.t1], 0, 0).map(([i]) => i));
  p.j = MIDDLE;
  redraw();
  return check_change(p, ps[game.t1]);
}

/** Plays one game. False if the player left before its end. */
function play(): boolean {
  clrscr();
  resetWell();
  game.score = game.lines = 0;
  game.t2 = rand() % ps.length;
  while (nextPiece()) {
    let outcome = fall();
    while (outcome === "falling") outcome = fall();
    if (outcome === "left") return false;
    if (update(p, ps[game.t1])) break;
  }
  redraw();
  return true;
}

/** Asks whether to play on. */
function playOn(): boolean {
  printf("Game over!\n是否继续 Play on? (Y/N)\n");
  for (;;) {
    const key = bioskey(0);
    if ((key | LOWER_CASE) === Y) return true;
    if ((key | LOWER_CASE) === N || key === ESC) return false;
  }
}

/** Plays games until the player leaves. */
function main(quirks: ReadonlySet<string>): void {
  setQuirks(quirks);
  game.inPlay = false;
  randomize();
  let finished: boolean;
  do {
    game.level = chioce();
    game.inPlay = true;
    finished = play();
    game.inPlay = false;
  } while (finished && playOn());
}

export const tetris2010: Program = {
  main,
  quirks: QUIRKS,
  codePage: 936,
  inPlay: (): boolean => game.inPlay,
  score: (): number => game.score,
};
