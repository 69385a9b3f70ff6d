/** Reads a command, with the editing keys and the history that DOSKEY gave. */
import { moveCursor } from "../../bios/teletype.ts";
import { bioskey } from "../turboc/bios.ts";
import { machine } from "../turboc/process.ts";
import { printf } from "../turboc/stdio.ts";

const MAX_LINE = 127;
const MAX_HISTORY = 50;
const FIRST_PRINTABLE = 0x20;
const LAST_PRINTABLE = 0x7e;

/** By ASCII code or, for a key without one, by its whole word. */
const Key = {
  ctrlC: 0x03,
  backspace: 0x08,
  enter: 0x0d,
  escape: 0x1b,
  home: 0x4700,
  up: 0x4800,
  left: 0x4b00,
  right: 0x4d00,
  end: 0x4f00,
  down: 0x5000,
  delete: 0x5300,
} as const;

interface Line {
  text: string;
  caret: number;
}

function whole(text: string): Line {
  return { text, caret: text.length };
}

function isPrintable(key: number): boolean {
  return key >= FIRST_PRINTABLE && key <= LAST_PRINTABLE;
}

/** Waits for a key, and gives it as `Key` lists it. */
function readKey(): number {
  const word = bioskey(0) & 0xffff;
  const ascii = word & 0xff;
  return ascii === 0 ? word : ascii;
}

function edit(line: Line, key: number): Line {
  const { text, caret } = line;
  const before = text.slice(0, caret);
  const after = text.slice(caret);
  switch (key) {
    case Key.left:
      return { text, caret: Math.max(0, caret - 1) };
    case Key.right:
      return { text, caret: Math.min(text.length, caret + 1) };
    case Key.home:
      return { text, caret: 0 };
    case Key.end:
      return whole(text);
    case Key.escape:
      return whole("");
    case Key.backspace:
      return { text: before.slice(0, -1) + after, caret: Math.max(0, caret - 1) };
    case Key.delete:
      return { text: before + after.slice(1), caret };
    default:
      if (!isPrintable(key) || text.length === MAX_LINE) return line;
      return { text: before + String.fromCharCode(key) + after, caret: caret + 1 };
  }
}

/** Moves the cursor back by some cells, through the ends of rows. */
function retreat(cells: number): void {
  const { vga } = machine();
  const cell = Math.max(0, vga.row * vga.mode.columns + vga.column - cells);
  moveCursor(vga, cell % vga.mode.columns, Math.floor(cell / vga.mode.columns));
}

function repaint(shown: Line, line: Line): void {
  const text = line.text.padEnd(shown.text.length);
  retreat(shown.caret);
  printf("%s", text);
  retreat(text.length - line.caret);
}

export class LineEditor {
  readonly #history: string[] = [];

  read(): string {
    let line = whole("");
    let recalled = this.#history.length;
    for (;;) {
      const key = readKey();
      if (key === Key.enter || key === Key.ctrlC) return this.#finish(line, key === Key.enter);
      const shown = line;
      if (key === Key.up) {
        recalled = Math.max(0, recalled - 1);
        line = whole(this.#history[recalled] ?? "");
      } else if (key === Key.down) {
        // One past the newest command is an empty line.
        recalled = Math.min(this.#history.length, recalled + 1);
        line = whole(this.#history[recalled] ?? "");
      } else {
        line = edit(line, key);
      }
      repaint(shown, line);
    }
  }

  #finish(line: Line, accepted: boolean): string {
    repaint(line, whole(line.text));
    printf(accepted ? "\n" : "^C\n");
    const command = accepted ? line.text.trim() : "";
    if (command !== "" && command !== this.#history.at(-1)) this.#history.push(command);
    if (this.#history.length > MAX_HISTORY) this.#history.shift();
    return command;
  }
}
