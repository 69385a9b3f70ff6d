/** The table of 19 shapes. The shapes of one kind stand together, each a quarter turn clockwise from the last. */
import { BLUE, BROWN, GREEN, LIGHTRED, MAGENTA, RED, YELLOW } from "../../turboc/graphics.ts";

/** A 4×4 box of 0s and 1s, by row and column. */
export type Box = number[][];

export interface blocktype {
  bktp: Box;
  color: number;
  /** What to add to the shape's number to turn it. */
  turn: number;
}

export const bt: blocktype[] = [];

/** Adds the shapes of one kind, drawn side by side. */
function addKind(color: number, picture: string): void {
  const rows = picture
    .trim()
    .split(/\n\s*/)
    .map((row) => row.split(" "));
  const count = rows[0].length;
  for (let n = 0; n < count; n++) {
    const bktp = rows.map((row) => Array.from(row[n], (cell) => (cell === "#" ? 1 : 0)));
    // The kind's last shape turns back into its first.
    const turn = n === count - 1 ? 1 - count : 1;
    bt.push({ bktp, color, turn });
  }
}

/** Fills the table of shapes. */
export function initbt(): void {
  initbt0();
  initbt1(YELLOW);
  initbt2(GREEN);
  initbt3(BROWN);
  initbt4(LIGHTRED);
  initbt5(BLUE);
  initbt6(RED);
  initbt7(MAGENTA);
}

/** Empties the table. */
function initbt0(): void {
  bt.length = 0;
}

/** The square: shape 0. */
function initbt1(color: number): void {
  const picture = `
    ....
    .##.
    .##.
    ....`;
  addKind(color, picture);
}

/** The bar: shapes 1 and 2. */
function initbt2(color: number): void {
  const picture = `
    .#.. ....
    .#.. ....
    .#.. ####
    .#.. ....`;
  addKind(color, picture);
}

/** The Z: shapes 3 and 4. */
function initbt3(color: number): void {
  const picture = `
    ..#. ....
    .##. ##..
    .#.. .##.
    .... ....`;
  addKind(color, picture);
}

/** The S: shapes 5 and 6. */
function initbt4(color: number): void {
  const picture = `
    .#.. ....
    .##. ..##
    ..#. .##.
    .... ....`;
  addKind(color, picture);
}

/** The L: shapes 7 to 10. */
function initbt5(color: number): void {
  const picture = `
    .##. .... .#.. ....
    ..#. ...# .#.. .###
    ..#. .### .##. .#..
    .... .... .... ....`;
  addKind(color, picture);
}

/** The J: shapes 11 to 14. */
function initbt6(color: number): void {
  const picture = `
    ..#. .... .##. ....
    ..#. #... .#.. ###.
    .##. ###. .#.. ..#.
    .... .... .... ....`;
  addKind(color, picture);
}

/** The T: shapes 15 to 18. */
function initbt7(color: number): void {
  const picture = `
    .... ..#. .... ..#.
    ..#. ..## .### .##.
    .### ..#. ..#. ..#.
    .... .... .... ....`;
  addKind(color, picture);
}
