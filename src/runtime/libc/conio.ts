/** `conio.h` */

import { UCHAR } from "../../compiler/types.ts";
import { echoedKeys } from "../../turboc/conio/keys.ts";
import { putBytes } from "../../turboc/conio/screen.ts";
import * as c from "../../turboc/conio.ts";
import { libraryVariable } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { enumOf, type Group, type Header, type Implementation, staticText } from "./binding.ts";
import { portAccess } from "./dos.ts";
import { formatted, scanned } from "./varargs.ts";

const CURSOR_TYPES = { _NOCURSOR: 0, _SOLIDCURSOR: 1, _NORMALCURSOR: 2 };

/** The program sets `directvideo` in its own memory, so it is looked at before anything is written. */
function writing(functions: Group["functions"]): Group["functions"] {
  const wrap =
    (implementation: Implementation): Implementation =>
    (...args) => {
      c.directvideo.value = memory().load(libraryVariable("directvideo"));
      return implementation(...args);
    };
  return Object.fromEntries(Object.entries(functions).map(([prototype, each]) => [prototype, wrap(each)]));
}

function blockBytes(left: number, top: number, right: number, bottom: number): number {
  const bytes = 2 * (right - left + 1) * (bottom - top + 1);
  return bytes > 0 && bytes <= runtime().machine.vga.cells.length ? bytes : 0;
}

const output: Group = {
  cost: 500,
  functions: writing({
    "int putch(int)": c.putch,
    "int cputs(const char *)": c.cputs,
    "int cprintf(const char *, ...)": (pattern: string, args: number) => putBytes(formatted(pattern, args)),
    "int getche(void)": c.getche,
    "int cscanf(const char *, ...)": (pattern: string, args: number) => scanned(echoedKeys, pattern, args),
    "void clreol(void)": c.clreol,
    "void delline(void)": c.delline,
    "void insline(void)": c.insline,
  }),
};

const screen: Group = {
  cost: 4000,
  functions: {
    "void clrscr(void)": c.clrscr,
    "void textmode(int)": c.textmode,
    "int gettext(int, int, int, int, void *)": (
      left: number,
      top: number,
      right: number,
      bottom: number,
      buffer: number,
    ) =>
      memory().edit(buffer, blockBytes(left, top, right, bottom), (bytes) =>
        c.gettext(left, top, right, bottom, bytes),
      ),
    "int puttext(int, int, int, int, void *)": (
      left: number,
      top: number,
      right: number,
      bottom: number,
      buffer: number,
    ) => c.puttext(left, top, right, bottom, memory().read(buffer, blockBytes(left, top, right, bottom))),
    "int movetext(int, int, int, int, int, int)": c.movetext,
  },
};

const settings: Group = {
  cost: 100,
  functions: {
    "void window(int, int, int, int)": c.window,
    "void gotoxy(int, int)": c.gotoxy,
    "int wherex(void)": c.wherex,
    "int wherey(void)": c.wherey,
    "void textattr(int)": c.textattr,
    "void textcolor(int)": c.textcolor,
    "void textbackground(int)": c.textbackground,
    "void highvideo(void)": c.highvideo,
    "void lowvideo(void)": c.lowvideo,
    "void normvideo(void)": c.normvideo,
    "void gettextinfo(struct text_info *)": (address: number) =>
      memory().write(address, Object.values(c.gettextinfo())),
    "void _setcursortype(int)": (type: number) =>
      Object.assign(runtime().machine.vga, { cursorVisible: type !== CURSOR_TYPES._NOCURSOR, dirty: true }),
  },
};

const keys: Group = {
  cost: 1000,
  functions: {
    "int kbhit(void)": c.kbhit,
    "int getch(void)": c.getch,
    "int ungetch(int)": c.ungetch,
    "char *getpass(const char *)": (prompt: string) => staticText(c.getpass(prompt)),
    "char *cgets(char *)": (buffer: number) => {
      const room = memory().load(buffer, UCHAR);
      const line = c.cgets(new Uint8Array(room + 2).fill(room));
      memory().setString(buffer + 1, String.fromCharCode(line.length) + line);
      return buffer + 2;
    },
  },
};

export const conio: Header = {
  text: `${enumOf({ ...c, ...CURSOR_TYPES })}
struct text_info { unsigned char winleft, wintop, winright, winbottom, attribute, normattr, currmode, screenheight, screenwidth, curx, cury; };
extern int directvideo;`,
  groups: [output, screen, settings, keys, portAccess],
};
