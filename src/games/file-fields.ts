/** The fields of the 2013 game's two files, by the report's names. Every field is made of 16-bit words. */
import { LAST_GAME } from "./tetris2013/file-names.ts";
import { RANK_LIST } from "./tetris2013/ranking.ts";

export interface Field {
  name: string;
  /** In words from the start of the file. */
  start: number;
  /** The rows and columns of a table, or nothing for a single number. */
  shape: readonly number[];
  isUnsigned: boolean;
}

const UNSIGNED = /grade|lnum|point/;
const RANKS = 10;

function wordsIn(shape: readonly number[]): number {
  return shape.reduce((count, length) => count * length, 1);
}

function layOut(shapes: Readonly<Record<string, readonly number[]>>): Field[] {
  const fields: Field[] = [];
  let start = 0;
  for (const [name, shape] of Object.entries(shapes)) {
    fields.push({ name, start, shape, isUnsigned: UNSIGNED.test(name) });
    start += wordsIn(shape);
  }
  return fields;
}

export const SAVED_GAME_FIELDS: readonly Field[] = layOut({
  sign: [],
  sbtnum1: [],
  sbtnum2: [],
  szxp: [23, 10],
  szxpcolor: [23, 10],
  "stempbt.x": [],
  "stempbt.y": [],
  "stempbt.bp": [4, 4],
  "stempbt.color": [],
  sgrade: [],
  slnum: [],
  spoint: [],
});

const RANKING_NAMES = Array.from({ length: RANKS }, (_, n) => [`rl[${n}].rgrade`, `rl[${n}].rlnum`, `rl[${n}].rpoint`]);
const RANKING_FIELDS = layOut(Object.fromEntries(RANKING_NAMES.flat().map((name) => [name, []])));

const FIELDS: ReadonlyMap<string, readonly Field[]> = new Map([
  [LAST_GAME, SAVED_GAME_FIELDS],
  [RANK_LIST, RANKING_FIELDS],
]);

/** The number that a byte of one of these files is a part of, such as `szxp[4][2]`, and where it starts. */
export function fieldAt(
  file: string,
  offset: number,
): { name: string; offset: number; isUnsigned: boolean } | undefined {
  const word = Math.floor(offset / 2);
  const field = FIELDS.get(file)?.find(({ start, shape }) => word < start + wordsIn(shape));
  if (!field) return undefined;
  const [, columns] = field.shape;
  const index = word - field.start;
  const subscripts = columns ? `[${Math.floor(index / columns)}][${index % columns}]` : "";
  return { name: field.name + subscripts, offset: 2 * word, isUnsigned: field.isUnsigned };
}
