/** The well's rules: full lines, the score, and the end of the game. */
import { WHITE } from "../../turboc/graphics.ts";
import { quirk } from "./quirks.ts";
import {
  BKCOLOR,
  delline,
  game,
  HIDDEN_ROWS,
  MAX_UNSIGNED,
  POINTS_A_GRADE,
  ROWS,
  tempbt,
  zxp,
  zxpcolor,
} from "./state.ts";

/** The colour in which a full line flashes. */
const DELLCOLOR: number = WHITE;
/** By the number of lines cleared at once. */
const POINTS: readonly number[] = [0, 100, 300, 600, 1000];

function emptyRow(i: number, color: number): void {
  zxp[i].fill(0);
  zxpcolor[i].fill(color);
}

/** Empties the well. */
export function initzxp(): void {
  for (let i = 0; i < ROWS; i++) emptyRow(i, BKCOLOR);
}

/** Marks and counts the full lines among the piece's four rows. */
export function judgedel(): number {
  for (let n = 0; n < 4; n++) {
    const i = tempbt.y + n;
    delline[n] = i < ROWS && !zxp[i].includes(0);
  }
  return delline.filter(Boolean).length;
}

/** Empties the full lines and colours them white. */
export function delfun(): void {
  for (let n = 0; n < 4; n++) if (delline[n]) emptyRow(tempbt.y + n, DELLCOLOR);
}

/** Lets all that is above the emptied lines fall. */
export function ash_down(): void {
  // As written, the top visible row is copied down but never emptied, and the hidden rows stay where they are.
  const top = quirk("top-row-doubles") ? HIDDEN_ROWS : 0;
  for (let n = 0; n < 4; n++) {
    if (!delline[n]) continue;
    for (let i = tempbt.y + n; i > top; i--) {
      zxp[i] = [...zxp[i - 1]];
      zxpcolor[i] = [...zxpcolor[i - 1]];
    }
    if (top === 0) emptyRow(0, BKCOLOR);
    delline[n] = false;
  }
}

/** Scores the lines. */
export function amark(dnum: number): void {
  const point = game.point + POINTS[dnum];
  game.point = quirk("points-wrap") ? point & MAX_UNSIGNED : Math.min(point, MAX_UNSIGNED);
  game.lnum = (game.lnum + dnum) & MAX_UNSIGNED;
  game.grade = Math.floor(game.point / POINTS_A_GRADE);
}

/** Is the game over? It is when a block rests in the top visible row. */
export function judgegm(): boolean {
  return zxp[HIDDEN_ROWS].some(Boolean);
}
