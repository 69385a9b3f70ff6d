/** The editor and Compare read source without waiting, so it is fetched before they open. Data files are not. */
import type { Contents } from "../../../../bios/contents.ts";
import type { DiskStore } from "../storage/disk-store.ts";
import type { Files } from "../storage/files.ts";
import { isCode, projectOf } from "./workspace.ts";

/** A project's options, its progress, and a teacher's assignments. */
const OWN_FILES = /(^|\/)(PROJECT|PROGRESS)\.JSON$|^ASSIGNMENTS\/[^/]*\.zip$/i;
const NOTES = /\.(txt|md)$/i;
/** A project with more text than this has it as data, and not as notes to show beside its source. */
const MAX_NOTES_BYTES = 250_000;

export function filesToEdit(disk: Files): Contents[] {
  const notesBytes = new Map<string, number>();
  for (const [path, { length }] of disk) {
    if (NOTES.test(path)) notesBytes.set(projectOf(path), (notesBytes.get(projectOf(path)) ?? 0) + length);
  }
  const isNote = (path: string): boolean =>
    NOTES.test(path) && (notesBytes.get(projectOf(path)) ?? 0) <= MAX_NOTES_BYTES;
  return [...disk]
    .filter(([path]) => isCode(path) || OWN_FILES.test(path) || isNote(path))
    .map(([, contents]) => contents);
}

export function readProjects(disk: DiskStore): Promise<void> {
  return disk.keepInMemory(filesToEdit);
}
