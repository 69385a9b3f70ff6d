/** What each thing that a user does to a project does to the disk. Nothing here changes it: see `apply`. */

import { type Contents, sameContents } from "../../../bios/contents.ts";
import { DISK_BYTES, DISK_FILES, fitsDisk, ROOT } from "../../../bios/disk.ts";
import { isDiskPath } from "../../../bios/dos-names.ts";
import { UTF_8 } from "../../program/encodings.ts";
import { isCode } from "../../program/file-kinds.ts";
import { formatProjectFile, PROJECT_FILE, type ProjectFile } from "../../program/project-file.ts";
import { Refusal } from "../../program/refusal.ts";
import { uncompiledSources } from "../../project/notes.ts";
import type { DiskStore } from "../storage/disk-store.ts";
import { type Changes, type Files, withChanges } from "../storage/files.ts";
import { Placer } from "../storage/import.ts";
import { BIN, type Deletion, pathInBin, toBin } from "./bin.ts";
import { noteEdits } from "./edit-journal.ts";
import { convertedFiles } from "./encoding.ts";
import { checkNewPath, firstFreePath, freePath, spelledOn } from "./names.ts";
import { listAfterMove, listWithNewFiles } from "./source-list.ts";
import { isText, LOOSE, nameInProject, pathIn, projectOf, type Workspace, workspaceOf } from "./workspace.ts";

/** Throws a `Refusal` if the disk cannot hold the changes. */
export function checkFit(disk: Files, changes: Changes): void {
  const unfit = [...changes].find(([path, bytes]) => bytes && !isDiskPath(path));
  if (unfit) throw new Refusal(["The disk cannot keep the name {0}.", "磁盘无法使用名称 {0}。"], unfit[0]);
  if (!fitsDisk(withChanges(disk, changes))) {
    throw new Refusal(
      [
        "The disk is full: it holds {0} files and {1} MB. Under Disk, delete files and empty the bin.",
        "磁盘已满：最多存放 {0} 个文件、{1} MB。请在“磁盘”中删除文件并清空回收站。",
      ],
      DISK_FILES,
      DISK_BYTES >> 20,
    );
  }
}

/** Makes changes that the user has asked for, all or none. Throws a `Refusal` if the disk cannot hold them. */
export function apply(disk: DiskStore, changes: Changes): void {
  checkFit(disk.state.files, changes);
  noteEdits(disk.state.files, changes);
  disk.change(changes);
}

export function ownFile(stored: ProjectFile): Uint8Array {
  return new TextEncoder().encode(formatProjectFile(stored));
}

export function storing({ folder, stored }: Workspace, changes: ProjectFile): Changes {
  return new Map([[pathIn(folder, PROJECT_FILE), ownFile({ ...stored, ...changes })]]);
}

function placed(folder: string, files: Files): Map<string, Contents | undefined> {
  return new Map(Array.from(files, ([name, bytes]) => [pathIn(folder, name), bytes]));
}

/** Everything of a project's, its empty folders too. Loose source has only its files. */
function pathsOf(disk: Files, { folder, tabs }: Workspace): string[] {
  return folder === LOOSE ? tabs : [...disk.keys()].filter((path) => projectOf(path) === folder);
}

function checkFolder(disk: Files, name: string, present?: string): void {
  checkNewPath(disk, name.replaceAll("/", "\\"), name, present);
}

/** The options count unless the files bring their own file. Where neither names an encoding, it is guessed now, for good. */
export function newProject(disk: Files, folder: string, files: Files, options: ProjectFile = {}): Changes {
  checkFolder(disk, folder);
  const created = placed(folder, new Map<string, Contents>([[PROJECT_FILE, ownFile(options)], ...files]));
  const workspace = workspaceOf(withChanges(new Map(), created), folder);
  return workspace.stored.encoding ? new Map([...created, ...storing(workspace, {})]) : created;
}

/** A project in UTF-8 names no encoding, so that a file in GBK that joins it later is recognised. Throws a `Refusal`. */
export function convertedProject(workspace: Workspace, to: string): Changes {
  const converted = convertedFiles(workspace.files, workspace.stored.encoding, to);
  const stored = storing(workspace, { encoding: to === UTF_8 ? undefined : to });
  return new Map([...placed(workspace.folder, converted), ...stored]);
}

export function renamedProject(disk: Files, workspace: Workspace, folder: string): Changes {
  checkFolder(disk, folder, workspace.folder);
  const changes = new Map<string, Contents | undefined>();
  for (const path of pathsOf(disk, workspace)) {
    changes.set(path, undefined).set(pathIn(folder, nameInProject(path)), disk.get(path));
  }
  return changes;
}

export function deletedProject(disk: Files, workspace: Workspace): Changes {
  return toBin(disk, pathsOf(disk, workspace));
}

/** The changes, and what they do to the list of a project's sources. `names` are those of the files that they add. */
function withNewFilesListed(disk: Files, folder: string, changes: Changes, names: readonly string[]): Changes {
  const workspace = workspaceOf(withChanges(disk, changes), folder);
  const list = listWithNewFiles(workspace, names);
  return list ? new Map([...changes, ...storing(workspace, list)]) : changes;
}

function relisted(workspace: Workspace, from: string, to?: string): Changes {
  const list = listAfterMove(workspace, nameInProject(from), to);
  return list ? storing(workspace, list) : new Map();
}

/** `original` is the path of the file that is renamed or copied. One that is data may be called anything. */
function checkEnding({ folder }: Workspace, name: string, original?: string): void {
  const leavesProject = folder === LOOSE && name.includes("/");
  const isData = /\.dat$/i.test(name) || (original !== undefined && !isCode(original));
  if (leavesProject || name === PROJECT_FILE || !(isData || isText(name))) {
    throw new Refusal(["End the name with .C, .CPP, .H, .TXT or .DAT.", "名称须以 .C、.CPP、.H、.TXT 或 .DAT 结尾。"]);
  }
}

/** With `original`, it is a copy of that file. */
export function newFile(
  disk: Files,
  workspace: Workspace,
  name: string,
  contents: Contents,
  original?: string,
): Changes {
  checkNewPath(disk, pathIn(workspace.folder, name), name);
  checkEnding(workspace, name, original);
  return withNewFilesListed(disk, workspace.folder, new Map([[pathIn(workspace.folder, name), contents]]), [name]);
}

export function renamedFile(disk: Files, workspace: Workspace, path: string, name: string): Changes {
  checkNewPath(disk, pathIn(workspace.folder, name), name, path);
  checkEnding(workspace, name, path);
  const changes = new Map(relisted(workspace, path, name));
  changes.set(path, undefined).set(pathIn(workspace.folder, name), disk.get(path));
  const staysOut = uncompiledSources(workspace.code, workspace.found).includes(nameInProject(path));
  return staysOut ? changes : withNewFilesListed(disk, workspace.folder, changes, [name]);
}

export function deletedFile(disk: Files, workspace: Workspace, path: string): Changes {
  // Without a file of its own, a project would vanish with its last source.
  const isKept = workspace.folder === LOOSE || workspace.files.has(PROJECT_FILE);
  const kept = isKept ? [] : storing(workspace, {});
  return new Map([...kept, ...toBin(disk, [path]), ...relisted(workspace, path)]);
}

/** Puts files into a project. Those that they replace go into the bin. */
export function addedFiles(disk: Files, { folder }: Workspace, files: Files): { changes: Changes; replaced: string[] } {
  const incoming = new Map(
    Array.from(placed(folder, files), ([path, bytes]) => [spelledOn(disk, path) ?? path, bytes]),
  );
  const replaced = [...incoming.keys()].filter(
    (path) => disk.has(path) && !sameContents(disk.get(path), incoming.get(path)),
  );
  const added = [...incoming.keys()].filter((path) => !disk.has(path)).map(nameInProject);
  const changes = withNewFilesListed(disk, folder, new Map([...toBin(disk, replaced), ...incoming]), added);
  return { changes, replaced };
}

/** Where each of a deletion's files belongs. A whole project stands beside one that has taken its name. */
function homesOf(disk: Files, { files }: Deletion): string[] {
  const paths = [...files.keys()];
  const folder = projectOf(paths[0]);
  const isInOneFolder = folder !== LOOSE && paths.every((path) => projectOf(path) === folder);
  const isWholeProject = isInOneFolder && paths.length > 1 && files.has(pathIn(folder, PROJECT_FILE));
  if (!isWholeProject) return paths;
  const free = freePath(disk, folder);
  return paths.map((path) => pathIn(free, nameInProject(path)));
}

/** Brings a deletion back. What would replace something gets a number after its name. Throws a `Refusal`. */
export function restored(disk: Files, deletion: Deletion): { changes: Changes; paths: string[] } {
  const changes = new Map<string, Contents | undefined>();
  for (const [oldPath, bytes] of deletion.files) {
    const kept = pathInBin(deletion.number, oldPath);
    if (!sameContents(disk.get(kept), bytes))
      throw new Refusal(["{0} is no longer in the bin.", "{0} 已不在回收站中。"], oldPath);
    changes.set(kept, undefined);
  }
  const contents = [...deletion.files.values()];
  const placer = new Placer(withChanges(disk, changes));
  const paths = homesOf(disk, deletion).map((home, at) => {
    const free = home.endsWith("/") ? home : firstFreePath(home, (path) => path === BIN || placer.has(path));
    // A folder on the way may have been made again, in another letter case.
    const path = placer.place(ROOT, free, contents[at]);
    changes.set(path, contents[at]);
    return path;
  });
  const folder = projectOf(paths[0]);
  const names = paths.filter((path) => projectOf(path) === folder).map(nameInProject);
  return { changes: withNewFilesListed(disk, folder, changes, names), paths };
}
