/** The files that a project is compiled from, and how a name in the source leads to one of them. */
import { dosName } from "../../bios/disk.ts";
import type { Project } from "../program/project.ts";
import { baseName, folderOf, isInside } from "./paths.ts";

/** A `Map` is one. Another may fetch a file only when it is asked for, or take note of that. */
export interface FileSet {
  keys(): Iterable<string>;
  get(path: string): Uint8Array | undefined;
}

/** Of these paths, the one with this name: exactly, in another letter case, or as DOS cuts it to 8.3. */
export function findByName(paths: readonly string[], name: string): string | undefined {
  const short = dosName(name);
  return (
    paths.find((path) => baseName(path) === name) ??
    paths.find((path) => baseName(path).toUpperCase() === name.toUpperCase()) ??
    paths.find((path) => short !== undefined && dosName(path) === short)
  );
}

/**
 * The path of a source file or a header. A header is looked for beside the sources first, and then anywhere in the
 * project's folder, since the folders in an `#include` are those of its author's computer.
 */
export function locate(name: string, { sources, folder = "" }: Project, paths: readonly string[]): string | undefined {
  const inFolder = (wanted: string): string[] =>
    paths.filter((path) => folderOf(path).toUpperCase() === wanted.toUpperCase());
  if (sources.includes(name)) return findByName(inFolder(folderOf(name)), baseName(name));
  const beside = [...new Set(sources.map(folderOf))].flatMap(inFolder);
  const below = paths.filter((path) => isInside(path, folder));
  return findByName(beside, baseName(name)) ?? findByName(below, baseName(name));
}
