/** The constants of `graphics.h`. */
export * from "../colours.ts";

// Results of graphresult
export const grOk = 0;
export const grNoInitGraph = -1;
export const grNotDetected = -2;
export const grFileNotFound = -3;
export const grInvalidDriver = -4;
export const grNoLoadMem = -5;
export const grNoScanMem = -6;
export const grNoFloodMem = -7;
export const grFontNotFound = -8;
export const grNoFontMem = -9;
export const grInvalidMode = -10;
export const grError = -11;
export const grIOerror = -12;
export const grInvalidFont = -13;
export const grInvalidFontNum = -14;
export const grInvalidVersion = -18;

// Drivers
export const CURRENT_DRIVER = -1;
export const DETECT = 0;
export const CGA = 1;
export const MCGA = 2;
export const EGA = 3;
export const EGA64 = 4;
export const EGAMONO = 5;
export const IBM8514 = 6;
export const HERCMONO = 7;
export const ATT400 = 8;
export const VGA = 9;
export const PC3270 = 10;

// Modes
export const CGAC0 = 0;
export const CGAC1 = 1;
export const CGAC2 = 2;
export const CGAC3 = 3;
export const CGAHI = 4;
export const MCGAC0 = 0;
export const MCGAC1 = 1;
export const MCGAC2 = 2;
export const MCGAC3 = 3;
export const MCGAMED = 4;
export const MCGAHI = 5;
export const EGALO = 0;
export const EGAHI = 1;
export const EGA64LO = 0;
export const EGA64HI = 1;
export const EGAMONOHI = 0;
export const HERCMONOHI = 0;
export const ATT400C0 = 0;
export const ATT400C1 = 1;
export const ATT400C2 = 2;
export const ATT400C3 = 3;
export const ATT400MED = 4;
export const ATT400HI = 5;
export const VGALO = 0;
export const VGAMED = 1;
export const VGAHI = 2;
export const PC3270HI = 0;
export const IBM8514LO = 0;
export const IBM8514HI = 1;

// Palette entries
export const MAXCOLORS = 15;
export const EGA_BLACK = 0;
export const EGA_BLUE = 1;
export const EGA_GREEN = 2;
export const EGA_CYAN = 3;
export const EGA_RED = 4;
export const EGA_MAGENTA = 5;
export const EGA_BROWN = 20;
export const EGA_LIGHTGRAY = 7;
export const EGA_DARKGRAY = 56;
export const EGA_LIGHTBLUE = 57;
export const EGA_LIGHTGREEN = 58;
export const EGA_LIGHTCYAN = 59;
export const EGA_LIGHTRED = 60;
export const EGA_LIGHTMAGENTA = 61;
export const EGA_YELLOW = 62;
export const EGA_WHITE = 63;
export const CGA_LIGHTGREEN = 1;
export const CGA_LIGHTRED = 2;
export const CGA_YELLOW = 3;
export const CGA_LIGHTCYAN = 1;
export const CGA_LIGHTMAGENTA = 2;
export const CGA_WHITE = 3;
export const CGA_GREEN = 1;
export const CGA_RED = 2;
export const CGA_BROWN = 3;
export const CGA_CYAN = 1;
export const CGA_MAGENTA = 2;
export const CGA_LIGHTGRAY = 3;

// Lines
export const SOLID_LINE = 0;
export const DOTTED_LINE = 1;
export const CENTER_LINE = 2;
export const DASHED_LINE = 3;
export const USERBIT_LINE = 4;
export const NORM_WIDTH = 1;
export const THICK_WIDTH = 3;

// Fill patterns
export const EMPTY_FILL = 0;
export const SOLID_FILL = 1;
export const LINE_FILL = 2;
export const LTSLASH_FILL = 3;
export const SLASH_FILL = 4;
export const BKSLASH_FILL = 5;
export const LTBKSLASH_FILL = 6;
export const HATCH_FILL = 7;
export const XHATCH_FILL = 8;
export const INTERLEAVE_FILL = 9;
export const WIDE_DOT_FILL = 10;
export const CLOSE_DOT_FILL = 11;
export const USER_FILL = 12;

// Operations of putimage and setwritemode
export const COPY_PUT = 0;
export const XOR_PUT = 1;
export const OR_PUT = 2;
export const AND_PUT = 3;
export const NOT_PUT = 4;

// Text
export const DEFAULT_FONT = 0;
export const TRIPLEX_FONT = 1;
export const SMALL_FONT = 2;
export const SANS_SERIF_FONT = 3;
export const GOTHIC_FONT = 4;
export const SCRIPT_FONT = 5;
export const SIMPLEX_FONT = 6;
export const TRIPLEX_SCR_FONT = 7;
export const COMPLEX_FONT = 8;
export const EUROPEAN_FONT = 9;
export const BOLD_FONT = 10;
export const HORIZ_DIR = 0;
export const VERT_DIR = 1;
export const USER_CHAR_SIZE = 0;
export const LEFT_TEXT = 0;
export const CENTER_TEXT = 1;
export const RIGHT_TEXT = 2;
export const BOTTOM_TEXT = 0;
export const TOP_TEXT = 2;

// What C passes to registerbgidriver and registerbgifont. Here the driver and the fonts are always linked in.
export const EGAVGA_driver = 0;
export const EGAVGA_driver_far = 0;
export const triplex_font = 1;
export const triplex_font_far = 1;
export const small_font = 2;
export const small_font_far = 2;
export const sansserif_font = 3;
export const sansserif_font_far = 3;
export const gothic_font = 4;
export const gothic_font_far = 4;
