/** Short tapes that show one thing each. The lessons, the gallery of quirks and the Compare view play them. */
import { keyCode, keyOfCharacter } from "../../bios/scancodes.ts";
import { blankTape, type Stamped, type Tape } from "../program/tape.ts";
import { CYAN } from "../turboc/colours.ts";
import { encodeSavedGame, LAST_GAME } from "./tetris2013/saved-game.ts";
import { bt, initbt } from "./tetris2013/shapes.ts";
import { BKCOLOR, COLUMNS, grid, POINTS_A_GRADE, ROWS } from "./tetris2013/state.ts";

export type Scenario = Tape & { program: string; end: number };

/** A moment of the 2013 game. `rows` are pictures of the well's rows, by number, without the falling piece. */
export interface Position {
  shape?: number;
  x?: number;
  y?: number;
  rows?: Readonly<Record<number, string>>;
  point?: number;
  /** The number of the next shape. */
  next?: number;
}

/** The LASTGAME.TXT of a position. By default the piece is the upright bar, at the top. */
export function lastGameFile({ shape = 1, x = 3, y = 0, rows = {}, point = 0, next = 15 }: Position): Uint8Array {
  initbt();
  const { bktp, color } = bt[shape];
  const colourAt = (i: number, j: number): number => {
    const isPiece = bktp[i - y]?.[j - x] === 1;
    if (isPiece) return color;
    return rows[i]?.[j] === "#" ? CYAN : BKCOLOR;
  };
  const zxpcolor = grid(ROWS, COLUMNS).map((row, i) => row.map((_, j) => colourAt(i, j)));
  const zxp = zxpcolor.map((row) => row.map((colour) => Number(colour !== BKCOLOR)));
  const score = { grade: Math.floor(point / POINTS_A_GRADE), lnum: 0, point };
  const words = encodeSavedGame({
    sign: 0,
    btnum1: shape,
    btnum2: next,
    zxp,
    zxpcolor,
    tempbt: { x, y, bp: bktp, color },
    ...score,
  });
  return Uint8Array.from(words.flatMap((word) => [word & 0xff, word >> 8]));
}

/** Keys by name or character, from one time on at even steps. */
export function presses(from: number, gap: number, keys: readonly string[]): Stamped[] {
  return keys.map((key, n) => [from + n * gap, keyOfCharacter(key)?.code ?? keyCode(key)]);
}

export function repeated(count: number, key: string): string[] {
  return new Array<string>(count).fill(key);
}

export function rowsFrom(first: number, last: number, picture: string): Record<number, string> {
  return Object.fromEntries(Array.from({ length: last - first + 1 }, (_, n) => [first + n, picture]));
}

/** The 2013 game, taken up through Last game at 200 ms. */
export function fromPosition(position: Position, keys: Stamped[], end: number): Scenario {
  const start = presses(100, 100, ["ArrowDown", "Enter"]);
  return {
    ...blankTape(),
    program: "tetris2013",
    files: [[0, LAST_GAME, lastGameFile(position)]],
    keys: [...start, ...keys],
    end,
  };
}

/** A new 2013 game, started at 100 ms. */
export function newGame(keys: Stamped[], end: number): Scenario {
  return { ...blankTape(), program: "tetris2013", keys: [...presses(100, 0, ["Enter"]), ...keys], end };
}

/** The seed from this clock makes the 2010 game's first piece the upright bar. */
const UPRIGHT_BAR_CLOCK = 1_378_029_600;

export function game2010(keys: Stamped[], end: number): Scenario {
  return {
    ...blankTape(UPRIGHT_BAR_CLOCK),
    program: "tetris2010",
    keys: [...presses(100, 0, ["Enter"]), ...keys],
    end,
  };
}

/** The bar is four rows above a gap that completes a line. */
export const ONE_LINE: Position = { x: -1, y: 15, rows: { 21: "..###..###", 22: ".#########" } };
const DROP = presses(500, 150, repeated(5, "s"));

/** By the quirk that each shows. Any quirks that one names are on in both editions. */
export const QUIRK_SCENARIOS: Readonly<Record<string, Scenario>> = {
  reseed: newGame(presses(150, 12, repeated(66, "s")), 2500),
  "down-skips-game-over": fromPosition(
    { rows: rowsFrom(8, 22, "...####...") },
    presses(300, 55, repeated(11, "s")),
    950,
  ),
  "letters-as-arrows": fromPosition({ y: 6 }, presses(500, 400, ["K", "K", "H", "M"]), 2500),
  "delay-wraps": fromPosition({ y: 3, point: 55_000 }, [], 3000),
  "points-wrap": fromPosition({ ...ONE_LINE, point: 65_500 }, DROP, 2500),
  "slow-keys": fromPosition({ y: 6 }, presses(285, 50, [..."aaaddddddaaaaaadddddda"]), 2000),
  // A block in the top row ends the game at once, unless the piece is locked with the down key and that quirk is on.
  "top-row-doubles": {
    ...fromPosition(
      { ...ONE_LINE, rows: { ...rowsFrom(3, 21, ".........#"), 22: ".#########" } },
      presses(500, 100, repeated(5, "s")),
      2500,
    ),
    quirks: ["down-skips-game-over"],
  },
  "turn-falls-through": game2010(presses(300, 150, [...repeated(7, "ArrowLeft"), "ArrowDown", "ArrowUp"]), 2500),
  "drop-slides": game2010(presses(900, 100, [" ", ...repeated(4, "ArrowLeft")]), 2500),
  flicker: game2010(presses(300, 400, ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"]), 2500),
  "turn-unseen": game2010(presses(900, 700, repeated(3, "ArrowUp")), 2700),
  "arrows-late": game2010(
    [...presses(300, 30, repeated(5, "ArrowLeft")), ...presses(1000, 300, repeated(4, "M"))],
    2500,
  ),
  "one-glyph": game2010([...presses(300, 100, [...repeated(6, "ArrowLeft"), " "]), ...presses(1700, 0, [" "])], 2700),
  "no-way-out": game2010([...presses(300, 200, ["ArrowLeft", "ArrowLeft"]), ...presses(1000, 0, ["Escape"])], 3000),
};
