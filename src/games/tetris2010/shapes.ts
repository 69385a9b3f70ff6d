/** The table of 19 shapes. The report's is lost: its kinds are the report's, the offsets are a reconstruction. */
export interface shape {
  /** Four pairs of offsets from the moving point: down, then across. */
  co: readonly number[];
}

export type Cell = readonly [i: number, j: number];

/** Each kind as it first lies, and how many shapes it has. Each further one is a quarter turn anticlockwise. */
const KINDS: readonly (readonly [co: number[], shapes: number])[] = [
  [[-1, 0, 0, 0, 1, 0, 1, 1], 4], // L: 0 to 3
  [[0, -2, 0, -1, 0, 0, 0, 1], 2], // bar: 4 and 5
  [[0, 0, 0, 1, 1, 0, 1, 1], 1], // square: 6
  [[0, 0, 0, 1, 1, -1, 1, 0], 2], // S: 7 and 8
  [[0, -1, 0, 0, 1, 0, 1, 1], 2], // Z: 9 and 10
  [[-1, 0, 0, 0, 1, 0, 1, -1], 4], // J: 11 to 14
  [[0, -1, 0, 0, 0, 1, 1, 0], 4], // T: 15 to 18
];

export const ps: shape[] = [];

/** For the last shape of each kind, the first. */
export const FIRST_OF_KIND = new Map<number, number>();

for (const [first, count] of KINDS) {
  FIRST_OF_KIND.set(ps.length + count - 1, ps.length);
  for (let n = 0, co = first; n < count; n++) {
    ps.push({ co });
    co = co.map((_, at, old) => (at % 2 === 0 ? 0 - old[at + 1] : old[at - 1]));
  }
}

/** The cells that a shape covers when its moving point is in row i, column j. */
export function cellsOf({ co }: shape, i: number, j: number): Cell[] {
  return [0, 2, 4, 6].map((at) => [i + co[at], j + co[at + 1]]);
}
