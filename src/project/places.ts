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
const BORLANDS_HEADERS = /[\\/](BORLANDC|BC\d*|TC\d*|TURBOC\d*)[\\/]INCLUDE/i;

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

/** The first names of a path, without which the rest leads to something in the project. The file may be yet to come. */
function namesBefore(finder: Finder, path: string): string[] | undefined {
  for (const part of [path, splitPath(path).folder]) {
    const names = namesIn(part).filter((name) => name !== "..");
    const count = names.findIndex((_, at) => finder.at(names.slice(at).join("/"), ROOT) !== undefined);
    if (count >= 0) return names.slice(0, count);
  }
  return undefined;
}

/** The author's folder that a path passes through on its way into the project, if it does. */
function homeIn(finder: Finder, path: string, start: string): string | undefined {
  const isOnDrive = /^C:[\\/]/.test(path);
  // A relative path may come round by "..", or start from the drive's root. With fewer names it could be any text.
  const isRoundabout =
    !isAbsolute(path) && namesIn(path).length > 2 && finder.at(splitPath(path).folder, start) === undefined;
  const names = isOnDrive || isRoundabout ? namesBefore(finder, path) : undefined;
  const home = names && (isOnDrive || names.length > 0) ? `C:\\${names.join("\\")}` : undefined;
  return home && HOME_PATTERN.test(home) ? home : undefined;
}

/** The one that most paths agree on. */
function homeOf(finder: Finder, texts: readonly Text[], start: string): string | undefined {
  const paths = [...new Set(texts.map(({ text }) => upperCase(text)))];
  const votes = paths.flatMap((path) => homeIn(finder, path, start) ?? []);
  return best([...new Set(votes)], (home) => votes.filter((vote) => vote === home).length);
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
  const notBorlands = listing.prj.includeFolders.filter((path) => !BORLANDS_HEADERS.test(path));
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
