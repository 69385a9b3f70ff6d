import { TOURS_2010 } from "./tetris2010.ts";
import { TOURS_2013 } from "./tetris2013.ts";
import type { Tour } from "./tour.ts";

/** Between them, a game's tours run every line of its edition as written. */
export const TOURS: ReadonlyMap<string, readonly Tour[]> = new Map([
  ["tetris2013", TOURS_2013],
  ["tetris2010", TOURS_2010],
]);
