/** A project for an assignment. It is always a new one, so nothing is overwritten. */

import { dataOf } from "../../../marking/answer-key.ts";
import type { Assignment } from "../../../marking/assignment.ts";
import { isCppSource } from "../../../program/file-kinds.ts";
import { optionsOf } from "../../../program/project.ts";
import { newProject } from "../../projects/edits.ts";
import { spelledOn } from "../../projects/names.ts";
import type { Changes, Files } from "../../storage/files.ts";
import type { Entry } from "./catalogue.ts";
import { formatProgress, PROGRESS_FILE } from "./progress.ts";
import { unusedPath } from "./stored-assignments.ts";

/** Without a starter, a student begins with an empty file in the reference's language. */
export function starterOf({ starter, reference }: Assignment): Files {
  const isCpp = reference.project.sources.some(isCppSource);
  return starter?.files ?? new Map([[isCpp ? "MAIN.CPP" : "MAIN.C", new Uint8Array()]]);
}

/** The project gets the reference's options and data files, so that Run finds what Check does. */
export function startedProject(disk: Files, entry: Entry, from: Files): { folder: string; changes: Changes } {
  const { reference } = entry.assignment;
  const data = [...dataOf(reference)].filter(([path]) => spelledOn(from, path) === undefined);
  const files = new Map([...from, ...data]).set(PROGRESS_FILE, formatProgress({ assignment: entry.id, passed: false }));
  const folder = unusedPath(disk, entry.projectName);
  const options = optionsOf({ ...reference.project, encoding: undefined });
  return { folder, changes: newProject(disk, folder, files, options) };
}
