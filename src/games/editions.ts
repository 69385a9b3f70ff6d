/** For each game, the sample that is the same game as written, in the language of its report. */
export const EDITIONS: ReadonlyMap<string, string> = new Map([
  ["tetris2013", "TETRIS.C"],
  ["tetris2010", "TET2010.CPP"],
]);
