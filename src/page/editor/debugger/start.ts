/** The ways into the debugger, and how the files of a run stand to those on the disk. */

import { type Contents, sameContents } from "../../../../bios/contents.ts";
import type { Order } from "../../../debugger/order.ts";
import { isCode } from "../../../program/file-kinds.ts";
import { isProject, type Project } from "../../../program/project.ts";
import { PROJECT_FILE } from "../../../program/project-file.ts";
import { recordedOptions } from "../../../program/tape.ts";
import { apply, newProject, ownFile } from "../../projects/edits.ts";
import { folderNameFrom, freePath, spelledOn } from "../../projects/names.ts";
import { baseName, projectOf } from "../../projects/workspace.ts";
import type { Computer } from "../../session/computer.ts";
import { freshTape } from "../../session/route.ts";
import type { DebugStart } from "../../session/session.ts";
import type { ProgramTape } from "../../session/tape-recorder.ts";
import { type Files, withChanges } from "../../storage/files.ts";

export function freshStart({ router }: Computer, program: Project, order: Order): DebugStart {
  return { tape: freshTape({ ...router.state, program }), order };
}

export function projectOn({ program }: ProgramTape): Project {
  return isProject(program) ? program : { sources: [] };
}

/** Where a file of the run is on the disk. */
export function pathOnDisk({ tape, copiedTo }: Pick<DebugStart, "tape" | "copiedTo">, path: string): string {
  const { folder = "" } = projectOn(tape);
  if (copiedTo === undefined) return path;
  return `${copiedTo}/${path.startsWith(folder) ? path.slice(folder.length) : path}`;
}

/** Each file as the run first read it. */
function firstFiles({ files }: ProgramTape): Files {
  return withChanges(new Map(), new Map(files.toReversed().map(([, path, contents]) => [path, contents])));
}

/** The sources and headers that the run was compiled from. */
export function codeOn(tape: ProgramTape): Files {
  return new Map(
    tape.files.flatMap(([ms, path, contents]) => (ms === 0 && contents && isCode(path) ? [[path, contents]] : [])),
  );
}

/** Whether the disk has other code than the run was compiled from. */
export function isEditedSince(start: Pick<DebugStart, "tape" | "copiedTo">, disk: Files): boolean {
  const present = (path: string): Contents | undefined => disk.get(spelledOn(disk, pathOnDisk(start, path)) ?? "");
  return [...codeOn(start.tape)].some(([path, bytes]) => !sameContents(present(path), bytes));
}

/**
 * Somebody's recording plays from its start, and pauses at its end. Unless the disk has its very sources, they become
 * a new project. Throws a `Refusal` if there is no room for that.
 */
function recordedStart({ disk }: Computer, tape: ProgramTape): DebugStart {
  const start: DebugStart = { tape, from: 0, order: { go: "run", pausesAtEnd: true } };
  if (!isEditedSince(start, disk.state.files)) return start;
  const { sources } = projectOn(tape);
  const copiedTo = freePath(disk.state.files, folderNameFrom(baseName(sources[0]).replace(/\.\w+$/, "")));
  const inProject = (path: string): string => pathOnDisk({ tape, copiedTo }, path).slice(copiedTo.length + 1);
  const files = new Map(Array.from(firstFiles(tape), ([path, bytes]) => [inProject(path), bytes]));
  files.set(PROJECT_FILE, ownFile({ sources: sources.map(inProject), ...recordedOptions(tape) }));
  apply(disk, newProject(disk.state.files, copiedTo, files));
  return { ...start, copiedTo };
}

/**
 * Opens the project that the session was asked to debug, and starts the debugger on it. If the disk lacks its source,
 * the debugger says so beside the project in `openFolder`. Throws as `recordedStart` does.
 */
export function debugRequested(computer: Computer, target: Project | ProgramTape, openFolder: string): void {
  const { session, router, disk } = computer;
  // A request that is refused must not stay open.
  session.showMachine();
  const start = "keys" in target ? recordedStart(computer, target) : freshStart(computer, target, { go: "line" });
  const main = spelledOn(disk.state.files, pathOnDisk(start, projectOn(start.tape).sources[0]));
  if (main) router.replace({ file: main });
  session.debug(start, main ? projectOf(main) : openFolder);
}
