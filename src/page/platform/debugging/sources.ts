/** The real source of the games, and of the parts of the library that the reports name. */
const FILES = import.meta.glob<string>(
  [
    "../../../games/tetris*/*.ts",
    "../../../turboc/{bios,dos,stdio,stdlib,time}.ts",
    "../../../turboc/conio/{keys,screen}.ts",
    "../../../turboc/graphics/{arcs,driver,palette,settings,shapes,text}.ts",
  ],
  { query: "?raw", import: "default", eager: true },
);

/** By the names that a trace gives them: `tetris2013/play.ts`, `turboc/dos.ts`. */
export const SOURCES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/^(\.\.\/)+(games\/)?/, ""), text]),
);

export interface Place {
  file: string;
  line: number;
}

/** Where a function is defined, among the files of one folder. */
export function definitionOf(name: string, folder: string): Place | undefined {
  for (const [file, text] of SOURCES) {
    const index = file.startsWith(folder) ? text.split("\n").findIndex((row) => row.includes(`function ${name}(`)) : -1;
    if (index >= 0) return { file, line: index + 1 };
  }
  return undefined;
}

/** The first and last line of the top-level function around a line. In both languages it ends at a "}" in column 1. */
export function functionAround(lines: readonly string[], line: number): readonly [first: number, last: number] {
  const first = lines.slice(0, line).findLastIndex((row) => /^[A-Za-z_].*\(/.test(row));
  const last = lines.findIndex((row, at) => at >= line - 1 && row.startsWith("}"));
  return [first + 1, last < 0 ? line : last + 1];
}
