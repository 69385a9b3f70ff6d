/** The ranking list, and RANKLIST.TXT: ten entries of three words. The list's layout is a reconstruction. */
import {
  cleardevice,
  DARKGRAY,
  GREEN,
  line,
  pieslice,
  RED,
  SMALL_FONT,
  setbkcolor,
  setcolor,
  TRIPLEX_FONT,
  WHITE,
  YELLOW,
} from "../../turboc/graphics.ts";
import { readWords, writeWords } from "./files.ts";
import { waitFor } from "./keys.ts";
import { game, MAX_UNSIGNED } from "./state.ts";
import { CENTRE, centred, okButton, paintIn, writeIn } from "./widgets.ts";

export const RANK_LIST = "RANKLIST.TXT";
const ENTRIES = 10;
const MEDALS = 3;
const HEADINGS: readonly string[] = ["Rank", "Grade", "Lines", "Point"];

export interface rlist {
  rgrade: number;
  rlnum: number;
  rpoint: number;
}

let rl: rlist[] = [];

export function decodeRanking(words: readonly number[]): rlist[] {
  const word = (n: number): number => (words[n] ?? 0) & MAX_UNSIGNED;
  return Array.from({ length: ENTRIES }, (_, i) => ({
    rgrade: word(3 * i),
    rlnum: word(3 * i + 1),
    rpoint: word(3 * i + 2),
  }));
}

/** Reads the list. With no file, it is empty. */
function getrlistdata(): void {
  const words = readWords(RANK_LIST, 3 * ENTRIES);
  rl = decodeRanking(typeof words === "string" ? [] : words);
}

/** Puts this game in its place: more points first, then fewer lines. */
function insertrldata(): void {
  const { grade, lnum, point } = game;
  const place = rl.findIndex(({ rpoint, rlnum }) => point > rpoint || (point === rpoint && lnum < rlnum));
  if (place < 0) return;
  rl.splice(place, 0, { rgrade: grade, rlnum: lnum, rpoint: point });
  rl.length = ENTRIES;
}

/** Writes the list. */
function tofile(): void {
  const words = rl.flatMap(({ rgrade, rlnum, rpoint }) => [rgrade, rlnum, rpoint]);
  writeWords(RANK_LIST, words);
}

/** Enters the finished game in the list. */
export function saveran(): void {
  getrlistdata();
  insertrldata();
  tofile();
}

/** Writes in a cell of the table, whose headings are row −1. */
function writeCell(row: number, column: number, text: string, nudge = 0): void {
  centred(170 + 100 * column + nudge, 115 + 30 * row, text);
}

/** Draws the empty table. */
function initranlist(): void {
  setbkcolor(DARKGRAY);
  writeIn(RED, TRIPLEX_FONT, 5);
  centred(CENTRE, 14, "Ranking list");
  writeIn(GREEN, SMALL_FONT, 6);
  for (let y = 80; y <= 410; y += 30) line(120, y, 520, y);
  for (let x = 120; x <= 520; x += 100) line(x, 80, x, 410);
  for (const [column, heading] of HEADINGS.entries()) writeCell(-1, column, heading);
  for (let row = 0; row < ENTRIES; row++) {
    if (row < MEDALS) {
      paintIn(YELLOW);
      pieslice(170, 125 + 30 * row, 0, 360, 11);
    }
    setcolor(row < MEDALS ? DARKGRAY : WHITE);
    writeCell(row, 0, String(row + 1), 1);
  }
  okButton(428);
}

/** Fills the table in. */
function outrldata(): void {
  setcolor(WHITE);
  for (const [row, { rgrade, rlnum, rpoint }] of rl.entries()) {
    if (rpoint === 0) break;
    for (const [n, value] of [rgrade, rlnum, rpoint].entries()) writeCell(row, n + 1, String(value));
  }
}

/** Shows the list until Enter is pressed. */
export function ran_list(): void {
  cleardevice();
  getrlistdata();
  game.screen = "ranking";
  initranlist();
  outrldata();
  waitFor("enter");
}
