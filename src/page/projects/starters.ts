/** What a new project can start from: a template, or a copy of a sample. */
import { TETRIS_2013_DIVISOR } from "../../games/tetris2013/delay-divisor.ts";
import type { Pair } from "../../program/language.ts";
import type { ProjectOptions } from "../../program/project.ts";
import { PROJECT_FILE } from "../../program/project-file.ts";
import CONSOLE from "../../samples/templates/CONSOLE.C?raw";
import GRAPHICS from "../../samples/templates/GRAPHICS.C?raw";
import OBJECTS from "../../samples/templates/OBJECTS.CPP?raw";
import { encodeSource, SAMPLES } from "../programs/samples.ts";
import type { Files } from "../storage/files.ts";
import { ownFile } from "./edits.ts";

export interface Starter {
  title: Pair;
  /** The name that is suggested for the project. */
  name: string;
  files: Files;
}

function template(title: Pair, name: string, file: string, text: string): Starter {
  return { title, name, files: new Map([[file, encodeSource(text)]]) };
}

function sample(title: Pair, file: string, options: ProjectOptions = {}): Starter {
  const files = new Map([[file, SAMPLES.get(file) ?? new Uint8Array()]]).set(PROJECT_FILE, ownFile(options));
  return { title, name: file.split(".")[0], files };
}

/** A first visit opens the first of these. */
export const TEMPLATES: readonly Starter[] = [
  template(["Graphics, in C", "图形程序（C）"], "HELLO", "MAIN.C", GRAPHICS),
  template(["Console, in C", "控制台程序（C）"], "CONSOLE", "MAIN.C", CONSOLE),
  template(["A class, in C++", "类（C++）"], "OBJECTS", "MAIN.CPP", OBJECTS),
];

export const SAMPLE_STARTERS: readonly Starter[] = [
  sample(["A times table, in colour", "彩色乘法表"], "HELLO.C"),
  sample(["A clock", "时钟"], "CLOCK.C"),
  sample(["Painting with the mouse", "用鼠标画图"], "PAINT.C"),
  sample(["Chinese characters in graphics", "在图形模式下显示汉字"], "HANZI.C"),
  sample(["The 2013 Tetris, in C", "2013 年的俄罗斯方块（C）"], "TETRIS.C", { delayDivisor: TETRIS_2013_DIVISOR }),
  sample(["The 2010 Tetris, in C++", "2010 年的俄罗斯方块（C++）"], "TET2010.CPP"),
];
