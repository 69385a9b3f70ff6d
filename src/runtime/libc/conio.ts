/** `conio.h` */

import { echoedKeys } from "../../turboc/conio/keys.ts";
import { believeRows, putBytes } from "../../turboc/conio/screen.ts";
import * as c from "../../turboc/conio.ts";
import { CONIO_ROWS, libraryVariable } from "../layout.ts";
import { memory, runtime } from "../runtime.ts";
import { UCHAR } from "../scalars.ts";
import { type Group, type Implementation, staticText } from "./binding.ts";
import { formatted, scanned } from "./varargs.ts";

type Functions = Group["functions"];

/** The same functions, each called by way of `around`. */
function wrapped(functions: Functions, around: (call: () => unknown) => unknown): Functions {
  const wrap =
    (implementation: Implementation): Implementation =>
    (...args) =>
      around(() => implementation(...args));
  return Object.fromEntries(Object.entries(functions).map(([name, each]) => [name, wrap(each)]));
}

/** The program sets `directvideo` and `_wscroll` in its own memory, so they are looked at before anything is written. */
function writing(functions: Functions): Functions {
  return wrapped(functions, (call) => {
    c.directvideo.value = memory().load(libraryVariable("directvideo"));
    c._wscroll.value = memory().load(libraryVariable("_wscroll"));
    return call();
  });
}

/** Puts the library's number of rows where the program can change it. */
export function publishRows(): void {
  memory().store(CONIO_ROWS, UCHAR, c.gettextinfo().screenheight);
}

/** The library knows only the first text page, and writes there whichever is shown. */
function onFirstPage(functions: Functions): Functions {
  return wrapped(functions, (call) => {
    const { pc, machine } = runtime();
    believeRows(memory().load(CONIO_ROWS, UCHAR));
    return machine.vga.mode.graphics ? call() : pc.video.onPage(0, call);
  });
}

function blockBytes(left: number, top: number, right: number, bottom: number): number {
  const bytes = 2 * (right - left + 1) * (bottom - top + 1);
  return bytes > 0 && bytes <= runtime().machine.vga.cells.length ? bytes : 0;
}

const output: Group = {
  cost: 500,
  functions: writing({
    ...onFirstPage({
      putch: c.putch,
      cputs: c.cputs,
      cprintf: (pattern: string, args: number) => putBytes(formatted(pattern, args)),
    }),
    getche: c.getche,
    cscanf: (pattern: string, args: number) => scanned(echoedKeys, pattern, args),
    clreol: c.clreol,
    delline: c.delline,
    insline: c.insline,
  }),
};

const screen: Group = {
  cost: 4000,
  functions: {
    clrscr: c.clrscr,
    textmode: (mode: number) => {
      c.textmode(mode);
      publishRows();
    },
    ...onFirstPage({
      gettext: (left: number, top: number, right: number, bottom: number, buffer: number) =>
        memory().edit(buffer, blockBytes(left, top, right, bottom), (bytes) =>
          c.gettext(left, top, right, bottom, bytes),
        ),
      puttext: (left: number, top: number, right: number, bottom: number, buffer: number) =>
        c.puttext(left, top, right, bottom, memory().read(buffer, blockBytes(left, top, right, bottom))),
      movetext: c.movetext,
    }),
  },
};

const settings: Group = {
  cost: 100,
  functions: onFirstPage({
    window: c.window,
    gotoxy: c.gotoxy,
    wherex: c.wherex,
    wherey: c.wherey,
    textattr: c.textattr,
    textcolor: c.textcolor,
    textbackground: c.textbackground,
    highvideo: c.highvideo,
    lowvideo: c.lowvideo,
    normvideo: c.normvideo,
    gettextinfo: (address: number) => memory().write(address, Object.values(c.gettextinfo())),
    _setcursortype: c._setcursortype,
  }),
};

const keys: Group = {
  cost: 1000,
  functions: {
    kbhit: c.kbhit,
    getch: c.getch,
    ungetch: c.ungetch,
    getpass: (prompt: string) => staticText(c.getpass(prompt)),
    cgets: (buffer: number) => {
      const room = memory().load(buffer, UCHAR);
      const line = c.cgets(new Uint8Array(room + 2).fill(room));
      memory().setString(buffer + 1, String.fromCharCode(line.length) + line);
      return buffer + 2;
    },
  },
};

export const CONIO: readonly Group[] = [output, screen, settings, keys];
