/** The game's delays are in the author's units: this many to the millisecond. */
export const TETRIS_2013_DIVISOR = 250;
