/* graphics.h: the Borland Graphics Interface. */
#include <_colours.h>

/* Drivers and their modes */
enum graphics_drivers { CURRENT_DRIVER = -1, DETECT, CGA, MCGA, EGA, EGA64, EGAMONO, IBM8514, HERCMONO, ATT400, VGA, PC3270 };
enum graphics_modes {
  CGAC0 = 0, CGAC1, CGAC2, CGAC3, CGAHI,
  MCGAC0 = 0, MCGAC1, MCGAC2, MCGAC3, MCGAMED, MCGAHI,
  EGALO = 0, EGAHI,
  EGA64LO = 0, EGA64HI,
  EGAMONOHI = 0,
  HERCMONOHI = 0,
  ATT400C0 = 0, ATT400C1, ATT400C2, ATT400C3, ATT400MED, ATT400HI,
  VGALO = 0, VGAMED, VGAHI,
  PC3270HI = 0,
  IBM8514LO = 0, IBM8514HI
};

/* What graphresult gives */
enum graphics_errors {
  grOk = 0, grNoInitGraph = -1, grNotDetected = -2, grFileNotFound = -3, grInvalidDriver = -4,
  grNoLoadMem = -5, grNoScanMem = -6, grNoFloodMem = -7, grFontNotFound = -8, grNoFontMem = -9,
  grInvalidMode = -10, grError = -11, grIOerror = -12, grInvalidFont = -13, grInvalidFontNum = -14,
  grInvalidVersion = -18
};

/* Palettes */
enum { MAXCOLORS = 15 };
enum CGA_COLORS {
  CGA_LIGHTGREEN = 1, CGA_LIGHTRED = 2, CGA_YELLOW = 3, CGA_LIGHTCYAN = 1, CGA_LIGHTMAGENTA = 2, CGA_WHITE = 3,
  CGA_GREEN = 1, CGA_RED = 2, CGA_BROWN = 3, CGA_CYAN = 1, CGA_MAGENTA = 2, CGA_LIGHTGRAY = 3
};
enum EGA_COLORS {
  EGA_BLACK, EGA_BLUE, EGA_GREEN, EGA_CYAN, EGA_RED, EGA_MAGENTA, EGA_BROWN = 20, EGA_LIGHTGRAY = 7,
  EGA_DARKGRAY = 56, EGA_LIGHTBLUE, EGA_LIGHTGREEN, EGA_LIGHTCYAN, EGA_LIGHTRED, EGA_LIGHTMAGENTA, EGA_YELLOW, EGA_WHITE
};

/* Lines, fills and images */
enum line_styles { SOLID_LINE, DOTTED_LINE, CENTER_LINE, DASHED_LINE, USERBIT_LINE };
enum line_widths { NORM_WIDTH = 1, THICK_WIDTH = 3 };
enum fill_patterns {
  EMPTY_FILL, SOLID_FILL, LINE_FILL, LTSLASH_FILL, SLASH_FILL, BKSLASH_FILL, LTBKSLASH_FILL,
  HATCH_FILL, XHATCH_FILL, INTERLEAVE_FILL, WIDE_DOT_FILL, CLOSE_DOT_FILL, USER_FILL
};
enum putimage_ops { COPY_PUT, XOR_PUT, OR_PUT, AND_PUT, NOT_PUT };

/* Text */
enum font_names {
  DEFAULT_FONT, TRIPLEX_FONT, SMALL_FONT, SANS_SERIF_FONT, GOTHIC_FONT,
  SCRIPT_FONT, SIMPLEX_FONT, TRIPLEX_SCR_FONT, COMPLEX_FONT, EUROPEAN_FONT, BOLD_FONT
};
enum { HORIZ_DIR, VERT_DIR };
enum { USER_CHAR_SIZE };
enum text_just { LEFT_TEXT = 0, CENTER_TEXT = 1, RIGHT_TEXT = 2, BOTTOM_TEXT = 0, TOP_TEXT = 2 };

/* The driver and the fonts are built in, so their names for registerbgidriver and registerbgifont are numbers. */
enum { EGAVGA_driver = 0, EGAVGA_driver_far = 0 };
enum { triplex_font = 1, small_font, sansserif_font, gothic_font };
enum { triplex_font_far = 1, small_font_far, sansserif_font_far, gothic_font_far };
/* Portable programs register these as well. That succeeds, though initgraph refuses their cards. */
enum { CGA_driver = 0, Herc_driver = 0, ATT_driver = 0, PC3270_driver = 0, IBM8514_driver = 0 };
enum { CGA_driver_far = 0, Herc_driver_far = 0, ATT_driver_far = 0, PC3270_driver_far = 0, IBM8514_driver_far = 0 };

struct palettetype { unsigned char size; signed char colors[16]; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct fillsettingstype { int pattern, color; };
struct pointtype { int x, y; };
struct viewporttype { int left, top, right, bottom, clip; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };

/* Modes */
void initgraph(int far *graphdriver, int far *graphmode, const char far *pathtodriver);
void closegraph(void);
void detectgraph(int far *graphdriver, int far *graphmode);
void restorecrtmode(void);
void setgraphmode(int mode);
int getgraphmode(void);
int getmaxmode(void);
void getmoderange(int graphdriver, int far *lomode, int far *himode);
char *getmodename(int mode_number);
char *getdrivername(void);
int getmaxx(void);
int getmaxy(void);
void graphdefaults(void);
void setactivepage(int page);
void setvisualpage(int page);
unsigned setgraphbufsize(unsigned bufsize);
int registerbgidriver(unsigned long driver);
int registerfarbgidriver(unsigned long driver);
int registerbgifont(unsigned long font);
int registerfarbgifont(unsigned long font);
int installuserdriver(const char far *name, int huge (*detect)());
int installuserfont(const char far *name);
int graphresult(void);
char *grapherrormsg(int errorcode);

/* Colours */
void setpalette(int colornum, int color);
void setallpalette(struct palettetype far *palette);
void getpalette(struct palettetype far *palette);
struct palettetype far *getdefaultpalette(void);
int getpalettesize(void);
int getmaxcolor(void);
void setrgbpalette(int colornum, int red, int green, int blue);
void setbkcolor(int color);
int getbkcolor(void);
void setcolor(int color);
int getcolor(void);

/* Styles and the viewport */
void setlinestyle(int linestyle, unsigned upattern, int thickness);
void getlinesettings(struct linesettingstype far *lineinfo);
void setwritemode(int mode);
void setfillstyle(int pattern, int color);
void setfillpattern(char far *upattern, int color);
void getfillsettings(struct fillsettingstype far *fillinfo);
void getfillpattern(char far *pattern);
void setviewport(int left, int top, int right, int bottom, int clip);
void getviewsettings(struct viewporttype far *viewport);
void setaspectratio(int xasp, int yasp);
void getaspectratio(int far *xasp, int far *yasp);
void cleardevice(void);
void clearviewport(void);

/* Points and lines */
void putpixel(int x, int y, int color);
unsigned getpixel(int x, int y);
void moveto(int x, int y);
void moverel(int dx, int dy);
int getx(void);
int gety(void);
void line(int x1, int y1, int x2, int y2);
void lineto(int x, int y);
void linerel(int dx, int dy);
void rectangle(int left, int top, int right, int bottom);
void drawpoly(int numpoints, int far *polypoints);
void arc(int x, int y, int stangle, int endangle, int radius);
void circle(int x, int y, int radius);
void ellipse(int x, int y, int stangle, int endangle, int xradius, int yradius);
void getarccoords(struct arccoordstype far *arccoords);

/* Filled figures */
void bar(int left, int top, int right, int bottom);
void bar3d(int left, int top, int right, int bottom, int depth, int topflag);
void fillellipse(int x, int y, int xradius, int yradius);
void sector(int x, int y, int stangle, int endangle, int xradius, int yradius);
void pieslice(int x, int y, int stangle, int endangle, int radius);
void fillpoly(int numpoints, int far *polypoints);
void floodfill(int x, int y, int border);

/* Images */
unsigned imagesize(int left, int top, int right, int bottom);
void getimage(int left, int top, int right, int bottom, void far *bitmap);
void putimage(int left, int top, void far *bitmap, int op);

/* Text */
void settextstyle(int font, int direction, int charsize);
void settextjustify(int horiz, int vert);
void setusercharsize(int multx, int divx, int multy, int divy);
void gettextsettings(struct textsettingstype far *texttypeinfo);
int textwidth(const char far *textstring);
int textheight(const char far *textstring);
void outtext(const char far *textstring);
void outtextxy(int x, int y, const char far *textstring);
