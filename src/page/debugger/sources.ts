/** The real source of the games, in both their editions, and of the parts of the library that the reports name. */

import { EDITIONS } from "../../games/editions.ts";
import type { Site } from "../../program/probe.ts";
import type { Definition } from "../../project/declarations.ts";
import { functionAround, type ListingOutline, listingOutline } from "./listing-outline.ts";

const FILES = import.meta.glob<string>(
  [
    "../../samples/{TETRIS.C,TET2010.CPP}",
    "../../games/tetris*/*.ts",
    "../../turboc/{bios,dos,stdio,stdlib,time}.ts",
    "../../turboc/conio/{keys,screen}.ts",
    "../../turboc/graphics/{arcs,driver,palette,settings,shapes,text}.ts",
  ],
  { query: "?raw", import: "default", eager: true },
);

/** By the names that a trace gives them: `TETRIS.C`, `tetris2013/play.ts`, `turboc/dos.ts`. */
export const SOURCES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/^(\.\.\/)+(games\/|samples\/)?/, ""), text]),
);

function outlineOf(file: string): ListingOutline {
  return listingOutline(file, SOURCES.get(file) ?? "");
}

function filesIn(folder: string): string[] {
  return [...SOURCES.keys()].filter((file) => file.startsWith(`${folder}/`));
}

/** Where a function is defined, among the files of one folder. */
export function definitionOf(name: string, folder: string): Site | undefined {
  for (const file of filesIn(folder)) {
    const found = outlineOf(file).definitions.find((definition) => definition.name === name);
    if (found) return { file, line: found.first };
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
function linesCalling(callee: string, { calls }: ListingOutline, { first, last }: Definition): number[] {
  const body = Array.from({ length: last - first }, (_, n) => first + 1 + n);
  return body.filter((line) => calls.get(line)?.some((name) => plainName(name) === plainName(callee)));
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
  const port = outlineOf(site.file);
  const ported = functionAround(port, site.line);
  if (!file || !ported) return undefined;
  const edition = outlineOf(file);
  const same = edition.definitions.find(({ name }) => plainName(name) === plainName(ported.name));
  if (!same) return undefined;
  for (const callee of port.calls.get(site.line) ?? []) {
    const inPort = linesCalling(callee, port, ported);
    const inEdition = linesCalling(callee, edition, same);
    const isClear = inPort.includes(site.line) && inPort.length === inEdition.length;
    if (isClear) return { file, line: inEdition[inPort.indexOf(site.line)] };
  }
  return { file, line: same.first };
}
