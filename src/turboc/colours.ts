/** The colour names that `graphics.h` and `conio.h` share. */
export const BLACK = 0;
export const BLUE = 1;
export const GREEN = 2;
export const CYAN = 3;
export const RED = 4;
export const MAGENTA = 5;
export const BROWN = 6;
export const LIGHTGRAY = 7;
export const DARKGRAY = 8;
export const LIGHTBLUE = 9;
export const LIGHTGREEN = 10;
export const LIGHTCYAN = 11;
export const LIGHTRED = 12;
export const LIGHTMAGENTA = 13;
export const YELLOW = 14;
export const WHITE = 15;
