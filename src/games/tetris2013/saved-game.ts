/**
 * LASTGAME.TXT: 485 words.
 *
 *     0  sign: 1 if the game is over      463  the piece's x, y
 *     1  btnum1, btnum2                   465  its box, 4 × 4
 *     3  zxp, 23 × 10                     481  its colour
 *   233  zxpcolor, 23 × 10                482  grade, lnum, point
 */
import { remove, rename } from "../../turboc/stdio.ts";
import { EARLIER_SAVES, LAST_GAME } from "./file-names.ts";
import { readWords, writeWords } from "./files.ts";
import { cellsOf, inWell } from "./piece.ts";
import { isMended } from "./quirks.ts";
import { bt } from "./shapes.ts";
import { COLUMNS, game, grid, MAX_UNSIGNED, type p_ztemp, ROWS, tempbt, zxp, zxpcolor } from "./state.ts";

export { LAST_GAME };

const WORDS = 485;
const CELLS_OF_A_PIECE = 4;

/** What the file held when the game in play was loaded from it. Empty for a new game. */
let loadedWords: readonly number[] = [];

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
  // The fields are taken in the order in which they lie in the file.
  let at = 0;
  const int = (): number => words[at++];
  const unsigned = (): number => int() & MAX_UNSIGNED;
  const table = (rows: number, columns: number): number[][] => grid(rows, columns).map((row) => row.map(int));
  return {
    sign: int(),
    btnum1: int(),
    btnum2: int(),
    zxp: table(ROWS, COLUMNS),
    zxpcolor: table(ROWS, COLUMNS),
    tempbt: { x: int(), y: int(), bp: table(4, 4), color: int() },
    grade: unsigned(),
    lnum: unsigned(),
    point: unsigned(),
  };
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
  const isInside = piece.y >= 0 && cellsOf(piece.bp, piece.x, piece.y).every(inWell);
  return isInside ? undefined : "the piece is out of the well";
}

/** The game in a file, unless the game is over or the file has the wrong length. */
export function unfinishedGame(file: Uint8Array): SavedGame | undefined {
  if (file.length !== 2 * WORDS) return undefined;
  const saved = decodeSavedGame([...new Int16Array(file.slice().buffer)]);
  return saved.sign === 0 ? saved : undefined;
}

export function forgetLoadedGame(): void {
  loadedWords = [];
}

/**
 * Is this a game that could still be gone on with, and not the one in play? One in which nothing has landed does not
 * count: a few of those would push a real game out of the earlier saves.
 */
function isAnotherGame(words: readonly number[]): boolean {
  const { sign, point, zxp: well } = decodeSavedGame(words);
  const hasBegun = point > 0 || well.flat().filter(Boolean).length > CELLS_OF_A_PIECE;
  return sign === 0 && hasBegun && String(words) !== String(loadedWords);
}

/** Makes the saved game the newest of the earlier saves. The oldest drops out. */
function keepEarlierSave(): void {
  const names = [LAST_GAME, ...EARLIER_SAVES];
  remove(names[names.length - 1]);
  for (let n = names.length - 1; n > 0; n--) rename(names[n - 1], names[n]);
}

/** Saves the game, finished or not. */
export function savelast(isOver: boolean): void {
  // Reading the old file first sets it aside if it is damaged.
  const old = readWords(LAST_GAME, WORDS, findFault);
  if (isMended() && Array.isArray(old) && isAnotherGame(old)) keepEarlierSave();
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
  loadedWords = words;
  Object.assign(zxp, well);
  Object.assign(zxpcolor, colours);
  Object.assign(tempbt, piece);
  Object.assign(game, numbers);
  return "loaded";
}
