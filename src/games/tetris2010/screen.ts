/** What the game prints. The report's glyphs and its level prompt are lost, so these are a reconstruction. */
import { clrscr, getch, gotoxy } from "../../turboc/conio.ts";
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

/** The rows of the side panel. The next shape's moving point is in `next`. */
const PanelRow = { title: 2, next: 4, score: 8, level: 10, lines: 12 } as const;
const TITLE = "下一个图形";

const DEFAULT_LEVEL = 1;
const ESCAPE = "\x1b";
const CTRL_C = "\x03";

function covers(cells: readonly Cell[], i: number, j: number): boolean {
  return cells.some(([row, column]) => row === i && column === j);
}

function glyphOfWell(i: number, j: number, piece: readonly Cell[]): string {
  const isWall = i === FLOOR || j === 0 || j === WALL;
  if (isWall && !quirk("one-glyph")) return BRICK;
  return back[i][j] || covers(piece, i, j) ? BLOCK : SPACE;
}

/** Row i of the side panel, with all its lines starting in one column. */
function alignedPanel(i: number, s2: shape): string {
  if (i === PanelRow.title) return SPACE + TITLE;
  if (i === PanelRow.score) return sprintf("  分数: %ld", game.score);
  if (i === PanelRow.level) return sprintf("  level %d", game.level);
  if (i === PanelRow.lines) return sprintf("  行数: %ld", game.lines);
  const next = cellsOf(s2, PanelRow.next, 2);
  let text = SPACE;
  for (let jj = 0; jj < 4; jj++) text += covers(next, i, jj) ? BLOCK : SPACE;
  return text;
}

/** As written, the score and the level are each a cell of the next shape's loop, and a bar touches the wall. */
function panelAsWritten(i: number, s2: shape): string {
  const next = cellsOf(s2, PanelRow.next, 1);
  let text = i === PanelRow.title ? SPACE + TITLE : "";
  for (let jj = -1; jj <= 4; jj++) {
    if (covers(next, i, jj)) text += BLOCK;
    else if (i === PanelRow.score && jj === 1) text += sprintf("分数: %d", game.score);
    else if (i === PanelRow.level && jj === 1) text += sprintf("level %d", game.level);
    else text += SPACE;
  }
  return text;
}

/** Prints the well with the falling shape s1 in it, and the side panel with the next shape s2. */
export function show(at: point, s1: shape, s2: shape): void {
  if (quirk("flicker")) {
    clrscr();
    delay(CLS_MS);
  }
  gotoxy(1, 1);
  const piece = cellsOf(s1, at.i, at.j);
  for (let i = 0; i <= FLOOR; i++) {
    let well = "";
    for (let j = 0; j <= WALL; j++) well += glyphOfWell(i, j, piece);
    const panel = quirk("one-glyph") ? panelAsWritten(i, s2) : alignedPanel(i, s2);
    printf("%s%s\n", well, panel);
  }
}

/** Reads a line as `gets` does, which cannot tell of Esc. Undefined if the player wants to leave. */
function readAnswer(): string | undefined {
  let line = "";
  for (;;) {
    const key = String.fromCharCode(getch());
    if (key === ESCAPE || key === CTRL_C || key === "\r") {
      printf("\n");
      return key === "\r" ? line : undefined;
    }
    if (key === "\0") {
      // An arrow's scan code follows.
      getch();
    } else if (key !== "\b") {
      printf("%s", key);
      line += key;
    } else if (line !== "") {
      printf("\b \b");
      line = line.slice(0, -1);
    }
  }
}

/** Asks for the level. The spelling is the report's. */
export function chioce(): number | "quit" {
  clrscr();
  printf("俄罗斯方块  Tetris\n\n");
  printf("←→ 移动 move   ↑ 变形 turn   ↓ 下落 down   Space 到底 drop");
  if (!quirk("no-way-out")) printf("   Esc 退出 quit");
  printf("\n\n请选择级别 Choose a level (1-9), then Enter: ");
  const line = quirk("no-way-out") ? (gets() ?? "") : readAnswer();
  if (line === undefined) return "quit";
  // As written, input is taken byte for byte here too, so a space spoils the answer.
  const answer = quirk("arrows-late") ? line : line.trim();
  return /^[1-9]$/.test(answer) ? Number(answer) : DEFAULT_LEVEL;
}
