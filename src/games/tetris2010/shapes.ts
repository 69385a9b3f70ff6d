/** The table of 19 shapes. The report's is lost: its kinds are the report's, the offsets are a reconstruction. */
export interface shape {
  /** Four pairs of offsets from the moving point: down, then across. */
  co: readonly number[];
}

export type Cell = readonly [i: number, j: number];

export const ps: shape[] = [];

/** For the last shape of each kind, the first. */
export const FIRST_OF_KIND = new Map<number, number>();

/** A quarter turn anticlockwise about the moving point: what was to its right is then above it. */
function quarterTurn(s: shape): shape {
  // 0 - j is never −0, which a debugger would show.
  return { co: cellsOf(s, 0, 0).flatMap(([i, j]) => [0 - j, i]) };
}

/** Adds a kind as it first lies, and its turns, to make `count` shapes. */
function addKind(co: readonly number[], count: number): void {
  const first = ps.length;
  ps.push({ co });
  for (let n = 1; n < count; n++) ps.push(quarterTurn(ps[first + n - 1]));
  FIRST_OF_KIND.set(first + count - 1, first);
}

addKind([-1, 0, 0, 0, 1, 0, 1, 1], 4); // L: 0 to 3
addKind([0, -2, 0, -1, 0, 0, 0, 1], 2); // bar: 4 and 5
addKind([0, 0, 0, 1, 1, 0, 1, 1], 1); // square: 6
addKind([0, 0, 0, 1, 1, -1, 1, 0], 2); // S: 7 and 8
addKind([0, -1, 0, 0, 1, 0, 1, 1], 2); // Z: 9 and 10
addKind([-1, 0, 0, 0, 1, 0, 1, -1], 4); // J: 11 to 14
addKind([0, -1, 0, 0, 0, 1, 1, 0], 4); // T: 15 to 18

/** The cells that a shape covers when its moving point is in row i, column j. */
export function cellsOf({ co }: shape, i: number, j: number): Cell[] {
  return [0, 2, 4, 6].map((at) => [i + co[at], j + co[at + 1]]);
}
