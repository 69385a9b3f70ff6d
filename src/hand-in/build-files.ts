/**
 * What builds the copy: a project file for the IDE, and MAKE.BAT for the command line. DOS cuts a command at 127
 * characters, so the batch file compiles one source at a time, the options are in TURBOC.CFG, and the linker reads its
 * list from a file.
 */
import type { Pair } from "../program/language.ts";
import type { MemoryModel } from "../program/project.ts";
import { switchWords } from "../program/switches.ts";
import { writePrj } from "../project/prj.ts";
import { stemOf } from "./copy-names.ts";
import { dosLines } from "./dos-text.ts";
import type { GraphicsNeeds, LinkedFile } from "./graphics.ts";
import type { Installation } from "./installations.ts";

export const BATCH_FILE = "MAKE.BAT";
export const OPTIONS_FILE = "TURBOC.CFG";
/** DOS has room for 64 characters in a folder's path. With this many, a command still has room for the compiler's. */
export const MAX_SOURCE_PATH = 56;

export const PATH_TOO_LONG: Pair = [
  "{0} lies too deep for DOS's command line. Move it nearer to the project's own folder.",
  "{0} 的路径太长，超出了 DOS 命令行的限制。请把它移到离项目文件夹更近的位置。",
];

export interface Recipe {
  /** Of the project file and the program, without an extension. */
  name: string;
  /** The compiler's. */
  title: string;
  installation: Installation;
  /** As DOS writes them, from the folder that the program is built in. */
  sources: readonly string[];
  model: MemoryModel;
  switches: string | undefined;
  graphics: GraphicsNeeds;
}

function objectOf({ stem, isFar }: LinkedFile): string {
  return isFar ? `${stem.slice(0, 7)}F` : stem;
}

function findingCompiler({ usualFolders, programs, compiler }: Installation): string[] {
  const path = `${programs}\\${compiler}.EXE`;
  return [
    "SET CC=%1",
    ...usualFolders.map((folder) => `IF "%CC%"=="" IF EXIST ${folder}${path} SET CC=${folder}`),
    `IF NOT EXIST %CC%${path} GOTO NOTFOUND`,
  ];
}

function preparingGraphics({ installation, graphics }: Recipe): string[] {
  const drivers = `%CC%${installation.drivers}`;
  return [
    ...graphics.copied.map((name) => `IF NOT EXIST ${name} IF EXIST ${drivers}\\${name} COPY ${drivers}\\${name} >NUL`),
    ...graphics.linked.map(({ stem, isFar }) => `${drivers}\\BGIOBJ ${isFar ? "/F " : ""}${stem} >NUL`),
  ];
}

function linking({ name, installation, sources, model, graphics }: Recipe): string[] {
  const letter = model[0].toUpperCase();
  const library = (stem: string): string => `%CC%\\LIB\\${stem}`;
  const stems = [...sources.map((path) => stemOf(path.replaceAll("\\", "/"))), ...graphics.linked.map(objectOf)];
  const libraries = ["GRAPHICS", "EMU", `MATH${letter}`, `C${letter}`].map(library);
  const continued = (items: readonly string[]): string[] =>
    items.map((item, at) => (at < items.length - 1 ? `${item}+` : item));
  const list = [...continued([library(`C0${letter}`), ...stems]), name, "NUL", ...continued(libraries)];
  return [
    ...list.map((line, at) => `ECHO ${line} ${at === 0 ? ">" : ">>"}LINK.RSP`),
    `%CC%${installation.programs}\\TLINK /c /x @LINK.RSP`,
    "IF ERRORLEVEL 1 GOTO FAILED",
    "DEL LINK.RSP",
  ];
}

/** DOS shows no Chinese by itself, so this speaks English. BUILDING.TXT has both. */
function batchFile(recipe: Recipe): string[] {
  const { name, title, installation, sources } = recipe;
  const { programs, compiler, usualFolders } = installation;
  return [
    "@ECHO OFF",
    `REM Builds ${name}.EXE with ${title}. Usage: MAKE [the compiler's folder]`,
    ...findingCompiler(installation),
    `IF EXIST ${name}.EXE DEL ${name}.EXE`,
    ...sources.flatMap((path) => [
      `%CC%${programs}\\${compiler} -c -I%CC%\\INCLUDE ${path}`,
      "IF ERRORLEVEL 1 GOTO FAILED",
    ]),
    ...preparingGraphics(recipe),
    ...linking(recipe),
    `IF NOT EXIST ${name}.EXE GOTO FAILED`,
    `ECHO Built. Type ${name} to run it.`,
    "GOTO END",
    ":NOTFOUND",
    `ECHO ${title} was not found. Give its folder, as in: MAKE D${usualFolders[0].slice(1)}`,
    "GOTO END",
    ":FAILED",
    `IF EXIST ${name}.EXE DEL ${name}.EXE`,
    "ECHO The program was NOT built.",
    ":END",
    "SET CC=",
  ];
}

/** An option cannot hold a space, for which a comment does as well. */
function optionsFile({ model, switches }: Recipe): string[] {
  const words = switchWords(switches).map((word) => word.replace(/="(.*)"$/, "=$1").replaceAll(" ", "/**/"));
  return [`-m${model[0]}`, ...words];
}

function projectFile({ installation, sources, model, switches, graphics }: Recipe): Uint8Array {
  const members = [...sources, ...graphics.linked.map((file) => `${objectOf(file)}.OBJ`)];
  if (!installation.hasBinaryPrj) return dosLines(members);
  const within = (folder: string): string[] => installation.usualFolders.map((each) => `${each}\\${folder}`);
  return writePrj({ members, model, switches, includeFolders: within("INCLUDE"), libraryFolders: within("LIB") });
}

/** By their names. They belong in the folder that the program starts in. */
export function buildFiles(recipe: Recipe): Map<string, Uint8Array> {
  return new Map([
    [BATCH_FILE, dosLines(batchFile(recipe))],
    [OPTIONS_FILE, dosLines(optionsFile(recipe))],
    [`${recipe.name}.PRJ`, projectFile(recipe)],
  ]);
}
