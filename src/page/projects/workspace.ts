/**
 * The projects on the disk. Each is a folder in the root that holds source, with its options in a file of its own.
 * Source that lies loose in the root counts as one more, whose folder is "".
 */

import { type Contents, readBytes } from "../../../bios/contents.ts";
import { totalBytes } from "../../../bios/disk.ts";
import { isCode } from "../../program/file-kinds.ts";
import type { Pair } from "../../program/language.ts";
import { optionsOf, type Project, type ProjectOptions, placeIn } from "../../program/project.ts";
import { PROJECT_FILE, type ProjectFile, parseProjectFile } from "../../program/project-file.ts";
import { concerning, reasonOf } from "../../program/refusal.ts";
import { Code } from "../../project/code.ts";
import { type FoundProgram, programsOf } from "../../project/programs.ts";
import type { Files } from "../storage/files.ts";
import { BIN } from "./bin.ts";
import { guessFor } from "./encoding.ts";

export const LOOSE = "";

const NOTES = /\.(txt|md)$/i;
/** A project with more of them than this has them as data. */
const MAX_NOTES = { files: 8, bytes: 250_000 };

export interface Workspace {
  folder: string;
  /** By their paths from the folder. */
  files: Files;
  /** The paths, from the disk's root, of its code, and of its own file if that is faulty. */
  tabs: string[];
  /** What its own file says. If that names no encoding, the guess is here, and is stored with the next change. */
  stored: ProjectFile;
  /** One for each `main`, the likeliest first. */
  programs: Project[];
  /** The same in the same order, as they were found: by paths from the folder, and with what lists them. */
  found: FoundProgram[];
  code: Code;
  /** Why its own file cannot be read. */
  problem?: Pair;
}

/** The folder of the project that a file belongs to. */
export function projectOf(path: string): string {
  return path.includes("/") ? path.slice(0, path.indexOf("/")) : LOOSE;
}

export function pathIn(folder: string, name: string): string {
  return folder === LOOSE ? name : `${folder}/${name}`;
}

/** A file's path from its project's folder. */
export function nameInProject(path: string): string {
  return path.slice(path.indexOf("/") + 1);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A change to the disk makes a new map, and the editor asks about the same one each time that it is drawn. */
const knownFolders = new WeakMap<Files, readonly string[]>();

export function projectFolders(disk: Files): readonly string[] {
  const folders = knownFolders.get(disk) ?? findProjectFolders(disk);
  knownFolders.set(disk, folders);
  return folders;
}

function findProjectFolders(disk: Files): string[] {
  const marks = [...disk.keys()].filter((path) => isCode(path) || path.endsWith(`/${PROJECT_FILE}`));
  const folders = new Set(marks.map(projectOf));
  folders.delete(BIN);
  return [...folders].sort((a, b) => a.localeCompare(b));
}

export function filesOf(disk: Files, folder: string): Files {
  const own = new Map<string, Contents>();
  for (const [path, contents] of disk) {
    if (projectOf(path) === folder && !path.endsWith("/")) own.set(nameInProject(path), contents);
  }
  return own;
}

export function isText(name: string): boolean {
  return isCode(name) || NOTES.test(name);
}

/** The names of the files that may be notes, which are printed with the source. */
export function notesIn(files: Files): string[] {
  const named = [...files].filter(([name]) => NOTES.test(name));
  const areData = named.length > MAX_NOTES.files || totalBytes(named) > MAX_NOTES.bytes;
  return areData ? [] : named.map(([name]) => name);
}

function tabsOf(folder: string, files: Files, showsOwnFile: boolean): string[] {
  const names = [...files.keys()].filter((name) => isCode(name) || (showsOwnFile && name === PROJECT_FILE));
  return names.sort((a, b) => a.localeCompare(b)).map((name) => pathIn(folder, name));
}

/** `fallback` has the options of a folder without a file of its own, such as those in an address. */
export function workspaceOf(disk: Files, folder: string, fallback: ProjectOptions = {}): Workspace {
  const files = filesOf(disk, folder);
  const own = files.get(PROJECT_FILE);
  const code = new Code(files);
  try {
    const said = own ? concerning(PROJECT_FILE, () => parseProjectFile(readBytes(own))) : optionsOf(fallback);
    const stored = { ...said, encoding: said.encoding ?? guessFor(files) };
    const found = programsOf(code, stored);
    const programs = found.map(({ sources }) => placeIn(pathIn(folder, ""), { sources, ...optionsOf(stored) }));
    return { folder, files, tabs: tabsOf(folder, files, false), stored, programs, found, code };
  } catch (error) {
    const tabs = tabsOf(folder, files, true);
    return { folder, files, tabs, stored: {}, programs: [], found: [], code, problem: reasonOf(error) };
  }
}

/** How one of the workspace's programs was found. Undefined for loose files that an address has put together. */
export function foundAs({ programs, found }: Workspace, program: Project | undefined): FoundProgram | undefined {
  return program && found[programs.indexOf(program)];
}

/** The file to show when a project is opened: that of its first `main`. */
export function firstFileOf({ folder, found, tabs }: Workspace): string | undefined {
  const main = pathIn(folder, found[0]?.main ?? "");
  return tabs.includes(main) ? main : tabs[0];
}
