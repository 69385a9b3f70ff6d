/**
 * LASTGAME.TXT: 485 words.
 *
 *     0  sign: 1 if the game is over      463  the piece's x, y
 *     1  btnum1, btnum2                   465  its box, 4 × 4
 *     3  zxp, 23 × 10                     481  its colour
 *   233  zxpcolor, 23 × 10                482  grade, lnum, point
 */
import { readWords, writeWords } from "./files.ts";
import { cellsOf, inWell } from "./piece.ts";
import { bt } from "./shapes.ts";
import { COLUMNS, game, type p_ztemp, ROWS, tempbt, zxp, zxpcolor } from "./state.ts";

export const LAST_GAME = "LASTGAME.TXT";
const WORDS = 485;

export interface SavedGame {
  sign: number;
  btnum1: number;
  btnum2: number;
  zxp: number[][];
  zxpcolor: number[][];
  tempbt: p_ztemp;
  grade: number;
  lnum: number;
  point: number;
}

export function decodeSavedGame(words: readonly number[]): SavedGame {
  const rows = (start: number, count: number, width: number): number[][] =>
    Array.from({ length: count }, (_, i) => words.slice(start + i * width, start + (i + 1) * width));
  const [sign, btnum1, btnum2] = words;
  const [grade, lnum, point] = words.slice(482).map((word) => word & 0xffff);
  const piece = { x: words[463], y: words[464], bp: rows(465, 4, 4), color: words[481] };
  const well = { zxp: rows(3, ROWS, COLUMNS), zxpcolor: rows(233, ROWS, COLUMNS) };
  return { sign, btnum1, btnum2, ...well, tempbt: piece, grade, lnum, point };
}

export function encodeSavedGame(saved: SavedGame): number[] {
  const { x, y, bp, color } = saved.tempbt;
  const well = [...saved.zxp.flat(), ...saved.zxpcolor.flat()];
  return [
    saved.sign,
    saved.btnum1,
    saved.btnum2,
    ...well,
    x,
    y,
    ...bp.flat(),
    color,
    saved.grade,
    saved.lnum,
    saved.point,
  ];
}

function findFault(words: number[]): string | undefined {
  const { sign, btnum1, btnum2, tempbt: piece } = decodeSavedGame(words);
  if (!bt[btnum1] || !bt[btnum2]) return "a shape is out of range";
  if (sign) return undefined;
  if (String(piece.bp) !== String(bt[btnum1].bktp)) return "the piece is not its shape";
  return piece.y >= 0 && cellsOf(piece.bp, piece.x, piece.y).every(inWell) ? undefined : "the piece is out of the well";
}

/** Saves the game, finished or not. */
export function savelast(isOver: boolean): void {
  // Reading the old file first sets it aside if it is damaged.
  readWords(LAST_GAME, WORDS, findFault);
  writeWords(LAST_GAME, encodeSavedGame({ ...game, sign: Number(isOver), zxp, zxpcolor, tempbt }));
  // Not before: a message about the old file waits for a key, and until then this game is nowhere but in memory.
  game.inPlay = false;
}

/** Loads the saved game, if there is one to go on with. A reconstruction. */
export function getlastdata(): "loaded" | "missing" | "over" | "damaged" {
  const words = readWords(LAST_GAME, WORDS, findFault);
  if (typeof words === "string") return words;
  const { sign, zxp: well, zxpcolor: colours, tempbt: piece, ...numbers } = decodeSavedGame(words);
  if (sign) return "over";
  Object.assign(zxp, well);
  Object.assign(zxpcolor, colours);
  Object.assign(tempbt, piece);
  Object.assign(game, numbers);
  return "loaded";
}
