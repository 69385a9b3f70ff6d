/** The calls that a scene may make, and how each one's JSON arguments and result map to the library's. */
import * as library from "../turboc/index.ts";
import { machine } from "../turboc/process.ts";

/** i: an integer. s: a string. l: a list of integers. Arguments after "*" are `printf`'s, of any number. */
export type Signature = string;

export interface SceneCall {
  signature: Signature;
  /** `buffer` is the one that all image and text blocks of a scene share. */
  invoke(args: never[], buffer: Uint8Array): unknown;
}

type Library = typeof library;
type FunctionName = {
  [Name in keyof Library]: Library[Name] extends (...args: never[]) => unknown ? Name : never;
}[keyof Library];

/** Calls whose arguments go to the library as they are. */
const PLAIN: Readonly<Record<Signature, readonly FunctionName[]>> = {
  "": [
    ...["cleardevice", "clearviewport", "closegraph", "graphdefaults", "restorecrtmode", "graphresult"],
    ...["getbkcolor", "getcolor", "getdrivername", "getgraphmode", "getmaxcolor", "getmaxmode", "getmaxx", "getmaxy"],
    ...["getpalettesize", "getx", "gety", "getarccoords", "getfillsettings", "getlinesettings", "gettextsettings"],
    ...["getviewsettings", "gettextinfo", "clreol", "clrscr", "delline", "insline", "highvideo", "lowvideo"],
    ...["normvideo", "wherex", "wherey", "getch", "getche", "kbhit", "nosound", "rand"],
  ] as FunctionName[],
  i: [
    ...["setactivepage", "setvisualpage", "setbkcolor", "setcolor", "setgraphbufsize", "setgraphmode", "setwritemode"],
    ...["getmodename", "grapherrormsg", "registerbgidriver", "registerbgifont", "registerfarbgidriver"],
    ...["registerfarbgifont", "textattr", "textbackground", "textcolor", "textmode", "putch", "ungetch", "putchar"],
    ...["bioskey", "delay", "sound", "srand", "random", "_setcursortype"],
  ] as FunctionName[],
  ii: [
    ...["getpixel", "linerel", "lineto", "moverel", "moveto", "setaspectratio", "setfillstyle", "setpalette"],
    ...["settextjustify", "gotoxy"],
  ] as FunctionName[],
  iii: ["circle", "floodfill", "putpixel", "setlinestyle", "settextstyle"],
  iiii: ["bar", "fillellipse", "imagesize", "line", "rectangle", "setrgbpalette", "setusercharsize", "window"],
  iiiii: ["arc", "pieslice", "setviewport"],
  iiiiii: ["bar3d", "ellipse", "sector", "movetext"],
  s: ["outtext", "textheight", "textwidth", "installuserdriver", "installuserfont", "cputs", "getpass", "puts"],
  iis: ["outtextxy"],
  il: ["drawpoly", "fillpoly"],
  li: ["setfillpattern"],
};

/** Calls a function that gives its results through two pointers. */
function twoResults(call: (a: library.IntPointer, b: library.IntPointer) => void, first = 0, second = 0): number[] {
  const a = { value: first };
  const b = { value: second };
  call(a, b);
  return [a.value, b.value];
}

/** A lone string is printed as it stands, so that a scene can hold any text. With arguments it is a format. */
function printer(print: typeof library.printf): SceneCall {
  return {
    signature: "s*",
    invoke: ([text, ...args]): number => (args.length === 0 ? print("%s", text) : print(text, ...args)),
  };
}

function call(signature: Signature, invoke: SceneCall["invoke"]): SceneCall {
  return { signature, invoke };
}

const ADAPTED: Readonly<Record<string, SceneCall>> = {
  press: call("i", ([code]) => void machine().keyboard.push(code)),
  directvideo: call("i", ([value]) => void Object.assign(library.directvideo, { value })),
  _wscroll: call("i", ([value]) => void Object.assign(library._wscroll, { value })),
  initgraph: call("ii*", ([driver, mode]) => twoResults(library.initgraph, driver, mode)),
  detectgraph: call("", () => twoResults(library.detectgraph)),
  getaspectratio: call("", () => twoResults(library.getaspectratio)),
  getmoderange: call("i", ([driver]) => twoResults((low, high) => library.getmoderange(driver, low, high))),
  getpalette: call("", () => library.getpalette().colors),
  getdefaultpalette: call("", () => library.getdefaultpalette().colors),
  setallpalette: call("l", ([colors]: number[][]) => library.setallpalette({ size: colors.length, colors })),
  getfillpattern: call("", () => {
    const pattern: number[] = [];
    library.getfillpattern(pattern);
    return pattern;
  }),
  getimage: call("iiii", ([left, top, right, bottom], buffer) => library.getimage(left, top, right, bottom, buffer)),
  putimage: call("iii", ([left, top, op], buffer) => library.putimage(left, top, buffer, op)),
  gettext: call("iiii", ([left, top, right, bottom], buffer) => library.gettext(left, top, right, bottom, buffer)),
  puttext: call("iiii", ([left, top, right, bottom], buffer) => library.puttext(left, top, right, bottom, buffer)),
  cgets: call("i", ([room]) => library.cgets(new Uint8Array(258).fill(room))),
  printf: printer(library.printf),
  cprintf: printer(library.cprintf),
};

export const SCENE_CALLS: ReadonlyMap<string, SceneCall> = new Map([
  ...Object.entries(PLAIN).flatMap(([signature, names]) =>
    names.map(
      (name) => [name, call(signature, (args) => Reflect.apply(Reflect.get(library, name), undefined, args))] as const,
    ),
  ),
  ...Object.entries(ADAPTED),
]);
