/** `graphics.h` */

import { INT, UINT } from "../../compiler/types.ts";
import * as c from "../../turboc/graphics.ts";
import type { IntPointer } from "../../turboc/integers.ts";
import { DATA, SEGMENT_BYTES, STATIC_NAME, STATIC_STRUCT } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { enumOf, type Group, type Header, staticText } from "./binding.ts";

const PIXELS_A_STEP = 4;
const LAST_ROM_FONT = 4;

function pointer(address: number): IntPointer {
  return {
    get value(): number {
      return memory().load(address);
    },
    set value(value: number) {
      memory().store(address, INT, value);
    },
  };
}

/** For a function that fills a struct of words. Its result has the fields in C's order. */
function filling(get: () => object): (address: number) => void {
  return (address) => memory().setWords(address, Object.values(get()));
}

function storePalette(address: number, { size, colors }: c.palettetype): number {
  memory().write(address, [size, ...colors]);
  return address;
}

function spendArea(width: number, height: number): void {
  runtime().spend((Math.min(Math.abs(width), 640) * Math.min(Math.abs(height), 480)) / PIXELS_A_STEP);
}

function imageBytes(width: number, height: number): number {
  spendArea(width, height);
  return Math.min(4 + 4 * ((width + 7) >> 3) * height, SEGMENT_BYTES);
}

function getimage(left: number, top: number, right: number, bottom: number, buffer: number): void {
  const size = imageBytes(Math.abs(right - left) + 1, Math.abs(bottom - top) + 1);
  memory().edit(buffer, size, (bytes) => c.getimage(left, top, right, bottom, bytes));
}

function putimage(left: number, top: number, buffer: number, operation: number): void {
  const size = imageBytes(memory().load(buffer, UINT) + 1, memory().load(buffer + 2, UINT) + 1);
  c.putimage(left, top, memory().read(buffer, size), operation);
}

/** Takes one of the header's font names, or a pointer to a font file that the program has read. */
function registerFont(font: number): number {
  if (font <= LAST_ROM_FONT) return c.registerbgifont(font);
  return c.registerbgifont(
    memory()
      .read(font < SEGMENT_BYTES ? DATA + font : memory().linear(font), SEGMENT_BYTES)
      .slice(),
  );
}

const modes: Group = {
  cost: 80_000,
  functions: {
    "void initgraph(int far *, int far *, const char far *)": (driver: number, mode: number) =>
      c.initgraph(pointer(driver), pointer(mode)),
    "void closegraph(void)": c.closegraph,
    "void restorecrtmode(void)": c.restorecrtmode,
    "void setgraphmode(int)": c.setgraphmode,
    "void cleardevice(void)": c.cleardevice,
  },
};

const settings: Group = {
  cost: 60,
  functions: {
    "void detectgraph(int far *, int far *)": (driver: number, mode: number) =>
      c.detectgraph(pointer(driver), pointer(mode)),
    "int getgraphmode(void)": c.getgraphmode,
    "int getmaxmode(void)": c.getmaxmode,
    "void getmoderange(int, int far *, int far *)": (driver: number, low: number, high: number) =>
      c.getmoderange(driver, pointer(low), pointer(high)),
    "char *getmodename(int)": (mode: number) => staticText(c.getmodename(mode), STATIC_NAME + 16),
    "char *getdrivername(void)": () => staticText(c.getdrivername(), STATIC_NAME),
    "int getmaxx(void)": c.getmaxx,
    "int getmaxy(void)": c.getmaxy,
    "void graphdefaults(void)": c.graphdefaults,
    "void setactivepage(int)": c.setactivepage,
    "void setvisualpage(int)": c.setvisualpage,
    "unsigned setgraphbufsize(unsigned)": c.setgraphbufsize,
    "int registerbgidriver(unsigned long)": c.registerbgidriver,
    "int registerfarbgidriver(unsigned long)": c.registerfarbgidriver,
    "int registerbgifont(unsigned long)": registerFont,
    "int registerfarbgifont(unsigned long)": registerFont,
    "int installuserdriver(const char far *, __far_code)": c.installuserdriver,
    "int installuserfont(const char far *)": c.installuserfont,
    "int graphresult(void)": c.graphresult,
    "char *grapherrormsg(int)": (code: number) => staticText(c.grapherrormsg(code)),
    "void setpalette(int, int)": c.setpalette,
    "void setallpalette(struct palettetype far *)": (address: number) => {
      const [size, ...colors] = memory().read(address, c.MAXCOLORS + 2);
      c.setallpalette({ size, colors });
    },
    "void getpalette(struct palettetype far *)": (address: number) => storePalette(address, c.getpalette()),
    "struct palettetype far *getdefaultpalette(void)": () => storePalette(DATA + STATIC_STRUCT, c.getdefaultpalette()),
    "int getpalettesize(void)": c.getpalettesize,
    "int getmaxcolor(void)": c.getmaxcolor,
    "void setrgbpalette(int, int, int, int)": c.setrgbpalette,
    "void setbkcolor(int)": c.setbkcolor,
    "int getbkcolor(void)": c.getbkcolor,
    "void setcolor(int)": c.setcolor,
    "int getcolor(void)": c.getcolor,
    "void setlinestyle(int, unsigned, int)": c.setlinestyle,
    "void getlinesettings(struct linesettingstype far *)": filling(c.getlinesettings),
    "void setwritemode(int)": c.setwritemode,
    "void setfillstyle(int, int)": c.setfillstyle,
    "void setfillpattern(char far *, int)": (address: number, colour: number) =>
      c.setfillpattern(memory().read(address, 8).slice(), colour),
    "void getfillsettings(struct fillsettingstype far *)": filling(c.getfillsettings),
    "void getfillpattern(char far *)": (address: number) => memory().edit(address, 8, c.getfillpattern),
    "void setviewport(int, int, int, int, int)": c.setviewport,
    "void getviewsettings(struct viewporttype far *)": filling(c.getviewsettings),
    "void setaspectratio(int, int)": c.setaspectratio,
    "void getaspectratio(int far *, int far *)": (x: number, y: number) => c.getaspectratio(pointer(x), pointer(y)),
    "void getarccoords(struct arccoordstype far *)": filling(c.getarccoords),
    "void moveto(int, int)": c.moveto,
    "void moverel(int, int)": c.moverel,
    "int getx(void)": c.getx,
    "int gety(void)": c.gety,
    "void settextstyle(int, int, int)": c.settextstyle,
    "void settextjustify(int, int)": c.settextjustify,
    "void setusercharsize(int, int, int, int)": c.setusercharsize,
    "void gettextsettings(struct textsettingstype far *)": filling(c.gettextsettings),
    "int textwidth(const char far *)": c.textwidth,
    "int textheight(const char far *)": c.textheight,
    "unsigned imagesize(int, int, int, int)": c.imagesize,
    "void putpixel(int, int, int)": c.putpixel,
    "unsigned getpixel(int, int)": c.getpixel,
  },
};

const strokes: Group = {
  cost: 600,
  functions: {
    "void line(int, int, int, int)": c.line,
    "void lineto(int, int)": c.lineto,
    "void linerel(int, int)": c.linerel,
    "void rectangle(int, int, int, int)": c.rectangle,
    "void bar(int, int, int, int)": (left: number, top: number, right: number, bottom: number) => {
      spendArea(right - left, bottom - top);
      c.bar(left, top, right, bottom);
    },
    "void getimage(int, int, int, int, void far *)": getimage,
    "void putimage(int, int, void far *, int)": putimage,
  },
};

const figures: Group = {
  cost: 4000,
  functions: {
    "void arc(int, int, int, int, int)": c.arc,
    "void circle(int, int, int)": c.circle,
    "void ellipse(int, int, int, int, int, int)": c.ellipse,
    "void drawpoly(int, int far *)": (count: number, points: number) =>
      c.drawpoly(count, memory().words(points, 2 * count)),
    "void outtext(const char far *)": c.outtext,
    "void outtextxy(int, int, const char far *)": c.outtextxy,
  },
};

const fills: Group = {
  cost: 15_000,
  functions: {
    "void clearviewport(void)": c.clearviewport,
    "void bar3d(int, int, int, int, int, int)": c.bar3d,
    "void fillellipse(int, int, int, int)": c.fillellipse,
    "void sector(int, int, int, int, int, int)": c.sector,
    "void pieslice(int, int, int, int, int)": c.pieslice,
    "void fillpoly(int, int far *)": (count: number, points: number) =>
      c.fillpoly(count, memory().words(points, 2 * count)),
    "void floodfill(int, int, int)": c.floodfill,
  },
};

export const graphics: Header = {
  text: `${enumOf(c)}
struct palettetype { unsigned char size; signed char colors[16]; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct fillsettingstype { int pattern, color; };
struct pointtype { int x, y; };
struct viewporttype { int left, top, right, bottom, clip; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };`,
  groups: [modes, settings, strokes, figures, fills],
};
