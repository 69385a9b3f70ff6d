/** `graphics.h` */

import { VIDEO } from "../../../bios/megabyte.ts";
import { pixelAt } from "../../turboc/graphics/coordinates.ts";
import { graphics, variables } from "../../turboc/graphics/state.ts";
import * as c from "../../turboc/graphics.ts";
import type { IntPointer } from "../../turboc/integers.ts";
import { addressOfBits } from "../arguments.ts";
import { SEGMENT_BYTES, STATIC_NAME, STATIC_STRUCT } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { INT, UINT } from "../scalars.ts";
import { type Group, staticText } from "./binding.ts";

const PIXELS_A_STEP = 4;
const LAST_ROM_FONT = c.BOLD_FONT;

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
  const mostAcross = Math.max(640, c.getmaxx() + 1);
  const mostDown = Math.max(480, c.getmaxy() + 1);
  runtime().spend((Math.min(Math.abs(width), mostAcross) * Math.min(Math.abs(height), mostDown)) / PIXELS_A_STEP);
}

function imageBytes(width: number, height: number): number {
  spendArea(width, height);
  const { images, depth } = variables().device;
  // The SuperVGA drivers go on past the end of a segment.
  return Math.min(images.bytes(width, height), depth === 4 ? SEGMENT_BYTES : VIDEO);
}

function getimage(left: number, top: number, right: number, bottom: number, buffer: number): void {
  const size = imageBytes(Math.abs(right - left) + 1, Math.abs(bottom - top) + 1);
  memory().edit(buffer, size, (bytes) => c.getimage(left, top, right, bottom, bytes));
}

function putimage(left: number, top: number, buffer: number, operation: number): void {
  const size = imageBytes(memory().load(buffer, UINT) + 1, memory().load(buffer + 2, UINT) + 1);
  c.putimage(left, top, memory().read(buffer, size), operation);
}

/** A driver of direct colour leaves the whole pixel in DX, which is how programs read it. */
function getpixel(x: number, y: number): number {
  if (variables().directColours) runtime().pc.registers.dx = pixelAt(graphics(), x, y);
  return c.getpixel(x, y);
}

function installuserdriver(name: string, detect: number): number {
  return c.installuserdriver(name, detect === 0 ? undefined : (): number => runtime().call(detect));
}

/** Takes one of the header's font names, or a pointer to a font file that the program has read. */
function registerFont(font: number): number {
  if (font <= LAST_ROM_FONT) return c.registerbgifont(font);
  return c.registerbgifont(memory().read(addressOfBits(font), SEGMENT_BYTES).slice());
}

const modes: Group = {
  cost: 80_000,
  functions: {
    initgraph: (driver: number, mode: number) => c.initgraph(pointer(driver), pointer(mode)),
    closegraph: c.closegraph,
    restorecrtmode: c.restorecrtmode,
    setgraphmode: c.setgraphmode,
    cleardevice: c.cleardevice,
  },
};

const settings: Group = {
  cost: 60,
  functions: {
    detectgraph: (driver: number, mode: number) => c.detectgraph(pointer(driver), pointer(mode)),
    getgraphmode: c.getgraphmode,
    getmaxmode: c.getmaxmode,
    getmoderange: (driver: number, low: number, high: number) => c.getmoderange(driver, pointer(low), pointer(high)),
    getmodename: (mode: number) => staticText(c.getmodename(mode), STATIC_NAME + 16),
    getdrivername: () => staticText(c.getdrivername(), STATIC_NAME),
    getmaxx: c.getmaxx,
    getmaxy: c.getmaxy,
    graphdefaults: c.graphdefaults,
    setactivepage: c.setactivepage,
    setvisualpage: c.setvisualpage,
    setgraphbufsize: c.setgraphbufsize,
    registerbgidriver: c.registerbgidriver,
    registerfarbgidriver: c.registerfarbgidriver,
    registerbgifont: registerFont,
    registerfarbgifont: registerFont,
    installuserdriver,
    installuserfont: c.installuserfont,
    graphresult: c.graphresult,
    grapherrormsg: (code: number) => staticText(c.grapherrormsg(code)),
    setpalette: c.setpalette,
    setallpalette: (address: number) => {
      const [size, ...colors] = memory().read(address, c.MAXCOLORS + 2);
      c.setallpalette({ size, colors });
    },
    getpalette: (address: number) => storePalette(address, c.getpalette()),
    getdefaultpalette: () => storePalette(STATIC_STRUCT, c.getdefaultpalette()),
    getpalettesize: c.getpalettesize,
    getmaxcolor: c.getmaxcolor,
    setrgbpalette: c.setrgbpalette,
    setbkcolor: c.setbkcolor,
    getbkcolor: c.getbkcolor,
    setcolor: c.setcolor,
    getcolor: c.getcolor,
    setlinestyle: c.setlinestyle,
    getlinesettings: filling(c.getlinesettings),
    setwritemode: c.setwritemode,
    setfillstyle: c.setfillstyle,
    setfillpattern: (address: number, colour: number) => c.setfillpattern(memory().read(address, 8).slice(), colour),
    getfillsettings: filling(c.getfillsettings),
    getfillpattern: (address: number) => memory().edit(address, 8, c.getfillpattern),
    setviewport: c.setviewport,
    getviewsettings: filling(c.getviewsettings),
    setaspectratio: c.setaspectratio,
    getaspectratio: (x: number, y: number) => c.getaspectratio(pointer(x), pointer(y)),
    getarccoords: filling(c.getarccoords),
    moveto: c.moveto,
    moverel: c.moverel,
    getx: c.getx,
    gety: c.gety,
    settextstyle: c.settextstyle,
    settextjustify: c.settextjustify,
    setusercharsize: c.setusercharsize,
    gettextsettings: filling(c.gettextsettings),
    textwidth: c.textwidth,
    textheight: c.textheight,
    imagesize: c.imagesize,
    putpixel: c.putpixel,
    getpixel,
  },
};

const strokes: Group = {
  cost: 600,
  functions: {
    line: c.line,
    lineto: c.lineto,
    linerel: c.linerel,
    rectangle: c.rectangle,
    bar: (left: number, top: number, right: number, bottom: number) => {
      spendArea(right - left, bottom - top);
      c.bar(left, top, right, bottom);
    },
    getimage,
    putimage,
  },
};

const figures: Group = {
  cost: 4000,
  functions: {
    arc: c.arc,
    circle: c.circle,
    ellipse: c.ellipse,
    drawpoly: (count: number, points: number) => c.drawpoly(count, memory().words(points, 2 * count)),
    outtext: c.outtext,
    outtextxy: c.outtextxy,
  },
};

const fills: Group = {
  cost: 15_000,
  functions: {
    clearviewport: c.clearviewport,
    bar3d: c.bar3d,
    fillellipse: c.fillellipse,
    sector: c.sector,
    pieslice: c.pieslice,
    fillpoly: (count: number, points: number) => c.fillpoly(count, memory().words(points, 2 * count)),
    floodfill: c.floodfill,
  },
};

export const GRAPHICS: readonly Group[] = [modes, settings, strokes, figures, fills];
