import type { Program } from "../program/program.ts";
import { tetris2010 } from "./tetris2010/main.ts";
import { tetris2013 } from "./tetris2013/main.ts";

/** The games, by the names that the command line, the DOS prompt and the page's address know them by. */
export const GAMES: ReadonlyMap<string, Program> = new Map([
  ["tetris2013", tetris2013],
  ["tetris2010", tetris2010],
]);
