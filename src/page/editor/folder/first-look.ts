/** Reads a folder that has just been picked, and makes the link to the project that comes of it. */
import type { Contents } from "../../../../bios/contents.ts";
import { upperCase } from "../../../../bios/dos-names.ts";
import { PROJECT_FILE } from "../../../program/project-file.ts";
import { gather } from "../../../project/gather.ts";
import { hashOf } from "../../../worker/sha256.ts";
import { nameInProject, projectOf } from "../../projects/workspace.ts";
import type { Files } from "../../storage/files.ts";
import { contentsOf, withCodeFetched, withGatheredFetched } from "../dropped-files.ts";
import { listFolder, stampOf } from "./host-folder.ts";
import type { Link } from "./link.ts";
import { filesOfListing, pathsByContents } from "./scanner.ts";

export interface PickedFolder {
  handle: FileSystemDirectoryHandle;
  /** By paths from the folder. What is left out of the project has not been read. */
  files: Files;
  stamps: Map<string, string | undefined>;
}

/** Throws a `Refusal` if the folder has no source, or too much for the disk. */
export async function readPicked(handle: FileSystemDirectoryHandle): Promise<PickedFolder> {
  const stamps = new Map<string, string | undefined>();
  const listed = await filesOfListing(await listFolder(handle), (file, path) => {
    stamps.set(path, stampOf(file));
    return contentsOf(file, path);
  });
  return { handle, files: await withGatheredFetched(await withCodeFetched(listed)), stamps };
}

/** `disk` is as it was when the project had just been made from the picked files. */
export async function linkFor({ handle, files, stamps }: PickedFolder, disk: Files, project: string): Promise<Link> {
  const paths = pathsByContents(files);
  const gathered = [...gather(files).files];
  const [firstName, firstContents] = gathered[0];
  const wrappers = (paths.get(firstContents) ?? "").split("/").slice(0, -firstName.split("/").length);
  const link: Link = {
    handle,
    prefix: wrappers.map((name) => `${name}/`).join(""),
    writesEdits: false,
    writesProgramFiles: false,
    files: new Map(),
    agreed: new Map(),
    emptyFolders: new Map(),
    revision: 0,
  };
  const givenOptions = gathered.find(([name]) => upperCase(name) === PROJECT_FILE)?.[1];
  const add = async (name: string, contents: Contents): Promise<void> => {
    const original = name === PROJECT_FILE ? givenOptions : contents;
    const path = original && paths.get(original);
    if (!original || !path) return;
    if (path.endsWith("/")) {
      link.emptyFolders.set(name, path);
      return;
    }
    const hashHere = original === contents ? undefined : await hashOf(contents);
    link.files.set(name, { path, hash: await hashOf(original), hashHere, stamp: stamps.get(path) });
  };
  for (const [path, contents] of disk) if (projectOf(path) === project) await add(nameInProject(path), contents);
  return link;
}
