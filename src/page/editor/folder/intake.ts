/** What taking in a folder's changes does to the disk. Nothing here changes it. */
import { FOLDER, fitsDisk } from "../../../../bios/disk.ts";
import { isDiskPath } from "../../../../bios/dos-names.ts";
import { nextDeletion, pathInBin } from "../../../program/bin-paths.ts";
import { isCode } from "../../../program/file-kinds.ts";
import { PROJECT_FILE, type ProjectFile } from "../../../program/project-file.ts";
import { storing } from "../../projects/edits.ts";
import { listAfterMove, listWithNewFiles } from "../../projects/source-list.ts";
import { pathIn, workspaceOf } from "../../projects/workspace.ts";
import { type Changes, type Files, withChanges } from "../../storage/files.ts";
import { type Link, lastHashHere } from "./link.ts";
import type { Hashes } from "./plan.ts";
import type { Scan } from "./scanner.ts";

export interface Intake {
  project: string;
  /** As it was before these changes. */
  link: Link;
  scan: Scan;
  here: Hashes;
  /** The folder's versions that come into the project, by names. */
  taken: Changes;
  /** The folder's versions that the user has decided against. They go into the bin. */
  overruled: Changes;
}

/** What the folder has changed in the project, by names. */
export interface FolderChanges {
  added: string[];
  removed: string[];
  renamed: Map<string, string>;
  /** The files whose version from here has gone into the bin. */
  displaced: string[];
}

/** Whether the project's version of a file is its own work, and not one that came from the folder. */
export function isFromHere({ link, here }: Intake, name: string): boolean {
  const last = link.files.get(name);
  return !last || last.isFromHere === true || here.get(name) !== lastHashHere(last);
}

/** A file has been renamed if it has gone, and a new one holds the same. */
export function folderChangesOf(intake: Intake): FolderChanges {
  const { taken, scan, here } = intake;
  const names = [...taken.keys()].sort();
  const added = names.filter((name) => taken.get(name) && !here.has(name));
  const removed = names.filter((name) => !taken.get(name));
  const addedByHash = new Map(added.map((name) => [scan.files.get(name)?.hash, name]));
  const renamed = new Map<string, string>();
  for (const name of removed) {
    const newName = addedByHash.get(here.get(name));
    if (newName) renamed.set(name, newName);
    addedByHash.delete(here.get(name));
  }
  const displaced = names.filter((name) => here.has(name) && !renamed.has(name) && isFromHere(intake, name));
  return { added, removed, renamed, displaced };
}

/** The list of sources in the project's own file follows them. `disk` has the changes already. */
function relisted(disk: Files, project: string, { added, removed, renamed }: FolderChanges): Changes {
  if (![...added, ...removed].some(isCode)) return new Map();
  const workspace = workspaceOf(disk, project);
  // A .PRJ is the folder's own list, which its user keeps.
  if (!workspace.stored.sources && !workspace.stored.main) return new Map();
  let stored: ProjectFile = workspace.stored;
  for (const name of removed)
    stored = { ...stored, ...listAfterMove({ ...workspace, stored }, name, renamed.get(name)) };
  const moved = workspaceOf(withChanges(disk, storing(workspace, stored)), project);
  return storing(moved, (moved.stored.sources && listWithNewFiles(moved, added)) ?? {});
}

export function changesFor(disk: Files, intake: Intake, folderChanges: FolderChanges): Changes {
  const { project, link, scan, taken, overruled } = intake;
  const changes = new Map(Array.from(taken, ([name, contents]) => [pathIn(project, name), contents]));
  for (const name of new Set([...link.emptyFolders.keys(), ...scan.emptyFolders.keys()])) {
    if (!link.emptyFolders.has(name)) changes.set(pathIn(project, name), FOLDER);
    else if (!scan.emptyFolders.has(name)) changes.set(pathIn(project, name), undefined);
  }
  if (taken.size + overruled.size === 0) return changes;
  // A list that the folder holds is for its user to keep.
  if (!scan.files.has(PROJECT_FILE)) {
    for (const [path, contents] of relisted(withChanges(disk, changes), project, folderChanges))
      changes.set(path, contents);
  }

  const deletion = nextDeletion(disk.keys());
  const inBin = (name: string): string => pathInBin(deletion, pathIn(project, name));
  for (const name of folderChanges.displaced) changes.set(inBin(name), disk.get(pathIn(project, name)));
  for (const [name, contents] of overruled) if (contents) changes.set(inBin(name), contents);
  // What the user has deleted outside is kept too, but only if there is room.
  const withDeleted = new Map(changes);
  for (const name of folderChanges.removed) {
    const isKept = !folderChanges.renamed.has(name) && isDiskPath(inBin(name));
    if (isKept) withDeleted.set(inBin(name), disk.get(pathIn(project, name)));
  }
  return fitsDisk(withChanges(disk, withDeleted)) ? withDeleted : changes;
}
