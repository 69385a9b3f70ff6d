/** Where a piece may go, and what happens when it lands. */
import { quirk } from "./quirks.ts";
import { type Cell, cellsOf, FIRST_OF_KIND, ps, type shape } from "./shapes.ts";
import { back, emptyRow, FLOOR, game, p, type point, WALL } from "./state.ts";

/** By the number of lines cleared at once. */
const SCORES: readonly number[] = [0, 10, 30, 50, 100];

/** Empties the well, and builds its walls and floor. */
export function resetWell(): void {
  for (let i = 0; i < FLOOR; i++) back[i] = emptyRow();
  back[FLOOR] = new Array<number>(WALL + 1).fill(1);
}

/** The cells where a shape would meet a wall or a block, or leave the well. */
export function collisions(at: point, s: shape): Cell[] {
  return cellsOf(s, at.i, at.j).filter(([i, j]) => back[i]?.[j] !== 0);
}

/** Is there room for this shape at this point? */
export function check_change(at: point, s: shape): boolean {
  return collisions(at, s).length === 0;
}

/** Is there room one row lower? The spelling is the report's. */
export function check_buttom(at: point, s: shape): boolean {
  return check_change({ i: at.i + 1, j: at.j }, s);
}

/** The number of the shape that the piece becomes when it is turned. */
export function turned(t1: number): number {
  const first = FIRST_OF_KIND.get(t1);
  // The square is a kind of one shape.
  if (first === t1) return t1;
  if (first !== undefined) {
    if (check_change(p, ps[first])) return first;
    // As written, a blocked turn back to the first shape goes on to try the next in the table, which is another kind.
    if (!quirk("turn-falls-through")) return t1;
  }
  const next = t1 + 1;
  if (next < ps.length && check_change(p, ps[next])) return next;
  return t1;
}

function hasBlockInTopRow(): boolean {
  return back[0].slice(1, WALL).includes(1);
}

/** Fixes the piece in the well, clears full lines and scores them. True if that ends the game. */
export function update(at: point, s: shape): boolean {
  for (const [i, j] of cellsOf(s, at.i, at.j)) back[i][j] = 1;
  const reachedTop = hasBlockInTopRow();
  let count = 0;
  for (let i = 0; i < FLOOR; i++) {
    if (back[i].includes(0)) continue;
    back.splice(i, 1);
    back.unshift(emptyRow());
    count++;
  }
  game.score += SCORES[count];
  game.lines += count;
  // As written, a cleared line never empties row 0, so it cannot save the game.
  return quirk("no-way-out") ? reachedTop : hasBlockInTopRow();
}
