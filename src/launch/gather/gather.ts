/**
 * Finds the programs in a heap of files. Their sources are listed by the first of these that there is:
 *
 *   1. our own project file
 *   2. Borland's `.PRJ` files
 *   3. the source itself: a program for each `main`, with the files near it that nothing includes
 */

import { readBytes } from "../../../bios/contents.ts";
import { folderOf, ROOT } from "../../../bios/disk.ts";
import { isSource, optionsOf, type Project } from "../../program/project.ts";
import { PROJECT_FILE, type ProjectFile, parseProjectFile } from "../../program/project-file.ts";
import { concerning, Refusal } from "../../program/refusal.ts";
import { Finder } from "../file-set.ts";
import { type Heap, tidy } from "./heap.ts";
import { outlineOf } from "./outline.ts";
import { sourcesInPrj } from "./prj.ts";
import type { Limits } from "./room.ts";
import { isZip } from "./zip.ts";

export interface Gathered {
  /** The files, tidied, by the paths that the projects use. */
  files: Heap;
  /** At least one, the likeliest first. The file with `main` is the first of its sources, unless they were listed. */
  projects: Project[];
}

const HEADER = /\.(h|hpp)$/i;

function ownList(files: Heap): ProjectFile {
  for (const [path, bytes] of files) {
    if (path.toUpperCase() === PROJECT_FILE) return concerning(path, () => parseProjectFile(readBytes(bytes)));
  }
  return {};
}

/** A list that names a file which is not there is out of date, and is passed over. */
function borlandLists(files: Heap): string[][] {
  const finder = new Finder(files.keys());
  const lists: string[][] = [];
  for (const [prj, bytes] of files) {
    if (!/\.prj$/i.test(prj)) continue;
    const names = sourcesInPrj(readBytes(bytes));
    const found = names.flatMap((name) => finder.named(name, [folderOf(prj)]) ?? []);
    if (names.length > 0 && found.length === names.length) lists.push([...new Set(found)]);
  }
  return lists;
}

/** The `main` files in a file's own folder, or else in the nearest folder above it that holds any. */
function nearestMains(path: string, mains: readonly string[]): readonly string[] {
  for (let folder = folderOf(path); ; folder = folderOf(folder)) {
    const beside = mains.filter((main) => folderOf(main) === folder);
    const found = beside.length > 0 ? beside : mains.filter((main) => main.startsWith(folder));
    if (found.length > 0 || folder === ROOT) return found;
  }
}

/** A file called MAIN comes first, and one deep in folders, such as a backup, last. */
function byLikelihood(a: string, b: string): number {
  const rank = (path: string): number => 2 * path.split("/").length - Number(/(^|\/)main\.\w+$/i.test(path));
  return rank(a) - rank(b);
}

function listsFromSource(files: Heap): string[][] {
  const paths = [...files.keys()].filter((path) => isSource(path) || HEADER.test(path)).sort();
  const finder = new Finder(paths);
  const outlines = paths.map((path) => ({ path, ...outlineOf(readBytes(files.get(path)) ?? new Uint8Array()) }));
  const included = new Set(
    outlines.flatMap(({ path, includes }) =>
      includes.filter(isSource).map((name) => finder.named(name, [folderOf(path)])),
    ),
  );
  const sources = outlines.filter(({ path }) => isSource(path));
  const linked = sources.filter(({ path }) => !included.has(path));
  const certainty = linked.some(({ hasMain }) => hasMain === "yes") ? "yes" : "maybe";
  const mains = linked.filter(({ hasMain }) => hasMain === certainty).map(({ path }) => path);
  // With no `main` in sight it may be in an included file. If it is not, the compiler says what is wrong.
  if (mains.length === 0) return [(linked.length > 0 ? linked : sources).map(({ path }) => path)];
  const others = linked.map(({ path }) => path).filter((path) => !mains.includes(path));
  const partsOf = (main: string): string[] => others.filter((path) => nearestMains(path, mains).includes(main));
  return mains.toSorted(byLikelihood).map((main) => [main, ...partsOf(main)]);
}

/** The programs among files that are tidy already, such as those of a project's folder. There may be none. */
export function findProjects(files: Heap): Project[] {
  const own = ownList(files);
  if (own.sources) return [{ sources: own.sources, ...optionsOf(own) }];
  const listed = borlandLists(files);
  const lists = listed.length > 0 ? listed : listsFromSource(files);
  return lists.filter((sources) => sources.length > 0).map((sources) => ({ sources, ...optionsOf(own) }));
}

/** Takes loose files, a folder's files or a zip. Throws a `Refusal` if there is no source among them. */
export function gather(heap: Heap, limits?: Limits): Gathered {
  const files = tidy(heap, limits);
  const projects = findProjects(files);
  if (projects.length > 0) return { files, projects };
  const archive = [...files.keys()].find((path) => /\.(rar|7z|tar|t?gz)$/i.test(path));
  if (archive) throw new Refusal(["{0} cannot be opened: only a zip can", "无法打开 {0}：只能打开 zip 文件"], archive);
  const zip = [...files.keys()].find(isZip);
  if (zip) throw new Refusal(["{0} is inside too many other zips", "{0} 外面套的 zip 层数太多"], zip);
  throw new Refusal(["there is no .C or .CPP file", "没有 .C 或 .CPP 文件"]);
}

/** The project as it is once its files have been put into a folder of the disk, such as "GAME/". */
export function placeIn(folder: string, project: Project): Project {
  return { ...project, folder, sources: project.sources.map((path) => folder + path) };
}
