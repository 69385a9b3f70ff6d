/** Splits a class's folder into submissions. */

import { type Contents, readBytes } from "../../bios/contents.ts";
import { isSource } from "../program/file-kinds.ts";
import { type FileMap, isArchive, unwrap } from "../project/file-map.ts";
import { outlineOf } from "../project/outline.ts";
import { isClutter } from "../project/quota.ts";

/**
 * Each file, folder or archive at the top is one, under its own name, in the order of the names. So is an empty folder: its
 * student must not be missing from the marks.
 */
export function submissionsIn(given: FileMap): Map<string, FileMap> {
  const fileMap = unwrap(given);
  const submissions = new Map<string, Map<string, Contents>>();
  for (const [path, bytes] of fileMap) {
    if (path === "" || isClutter(path)) continue;
    const [name] = path.split("/");
    const files = submissions.get(name) ?? new Map<string, Contents>();
    submissions.set(name, files.set(path, bytes));
  }
  return new Map([...submissions].sort(([a], [b]) => a.localeCompare(b, "zh", { numeric: true })));
}

function holdsProgram(submission: FileMap): boolean {
  return [...submission].some(
    ([path, bytes]) => isArchive(path) || (isSource(path) && outlineOf(readBytes(bytes)).hasMain === "yes"),
  );
}

/** Whether these files look like a class's, rather than one project's: most at the top are programs by themselves. */
export function isClass(fileMap: FileMap): boolean {
  const submissions = [...submissionsIn(fileMap).values()];
  const programs = submissions.filter(holdsProgram).length;
  return programs > 1 && 2 * programs > submissions.length;
}
