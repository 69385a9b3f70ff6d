/** The game's loop: look at the keyboard 30 times, fall one row. */
import { clrscr } from "../../turboc/conio.ts";
import { delay } from "../../turboc/dos.ts";
import { rand } from "../../turboc/stdlib.ts";
import { playSound, type Sound } from "../sounds.ts";
import { type Key, look } from "./keys.ts";
import { isMended, quirk } from "./quirks.ts";
import { check_buttom, check_change, resetWell, turned, update } from "./rules.ts";
import { show } from "./screen.ts";
import { cellsOf, ps } from "./shapes.ts";
import { game, p } from "./state.ts";

const LOOKS_A_ROW = 30;
/** Milliseconds between looks at the keyboard, for levels 1 to 9. The report's speeds are lost. */
const LOOK_MS: readonly number[] = [24, 20, 17, 14, 11, 9, 7, 5, 3];
const MIDDLE_COLUMN = 7;

type Outcome = "falling" | "landed" | "quit";

function announce(sound: Sound): void {
  if (isMended()) playSound(sound);
}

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

function turn(): void {
  const before = game.t1;
  game.t1 = turned(before);
  if (game.t1 !== before) announce("turn");
  // As written, the turn shows only when the piece next moves.
  if (!quirk("turn-unseen")) redraw();
}

/** Acts on one key. */
function handle(key: Key | undefined): Outcome {
  switch (key) {
    case "left":
      shift(0, -1);
      return "falling";
    case "right":
      shift(0, 1);
      return "falling";
    case "down":
      shift(1, 0);
      return "falling";
    case "up":
      turn();
      return "falling";
    case "space":
      while (check_buttom(p, ps[game.t1])) p.i++;
      return quirk("drop-slides") ? "falling" : "landed";
    case "escape":
      return quirk("no-way-out") ? "falling" : "quit";
    default:
      return "falling";
  }
}

/** Looks at the keyboard 30 times, and then lets the piece fall one row. */
function fall(): Outcome {
  for (let looks = 0; looks < LOOKS_A_ROW; looks++) {
    delay(LOOK_MS[game.level - 1]);
    const outcome = handle(look());
    if (outcome !== "falling") return outcome;
  }
  if (!check_buttom(p, ps[game.t1])) return "landed";
  shift(1, 0);
  return "falling";
}

/** Brings on the next piece, with its top in row 0. */
function nextPiece(): void {
  game.t1 = game.t2;
  game.t2 = rand() % ps.length;
  const offsetsDown = cellsOf(ps[game.t1], 0, 0).map(([i]) => i);
  p.i = Math.abs(Math.min(...offsetsDown));
  p.j = MIDDLE_COLUMN;
  redraw();
}

/** Fixes the piece in the well. True if that ends the game. */
function land(): boolean {
  const linesBefore = game.lines;
  const isOver = update(p, ps[game.t1]);
  announce(game.lines > linesBefore ? "line" : "landing");
  return isOver;
}

/** Plays one game, until it is over or the player quits. */
export function play(): "over" | "quit" {
  clrscr();
  resetWell();
  game.score = 0;
  game.lines = 0;
  game.t2 = rand() % ps.length;
  let isOver = false;
  while (!isOver) {
    nextPiece();
    // As written, only a landing can end the game, so a new piece may lie over old blocks.
    if (!quirk("no-way-out") && !check_change(p, ps[game.t1])) break;
    let outcome = fall();
    while (outcome === "falling") outcome = fall();
    if (outcome === "quit") return "quit";
    isOver = land();
  }
  // As written, the program exits inside `update`, before the last piece is drawn.
  if (!quirk("no-way-out")) redraw();
  announce("end");
  return "over";
}
