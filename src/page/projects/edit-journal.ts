/**
 * What the user has done in this tab's editor. A linked folder takes these changes at once. It cannot tell them from
 * the disk alone, where a program's writes look the same.
 */
import type { Contents } from "../../../bios/contents.ts";
import { type Changes, type Files, withChanges } from "../storage/files.ts";
import { nameInProject, pathIn, projectFolders, projectOf } from "./workspace.ts";

/** A project was renamed. Without `from` it is new, and without `to` it was deleted. */
export interface ProjectMove {
  from?: string;
  to?: string;
}

export interface Journal {
  moves: ProjectMove[];
  /** They are under the names that their projects have after the moves. */
  edits: Changes;
}

let edits = new Map<string, Contents | undefined>();
let moves: ProjectMove[] = [];

function moveOf(disk: Files, changes: Changes): ProjectMove {
  const addsOrRemoves = [...changes].some(([path, contents]) => disk.has(path) !== (contents !== undefined));
  if (!addsOrRemoves) return {};
  const before = projectFolders(disk);
  const after = projectFolders(withChanges(disk, changes));
  return { from: before.find((name) => !after.includes(name)), to: after.find((name) => !before.includes(name)) };
}

/** `disk` is as it was before the changes. Making, renaming or deleting a whole project is no edit of its files. */
export function noteEdits(disk: Files, changes: Changes): void {
  const { from, to } = moveOf(disk, changes);
  if (from === undefined && to === undefined) {
    for (const [path, contents] of changes) edits.set(path, contents);
    return;
  }
  moves.push({ from, to });
  for (const [path, contents] of [...edits]) {
    const project = projectOf(path);
    if (project === from || project === to) edits.delete(path);
    if (project === from && to !== undefined) edits.set(pathIn(to, nameInProject(path)), contents);
  }
}

/** Empties it. */
export function takeJournal(): Journal {
  const taken = { moves, edits };
  moves = [];
  edits = new Map();
  return taken;
}
