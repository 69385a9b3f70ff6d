/** The falling piece: where it may go, and moving it there. */
import { rand, srand } from "../../turboc/stdlib.ts";
import { time } from "../../turboc/time.ts";
import { quirk } from "./quirks.ts";
import { type Box, bt } from "./shapes.ts";
import { BKCOLOR, COLUMNS, game, ROWS, tempbt, zxp, zxpcolor } from "./state.ts";

export type Cell = readonly [row: number, column: number];

/** The cells of the well that a box's blocks cover when the box is at x, y. */
export function cellsOf(box: Box, x: number, y: number): Cell[] {
  const cells: Cell[] = [];
  for (let i = 0; i < 4; i++) {
    for (let j = 0; j < 4; j++) {
      if (box[i][j]) cells.push([y + i, x + j]);
    }
  }
  return cells;
}

export function inWell([i, j]: Cell): boolean {
  return i >= 0 && i < ROWS && j >= 0 && j < COLUMNS;
}

/** The falling piece is in `zxp` too, and must not stand in its own way. */
function isOwn([i, j]: Cell): boolean {
  return Boolean(tempbt.bp[i - tempbt.y]?.[j - tempbt.x]);
}

function isTaken(cell: Cell): boolean {
  if (!inWell(cell)) return true;
  const [i, j] = cell;
  return zxp[i][j] !== 0 && !isOwn(cell);
}

/** The one collision test: the cells where a shape at x, y would leave the well or meet a block not its own. */
export function collisions(btnum: number, x: number, y: number): Cell[] {
  return cellsOf(bt[btnum].bktp, x, y).filter(isTaken);
}

/** Has the piece landed? */
export function judgedown(btnum: number): boolean {
  return collisions(btnum, tempbt.x, tempbt.y + 1).length > 0;
}

/** Is there room on the left? */
export function judgeleft(btnum: number): boolean {
  return collisions(btnum, tempbt.x - 1, tempbt.y).length === 0;
}

/** Is there room on the right? */
export function judgeright(btnum: number): boolean {
  return collisions(btnum, tempbt.x + 1, tempbt.y).length === 0;
}

/** What to add to the shape's number to turn it, or 0 if there is no room. */
export function judgeturn(btnum: number): number {
  const { turn } = bt[btnum];
  return collisions(btnum + turn, tempbt.x, tempbt.y).length === 0 ? turn : 0;
}

function stamp(block: number, color: number): void {
  for (const [i, j] of cellsOf(tempbt.bp, tempbt.x, tempbt.y)) {
    zxp[i][j] = block;
    zxpcolor[i][j] = color;
  }
}

/** Writes the piece into the well. */
export function temptozxp(): void {
  stamp(1, tempbt.color);
}

/** Takes the piece out of the well. */
export function clrzxpbt(): void {
  stamp(0, BKCOLOR);
}

/** Puts the piece back one row lower. */
export function bktps_down(): void {
  tempbt.y++;
  temptozxp();
}

/** Puts the piece back one column to the left. */
export function bktps_left(): void {
  tempbt.x--;
  temptozxp();
}

/** Puts the piece back one column to the right. */
export function bktps_right(): void {
  tempbt.x++;
  temptozxp();
}

/** Turns the piece by stepping through the table of shapes. */
export function bktps_turn(turnnum: number): void {
  game.btnum1 += turnnum;
}

/** Copies a shape into the piece's box. */
export function turntotemp(btnum: number): void {
  tempbt.bp = bt[btnum].bktp.map((row) => [...row]);
}

/** Makes a shape the falling piece, at the top of the well. */
function pretotemp(btnum: number): void {
  turntotemp(btnum);
  tempbt.color = bt[btnum].color;
  tempbt.x = 3;
  tempbt.y = 0;
}

/** Brings a shape from the preview into the well. */
export function pretozxp(btnum: number): void {
  pretotemp(btnum);
  temptozxp();
}

/** Chooses the next shape. */
export function randompre(): number {
  if (quirk("reseed")) srand(time());
  return rand() % bt.length;
}
