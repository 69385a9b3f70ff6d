/** What a user is told of how a folder was understood. The command line and the page say the same. */
import { folderOf } from "../../bios/disk.ts";
import { upperCase } from "../../bios/dos-names.ts";
import { DIALECTS } from "../program/dialect.ts";
import type { Pair } from "../program/language.ts";
import { describeUnsupported } from "../program/machine-code.ts";
import { dialectOf, type ProjectOptions } from "../program/project.ts";
import { PROJECT_FILE } from "../program/project-file.ts";
import { filled } from "../program/refusal.ts";
import type { Code } from "./code.ts";
import type { FileMap } from "./file-map.ts";
import { type Listing, listingsIn } from "./members.ts";
import { type FoundProgram, fileOf } from "./programs.ts";

const WORDS = {
  chosen: ["The program is {0}, for {1} in the {2} model.", "程序是 {0}，使用 {1}，{2} 存储模式。"],
  listedIn: ["{0} with the files of {1}", "{0}（文件列表来自 {1}）"],
  switches: ["Its switches are {0}.", "编译选项为 {0}。"],
  start: ["It starts in the folder {0}.", "它从文件夹 {0} 启动。"],
  home: ["Its paths to {0} lead into the project.", "指向 {0} 的路径会转到本项目中。"],
  others: ["Other programs here: {0}.", "这里还有其他程序：{0}。"],
  leftOut: ["Left out, as no part of the program: {0}.", "以下内容不属于程序，已略去：{0}。"],
  damaged: ["{0} is damaged, and was passed over.", "{0} 已损坏，未使用。"],
  noProgram: [
    "{0} is out of date, and was passed over: the files that it lists are not one program.",
    "{0} 已过时，未使用：其中列出的文件不能构成一个程序。",
  ],
  missing: [
    "{0} is out of date. It lists files that are not there: {1}.",
    "{0} 已过时，其中列出的这些文件不存在：{1}。",
  ],
  lacking: [
    "{0} is out of date. The program needs these too, and they are compiled: {1}.",
    "{0} 已过时。程序还需要这些文件，已一并编译：{1}。",
  ],
  unlisted: ["Not compiled, since {1} does not list it: {0}.", "{1} 中没有列出，因此不参与编译：{0}。"],
  unneeded: [
    "Not compiled, as a copy of another file or since nothing calls it: {0}.",
    "是其他文件的副本，或没有被调用，因此不参与编译：{0}。",
  ],
} satisfies Record<string, Pair>;

const NAMES_SHOWN = 6;

/** The first few of the names, and how many more there are. */
export function some(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).join(", ");
  return names.length > NAMES_SHOWN ? `${shown} (+${names.length - NAMES_SHOWN})` : shown;
}

/** Which program was taken, and how it is compiled and started. */
export function describeChoice({ main, sources, listedBy, listing }: FoundProgram, options: ProjectOptions): Pair[] {
  const { model = "small", switches, start, home } = options;
  const name = listedBy === "prj" && listing ? filled(WORDS.listedIn, main, listing.path) : main;
  const sentences = [filled(WORDS.chosen, name, DIALECTS[dialectOf({ sources, ...options })].title, model)];
  if (switches) sentences.push(filled(WORDS.switches, switches));
  if (start) sentences.push(filled(WORDS.start, start));
  if (home) sentences.push(filled(WORDS.home, home));
  return sentences;
}

export function describeOthers(program: FoundProgram, programs: readonly FoundProgram[]): Pair[] {
  const others = programs.filter((other) => other !== program).map((other) => fileOf(other, programs));
  return others.length > 0 ? [filled(WORDS.others, some(others))] : [];
}

/** A folder of which nothing is kept stands for its files, and so does a type for many. The largest group is first. */
export function describeLeftOut(leftOut: ReadonlySet<string>, kept: FileMap): Pair[] {
  const used = new Set<string>();
  for (const path of kept.keys()) {
    for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) used.add(folder);
  }
  const groups = new Map<string, string[]>();
  for (const path of [...leftOut].sort()) {
    let group = upperCase(path.replace(/^.*\./, "*."));
    for (let folder = folderOf(path); folder !== "" && !used.has(folder); folder = folderOf(folder)) group = folder;
    const paths = groups.get(group) ?? [];
    groups.set(group, paths);
    paths.push(path);
  }
  const names = [...groups]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([group, paths]) => (paths.length === 1 ? paths[0] : group));
  return names.length > 0 ? [filled(WORDS.leftOut, some(names))] : [];
}

/** Why a `.PRJ` gave no program. */
export function describeUnused({ path, prj, sources, missing }: Listing): Pair {
  if (!prj) return filled(WORDS.damaged, path);
  return missing.length > 0 && sources.length === 0
    ? filled(WORDS.missing, path, some(missing))
    : filled(WORDS.noProgram, path);
}

/** What is wrong with the program's `.PRJ`, or with those that should have been its. */
export function describeListing(code: Code, program: FoundProgram, programs: readonly FoundProgram[]): Pair[] {
  const { listing, listedBy, sources, main } = program;
  if (listedBy === "nothing") {
    const isUsed = ({ path }: Listing): boolean =>
      programs.some((each) => each.listedBy === "prj" && each.listing?.path === path);
    const isNear = (each: Listing): boolean => main.startsWith(folderOf(each.path)) || each.path === listing?.path;
    return listingsIn(code)
      .filter((each) => isNear(each) && !isUsed(each))
      .map(describeUnused);
  }
  if (!listing) return [];
  const notes = describeUnsupported(listing.prj?.members ?? []);
  if (listedBy === "own file") return notes;
  const lacking = sources.filter((path) => !listing.sources.includes(path));
  if (listing.missing.length > 0) notes.push(filled(WORDS.missing, listing.path, some(listing.missing)));
  if (lacking.length > 0) notes.push(filled(WORDS.lacking, listing.path, some(lacking)));
  return notes;
}

/** The sources that none of the programs compiles or includes. */
export function uncompiledSources(code: Code, programs: readonly FoundProgram[]): string[] {
  const compiled = new Set(code.withIncluded(programs.flatMap(({ sources }) => sources)).map(upperCase));
  return code.sources.filter((path) => !compiled.has(upperCase(path)));
}

export function describeUncompiled(paths: readonly string[], { listedBy, listing }: FoundProgram): Pair[] {
  if (paths.length === 0) return [];
  if (listedBy === "nothing") return [filled(WORDS.unneeded, some(paths))];
  return [filled(WORDS.unlisted, some(paths), listedBy === "prj" && listing ? listing.path : PROJECT_FILE)];
}
