/** The assignments of "Build it yourself". This module holds all their files, so import it on demand. */
import type { Pair } from "../platform/language.ts";
import { encodeSource } from "./samples.ts";

const ROOT = "../../samples/assignments/";
const TEXTS = import.meta.glob<string>("../../samples/assignments/**", {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface BuiltInAssignment {
  /** Its folder's name, such as `3-moving`. */
  id: string;
  title: Pair;
  /** By their paths in that folder: `task.md`, `starter/MYTETRIS.C`, `cases/arrows.json`. */
  files: ReadonlyMap<string, Uint8Array>;
}

/** A task's first line is its heading. */
function titleOf(taskPath: string): string {
  const [heading] = TEXTS[taskPath].split("\n");
  return heading.replace("# ", "");
}

function assignmentNamed(id: string): BuiltInAssignment {
  const folder = `${ROOT}${id}/`;
  const files = new Map<string, Uint8Array>();
  for (const [path, text] of Object.entries(TEXTS)) {
    if (path.startsWith(folder)) files.set(path.slice(folder.length), encodeSource(text));
  }
  return { id, title: [titleOf(`${folder}task.md`), titleOf(`${folder}task.zh.md`)], files };
}

const IDS = new Set(Object.keys(TEXTS).map((path) => path.slice(ROOT.length).split("/")[0]));

/** In order. Each one's starter is the reference of the one before, so a student's own last step can stand in for it. */
export const ASSIGNMENTS: readonly BuiltInAssignment[] = [...IDS].sort().map(assignmentNamed);
