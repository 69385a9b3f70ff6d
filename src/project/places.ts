/** Where a program's author kept it, started it and kept its headers, going by the paths in its source and its `.PRJ`. */
import { folderOf, ROOT } from "../../bios/disk.ts";
import { upperCase } from "../../bios/dos-names.ts";
import { isAbsolute, namesIn } from "../../bios/home.ts";
import { splitPath } from "../../bios/paths.ts";
import { Finder } from "../launch/file-set.ts";
import { HOME_PATTERN, type ProjectOptions } from "../program/project.ts";
import type { Code } from "./code.ts";
import type { Text } from "./outline.ts";
import type { FoundProgram } from "./programs.ts";

/** The graphics drivers and their fonts are built in, so a path to them says nothing of where the project is. */
const TO_DRIVERS = /(^|[\\/])BGI[\\/]*$|\.(BGI|CHR)$/i;

/** A folder, and each that it is in, out to the project's own. */
function withParents(folder: string): string[] {
  return folder === ROOT ? [ROOT] : [folder, ...withParents(folderOf(folder))];
}

/** The part of a string that can be looked up: "DATA\%d.TXT" leads to "DATA\". */
function fixedPart(text: string): string {
  const variable = text.search(/[%*?]/);
  return variable < 0 ? text : splitPath(text.slice(0, variable)).folder;
}

/** The first of the choices that have the highest score. */
function best<Choice>(choices: readonly Choice[], scoreOf: (choice: Choice) => number): Choice | undefined {
  const scores = choices.map(scoreOf);
  return choices[scores.indexOf(Math.max(...scores))];
}

/** The folder from which most of the relative paths lead to something. */
function startOf(finder: Finder, texts: readonly Text[], { main, listing }: FoundProgram): string {
  const relative = texts.filter(({ text }) => !isAbsolute(text) && /[^./\\ ]/.test(text));
  const distinct = (some: readonly Text[]): string[] => [...new Set(some.map(({ text }) => upperCase(text)))];
  const paths = distinct(relative.filter(({ text, isOpened }) => isOpened || /[\\/]/.test(text)));
  // A bare name may be a path too, or may be joined to a folder's name as the program runs.
  const names = distinct(relative.filter(({ text }) => /^[^\\/]+\.\w+$/.test(text)));
  const own = [...new Set([ROOT, ...withParents(folderOf(listing?.path ?? main)), ...withParents(folderOf(main))])];
  const beside = own.flatMap((folder) => finder.foldersIn(folder));
  const leadingFrom = (folder: string, some: readonly string[]): number =>
    some.filter((path) => finder.at(path, folder) !== undefined).length;
  const scoreOf = (folder: string): number => {
    const byNames = own.includes(folder) ? leadingFrom(folder, names) : 0;
    return leadingFrom(folder, paths) * (names.length + 1) + byNames;
  };
  return best([...own, ...beside], scoreOf) ?? ROOT;
}

/** How many of a path's first names have to go for the rest to lead to something in the project. */
function namesBefore(finder: Finder, names: readonly string[]): number {
  return names.findIndex((_, at) => finder.at(names.slice(at).join("/"), ROOT) !== undefined);
}

/** The folder on the author's drive that most paths pass through on their way into the project. */
function homeOf(finder: Finder, texts: readonly Text[], start: string): string | undefined {
  const votes = new Map<string, number>();
  for (const path of new Set(texts.map(({ text }) => upperCase(text)))) {
    const isOnDrive = /^C:[\\/]/.test(path);
    const isElsewhere = !isAbsolute(path) && finder.at(path, start) === undefined;
    const names = namesIn(path).filter((name) => name !== "..");
    const count = isOnDrive || isElsewhere ? namesBefore(finder, names) : -1;
    const home = `C:\\${names.slice(0, count).join("\\")}`;
    if (count >= (isOnDrive ? 0 : 1) && HOME_PATTERN.test(home)) votes.set(home, (votes.get(home) ?? 0) + 1);
  }
  return best([...votes.keys()], (home) => votes.get(home) ?? 0);
}

/** The compiler looks in the folder of the `.PRJ`, which was the current one, and then along the include path. */
function includeOf(finder: Finder, { listing }: FoundProgram): string[] | undefined {
  if (!listing?.prj) return undefined;
  const own = folderOf(listing.path);
  const find = (written: string): string | undefined => {
    if (!isAbsolute(written)) return finder.at(written, own);
    const names = namesIn(written);
    const tails = names.map((_, at) => names.slice(at).join("/"));
    const places = tails.flatMap((tail) => withParents(own).map((folder) => finder.at(tail, folder)));
    return places.find((place) => place !== undefined);
  };
  const notBorlands = listing.prj.includeFolders.filter(
    (path) => !/[\\/](BORLANDC|BC\d*|TC\d*|TURBOC\d*)[\\/]INCLUDE/i.test(path),
  );
  const folders = notBorlands
    .flatMap((written) => find(written) ?? [])
    .filter((path) => path === ROOT || path.endsWith("/"));
  return folders.length > 0 ? [...new Set([own, ...folders])] : undefined;
}

/** An option that has its default is left out. */
export function inferPlaces(code: Code, program: FoundProgram): ProjectOptions {
  const finder = new Finder(code.files.keys());
  const written = code.outlines(program.sources).flatMap(({ texts }) => texts);
  const texts = written
    .map((each) => ({ ...each, text: fixedPart(each.text) }))
    .filter(({ text, isContinuation }) => !isContinuation && !TO_DRIVERS.test(text));
  const start = startOf(finder, texts, program);
  return { start: start || undefined, home: homeOf(finder, texts, start), include: includeOf(finder, program) };
}
