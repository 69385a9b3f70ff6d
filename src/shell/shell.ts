/** The DOS prompt. It carries out its own commands, and ends when asked for a program, which its caller then starts. */
import { dosName } from "../../bios/disk.ts";
import { C80, clrscr, textmode } from "../turboc/conio.ts";
import { machine } from "../turboc/process.ts";
import { printf } from "../turboc/stdio.ts";
import { CommandError, copy, del, dir, ren, type } from "./file-commands.ts";
import { LineEditor } from "./line-editor.ts";

interface Command {
  /** The first is the one that HELP lists. */
  names: readonly string[];
  usage: string;
  purpose: string;
  /** Gives the name of a program to start, if any. */
  run(words: readonly string[], programs: readonly string[]): unknown;
}

function chcp([page]: readonly string[]): void {
  if (page === "437" || page === "936") machine().codePage = page === "437" ? 437 : 936;
  else if (page !== undefined) throw new CommandError("Invalid code page - use 437 or 936");
  machine().vga.dirty = true;
  printf("Active code page: %d\n", machine().codePage);
}

/** The C file on the disk that a word names, with or without its ".C". */
function sourceName(word: string): string | undefined {
  const name = dosName(`${word.replace(/\.c$/i, "")}.C`);
  return name && machine().disk.read(name) ? name : undefined;
}

/** Options, and libraries such as GRAPHICS.LIB, are passed over: the whole library is always there. */
function tcc(words: readonly string[]): string {
  const files = words.filter((word) => !/^[-/]|\.lib$/i.test(word));
  const missing = files.find((word) => !sourceName(word));
  if (files.length === 0) throw new CommandError("Required parameter missing");
  if (missing) throw new CommandError(`File not found - ${missing}`);
  return files.map(sourceName).join();
}

function help(_: readonly string[], programs: readonly string[]): void {
  for (const { names, usage, purpose } of COMMANDS) printf("%-20s%s\n", `${names[0]} ${usage}`, purpose);
  for (const name of programs) printf("%-20s%s\n", name.toUpperCase(), "Starts this program");
  printf("\nUp and Down bring back earlier commands. Esc clears the line.\n");
}

const COMMANDS: readonly Command[] = [
  { names: ["DIR"], usage: "[pattern]", purpose: "Lists files", run: dir },
  { names: ["TYPE"], usage: "file", purpose: "Shows a text file", run: type },
  { names: ["COPY"], usage: "from to", purpose: "Copies files", run: copy },
  { names: ["REN", "RENAME"], usage: "from to", purpose: "Renames files", run: ren },
  { names: ["DEL", "ERASE"], usage: "pattern", purpose: "Deletes files", run: del },
  { names: ["TCC"], usage: "name [name...]", purpose: "Compiles C files and runs them", run: tcc },
  { names: ["CLS"], usage: "", purpose: "Clears the screen", run: clrscr },
  { names: ["CHCP"], usage: "[437|936]", purpose: "Shows or sets the code page", run: chcp },
  { names: ["HELP", "?"], usage: "", purpose: "Shows this list", run: help },
];

/** The name that the prompt itself is started by. */
export const SHELL = "dos";

export class Shell {
  readonly #programs: readonly string[];
  readonly #editor = new LineEditor();
  #greeted = false;

  /** `programs` are names in lower case. */
  constructor(programs: readonly string[]) {
    this.#programs = programs;
  }

  /** Takes commands until one names a program, and gives that name. */
  prompt(): string {
    textmode(C80);
    if (!this.#greeted) printf("Turbo VGA. Type HELP for the commands.\n");
    this.#greeted = true;
    for (;;) {
      const { column, row } = machine().vga;
      printf("%sC:\\>", column + row > 0 ? "\n" : "");
      const [name, ...words] = this.#editor.read().match(/\/?[^\s/]+/g) ?? [];
      if (name === undefined) continue;
      const program = this.#carryOut(name.toUpperCase(), words);
      if (program) return program;
    }
  }

  /** Gives the name of the program to start, if the command asks for one. */
  #carryOut(name: string, words: readonly string[]): string | undefined {
    const stem = name.replace(/\.EXE$/, "");
    try {
      const command = COMMANDS.find(({ names }) => names.includes(name));
      const asked = command?.run(words, this.#programs);
      if (command) return typeof asked === "string" ? asked : undefined;
      if (this.#programs.includes(stem.toLowerCase())) return stem.toLowerCase();
      const source = sourceName(stem);
      if (!source) throw new CommandError("Bad command or file name");
      return source;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      printf("%s\n", error.message);
      return undefined;
    }
  }
}
