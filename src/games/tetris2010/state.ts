/** The program's global variables, under the report's names. */

/** The row of the floor, and the column of the right-hand wall. The left-hand wall is column 0. */
export const FLOOR = 20;
export const WALL = 14;

/** The well with its walls and floor: 1 where a piece cannot go. The falling piece is not in it. */
export const back: number[][] = [];

export interface point {
  i: number;
  j: number;
}

/** The moving point, from which the falling piece's offsets count. */
export const p: point = { i: 0, j: 0 };

/** The original has no such variable. The page explains the screen by it. */
export type Screen = "level" | "game" | "over";

export interface Game {
  /** The numbers of the falling shape and of the next. */
  t1: number;
  t2: number;
  score: number;
  lines: number;
  level: number;
  inPlay: boolean;
  screen: Screen;
}

export const game: Game = { t1: 0, t2: 0, score: 0, lines: 0, level: 1, inPlay: false, screen: "level" };

export function emptyRow(): number[] {
  return Array.from({ length: WALL + 1 }, (_, j) => (j === 0 || j === WALL ? 1 : 0));
}
