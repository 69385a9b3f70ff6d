/** The real source of the games, in both their editions, and of the parts of the library that the reports name. */
import { EDITIONS } from "../../games/editions.ts";
import type { Site } from "../../program/probe.ts";

const FILES = import.meta.glob<string>(
  [
    "../../../samples/{TETRIS.C,TET2010.CPP}",
    "../../games/tetris*/*.ts",
    "../../../turboc/{bios,dos,stdio,stdlib,time}.ts",
    "../../../turboc/conio/{keys,screen}.ts",
    "../../../turboc/graphics/{arcs,driver,palette,settings,shapes,text}.ts",
  ],
  { query: "?raw", import: "default", eager: true },
);

/** By the names that a trace gives them: `TETRIS.C`, `tetris2013/play.ts`, `turboc/dos.ts`. */
export const SOURCES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/^(\.\.\/)+(games\/|samples\/)?/, ""), text]),
);

/** A top-level function. In all three languages it starts in column 1, and ends at a "}" there. */
export interface Definition {
  name: string;
  first: number;
  last: number;
}

const HEADING = /^[A-Za-z_][\w\s*&:]*\((?!.*;\s*$)/;
const CALL = /\w+(?=\()/g;

export function definitionsIn(lines: readonly string[]): Definition[] {
  const found: Definition[] = [];
  let open: Omit<Definition, "last"> | undefined;
  for (const [at, text] of lines.entries()) {
    const isHeading = HEADING.test(text);
    if (isHeading) open = { name: text.match(CALL)?.[0] ?? "", first: at + 1 };
    if (open && text.startsWith("}")) {
      found.push({ ...open, last: at + 1 });
      open = undefined;
    }
  }
  return found;
}

export function functionAround(lines: readonly string[], line: number): Definition | undefined {
  return definitionsIn(lines).find(({ first, last }) => first <= line && line <= last);
}

function linesOf(file: string): string[] {
  return SOURCES.get(file)?.split("\n") ?? [];
}

function filesIn(folder: string): string[] {
  return [...SOURCES.keys()].filter((file) => file.startsWith(`${folder}/`));
}

/** Where a function is defined, among the files of one folder. */
export function definitionOf(name: string, folder: string): Site | undefined {
  for (const file of filesIn(folder)) {
    const index = linesOf(file).findIndex((text) => text.includes(`function ${name}(`));
    if (index >= 0) return { file, line: index + 1 };
  }
  return undefined;
}

/** The library's functions that a game's port imports. */
export function libraryCallsOf(game: string): string[] {
  const text = filesIn(game).map((file) => SOURCES.get(file));
  const imports = text.join("").match(/(?<=import \{)[^}]*(?=\} from "[./]*turboc\/)/g) ?? [];
  return [...new Set(imports.join().match(/\b[a-z]\w+/g))].filter((name) => name !== "type");
}

/** The port's `paintIn` and `isFree` are `paintin` and `is_free` in C. */
function plainName(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

/** The lines of a function's body that call another. */
function linesCalling(callee: string, lines: readonly string[], { first, last }: Definition): number[] {
  const body = Array.from({ length: last - first }, (_, n) => first + 1 + n);
  return body.filter((line) => lines[line - 1].match(CALL)?.some((name) => plainName(name) === plainName(callee)));
}

/** The C or C++ edition of the game that a file of a port belongs to. */
export function editionOf(file: string): string | undefined {
  return EDITIONS.get(file.split("/")[0]);
}

/**
 * The same place in the game's C or C++ edition, if that has a function of the same name: the line that makes the same
 * call if it can be told, and otherwise the function's first.
 */
export function counterpartOf(site: Site): Site | undefined {
  const file = editionOf(site.file);
  const portLines = linesOf(site.file);
  const ported = functionAround(portLines, site.line);
  if (!file || !ported) return undefined;
  const lines = linesOf(file);
  const same = definitionsIn(lines).find(({ name }) => plainName(name) === plainName(ported.name));
  if (!same) return undefined;
  for (const callee of portLines[site.line - 1].match(CALL) ?? []) {
    const inPort = linesCalling(callee, portLines, ported);
    const inEdition = linesCalling(callee, lines, same);
    const isClear = inPort.includes(site.line) && inPort.length === inEdition.length;
    if (isClear) return { file, line: inEdition[inPort.indexOf(site.line)] };
  }
  return { file, line: same.first };
}
