/** The program's global variables, under the report's names. */
import { LIGHTGRAY } from "../../turboc/graphics.ts";
import type { Box } from "./shapes.ts";

export const ROWS = 23;
export const COLUMNS = 10;
/** The rows above the screen, where a new piece starts. */
export const HIDDEN_ROWS = 3;
/** The colour of an empty cell. */
export const BKCOLOR: number = LIGHTGRAY;

export const POINTS_A_GRADE = 5000;
/** Turbo C's `unsigned` has 16 bits. */
export const MAX_UNSIGNED = 0xffff;

export function grid(rows: number, columns: number): number[][] {
  return Array.from({ length: rows }, () => new Array<number>(columns).fill(0));
}

/** The well: 1 where there is a block, the falling piece's included. */
export const zxp: number[][] = grid(ROWS, COLUMNS);
export const zxpcolor: number[][] = grid(ROWS, COLUMNS);

export interface p_ztemp {
  x: number;
  y: number;
  bp: Box;
  color: number;
}

/** The falling piece: a 4×4 box whose top left cell is at column x, row y of the well. */
export const tempbt: p_ztemp = { x: 0, y: 0, bp: grid(4, 4), color: 0 };

/** Which of the box's four rows are full lines. */
export const delline: boolean[] = [false, false, false, false];

/** The original has no such variable. The page explains the screen by it. */
export type Screen = "menu" | "game" | "paused" | "over" | "ranking" | "no-save" | "save-is-over" | Trouble;
export type Trouble = "damaged-file" | "disk-full";

export interface Game {
  /** The numbers of the falling shape and of the next. */
  btnum1: number;
  btnum2: number;
  grade: number;
  /** Lines cleared. */
  lnum: number;
  point: number;
  /** True from a game's first piece until it is saved. */
  inPlay: boolean;
  screen: Screen;
}

export const game: Game = { btnum1: 0, btnum2: 0, grade: 0, lnum: 0, point: 0, inPlay: false, screen: "menu" };
