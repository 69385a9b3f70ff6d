/** Whether loose files that are dropped are meant for the open project, or are a program of their own. */

import { readAll, readBytes } from "../../../bios/contents.ts";
import { upperCase } from "../../../bios/dos-names.ts";
import { splitPath } from "../../../bios/paths.ts";
import { decodeSource } from "../../compiler/encoding.ts";
import { isSource } from "../../program/file-kinds.ts";
import { outlineOf } from "../../project/outline.ts";
import type { Files } from "../storage/files.ts";
import { spelledOn } from "./names.ts";
import { baseName, type Workspace } from "./workspace.ts";

/** Any two programs share some lines, such as `getch();`. Two versions of one share at least this part of them. */
const SHARED_BY_VERSIONS = 2 / 3;

/** Without their spaces, which an editor may change throughout. */
function linesOf(bytes: Uint8Array): Set<string> {
  const lines = decodeSource(bytes).split("\n");
  return new Set(lines.map((line) => line.replace(/\s/g, "")).filter((line) => /\w/.test(line)));
}

function areVersions(a: Uint8Array, b: Uint8Array): boolean {
  const ofA = linesOf(a);
  const ofB = linesOf(b);
  const shared = [...ofA].filter((line) => ofB.has(line));
  return shared.length >= SHARED_BY_VERSIONS * Math.max(ofA.size, ofB.size);
}

/** Whether the file includes one that the project has, and that did not come with it. */
function needsProject(bytes: Uint8Array, own: Files, dropped: Files): boolean {
  const has = (files: Files, name: string): boolean =>
    [...files.keys()].some((path) => upperCase(baseName(path)) === upperCase(name));
  const names = outlineOf(bytes).includes.map((path) => splitPath(path).name);
  return names.some((name) => has(own, name) && !has(dropped, name));
}

/**
 * "part": the files are no program by themselves, or the project's own again.
 * "namesake": a file with `main` has the name of one of the project's, but is another program, as far as can be told.
 * "other": a file with `main` has a name that the project lacks.
 */
export function classifyDrop(dropped: Files, { files: own }: Workspace): "part" | "namesake" | "other" {
  const sources = readAll([...dropped].filter(([name]) => isSource(name)));
  const mains = [...sources].filter(([, bytes]) => outlineOf(bytes).hasMain === "yes");
  let isPart = true;
  for (const [name, bytes] of mains) {
    const present = readBytes(own.get(spelledOn(own, name) ?? ""));
    if (!present) return "other";
    const isEmpty = linesOf(present).size === 0;
    if (!isEmpty && !areVersions(bytes, present) && !needsProject(bytes, own, dropped)) isPart = false;
  }
  return isPart ? "part" : "namesake";
}
