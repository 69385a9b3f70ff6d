/** What the game prints. The report's glyphs and its level prompt are lost, so these are a reconstruction. */
import { clrscr, gotoxy } from "../../turboc/conio.ts";
import { delay } from "../../turboc/dos.ts";
import { gets, printf, sprintf } from "../../turboc/stdio.ts";
import { quirk } from "./quirks.ts";
import { type Cell, cellsOf, type shape } from "./shapes.ts";
import { back, FLOOR, game, type point, WALL } from "./state.ts";

/** A cell is two columns wide, like a Chinese character. */
const BLOCK = "■";
const BRICK = "□";
const SPACE = "  ";

/** `system("cls")` started another program, so the screen stood empty for about a frame. */
const CLS_MS = 17;

export const DEFAULT_LEVEL = 1;

function covers(cells: readonly Cell[], i: number, j: number): boolean {
  return cells.some((cell) => cell[0] === i && cell[1] === j);
}

/** Row i of the side panel. */
function panel(i: number, next: readonly Cell[]): string {
  if (i === 2) return "下一个图形";
  if (i === 8) return sprintf("分数: %ld", game.score);
  if (i === 10) return sprintf("level %d", game.level);
  if (i === 12) return sprintf("行数: %ld", game.lines);
  return [0, 1, 2, 3].map((jj) => (covers(next, i, jj) ? BLOCK : SPACE)).join("");
}

/** Prints the well with the falling shape s1 in it, and the side panel with the next shape s2. */
export function show(at: point, s1: shape, s2: shape): void {
  if (quirk("flicker")) {
    clrscr();
    delay(CLS_MS);
  }
  gotoxy(1, 1);
  const [piece, next] = [cellsOf(s1, at.i, at.j), cellsOf(s2, 4, 2)];
  for (const [i, row] of back.entries()) {
    const cells = row.map((filled, j) => {
      if (i === FLOOR || j === 0 || j === WALL) return BRICK;
      return filled || covers(piece, i, j) ? BLOCK : SPACE;
    });
    printf("%s  %s\n", cells.join(""), panel(i, next));
  }
}

/** Asks for the level. The spelling is the report's. */
export function chioce(): number {
  clrscr();
  printf("俄罗斯方块  Tetris\n\n");
  printf("←→ 移动 move   ↑ 变形 turn   ↓ 下落 down   Space 到底 drop   Esc 退出 quit\n\n");
  printf("请选择级别 Choose a level (1-9), then Enter: ");
  const answer = gets()?.trim() ?? "";
  return /^[1-9]$/.test(answer) ? Number(answer) : DEFAULT_LEVEL;
}
