/** What is remembered of a project that is linked to a folder on the user's computer. `docs/formats.md` has the fields. */
import { Refusal } from "../../../program/refusal.ts";

const VERSION = 1;

/** In `Link.agreed`, it stands where the hash would. */
export const DELETED = "";

/** A file as it was when the project and the folder last agreed on it. */
export interface LinkedFile {
  /** From the folder that the user picked. */
  path: string;
  hash: string;
  /** The hash of the project's copy, if that is another: a `PROJECT.JSON` gains inferred options as it comes in. */
  hashHere?: string;
  /** Its size and time. While they stay the same, the file is not read again. */
  stamp?: string;
  /** This version was made here, so it goes into the bin when the folder replaces it. */
  isFromHere?: boolean;
}

export function lastHashHere(file: LinkedFile | undefined): string | undefined {
  return file?.hashHere ?? file?.hash;
}

export interface Link {
  handle: FileSystemDirectoryHandle;
  /** The way from the picked folder to the project's own, such as "DISK_C/GAME/". */
  prefix: string;
  /** Whether the user has agreed that edits are written to the folder, and that what programs write is too. */
  writesEdits: boolean;
  writesProgramFiles: boolean;
  /** By their names in the project. */
  files: Map<string, LinkedFile>;
  /** The hashes of the versions that the user has made or agreed to, and that are not written yet. */
  agreed: Map<string, string>;
  /** The folders that came into the project empty: their names, and their paths. */
  emptyFolders: Map<string, string>;
  /** Goes up each time that the link is stored, so a tab can tell that another has been at work. */
  revision: number;
}

export type StoredLink = Link & { version: number };

export function toStored(link: Link): StoredLink {
  return { ...link, version: VERSION };
}

/** Throws a `Refusal` for a link that a later release has stored. */
export function fromStored({ version, ...link }: StoredLink): Link {
  if (version === VERSION) return link;
  throw new Refusal([
    "A later release of this page has linked the folder. Reload the page.",
    "这个文件夹是由本页面的较新版本关联的，请重新加载页面。",
  ]);
}

/** The links, by the names of their projects. */
export interface LinkStore {
  get(project: string): Promise<StoredLink | undefined>;
  put(project: string, link: StoredLink): Promise<void>;
  delete(project: string): Promise<void>;
}
