/** Finds the files that a `.PRJ` lists, by paths that held on its author's computer. */
import { readBytes } from "../../bios/contents.ts";
import { folderOf } from "../../bios/disk.ts";
import { splitPath } from "../../bios/paths.ts";
import { isPrj, isSource } from "../program/file-kinds.ts";
import type { Code } from "./code.ts";
import { type Prj, readPrj } from "./prj.ts";

/** A `.PRJ`, held against the files that are there. */
export interface Listing {
  path: string;
  /** Undefined if the file is damaged. */
  prj: Prj | undefined;
  /** The sources that it lists and that are there, in its order. */
  sources: string[];
  /** The names of those that are not. */
  missing: string[];
}

/** Headers and files that have gone used up some of the numbers in names such as DRAWIN~3.C, so others are tried. */
function findMember(code: Code, member: string, near: string, taken: readonly string[]): string | undefined {
  const spellings = new Set([member, ...Array.from("123456789", (digit) => member.replace(/~\d\./, `~${digit}.`))]);
  const found = [...spellings].flatMap((spelling) => code.finder.find(spelling, [near]) ?? []);
  return found.find((path) => !taken.includes(path)) ?? found.at(0);
}

function listingOf(code: Code, path: string, prj: Prj | undefined): Listing {
  const members = [...new Set(prj?.members)];
  const near = folderOf(path);
  const sources: string[] = [];
  const missing: string[] = [];
  for (const member of members.filter(isSource)) {
    const found = findMember(code, member, near, sources);
    if (found === undefined) missing.push(splitPath(member).name);
    else if (!sources.includes(found)) sources.push(found);
  }
  return { path, prj, sources, missing };
}

/** One for each `.PRJ`, in the order of their paths. */
export function listingsIn(code: Code): Listing[] {
  const prjs = [...code.files].filter(([path]) => isPrj(path)).sort(([a], [b]) => (a < b ? -1 : 1));
  return prjs.map(([path, contents]) => listingOf(code, path, readPrj(readBytes(contents))));
}
