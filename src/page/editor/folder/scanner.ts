/** Finds what a linked folder holds for its project, and reads as little as it can to do so. */
import type { Contents } from "../../../../bios/contents.ts";
import { FOLDER, folderOf, ROOT } from "../../../../bios/disk.ts";
import { upperCase } from "../../../../bios/dos-names.ts";
import { isCode } from "../../../program/file-kinds.ts";
import type { Pair } from "../../../program/language.ts";
import { hasSource } from "../../../project/file-map.ts";
import { gather } from "../../../project/gather.ts";
import { hashOf } from "../../../worker/sha256.ts";
import { baseName } from "../../projects/workspace.ts";
import type { Files } from "../../storage/files.ts";
import { Placer } from "../../storage/import.ts";
import { contentsOf, withCodeFetched } from "../dropped-files.ts";
import { bytesOf, causeOf, fileAt, forEachOf, type Listing, listFolder, stampOf } from "./host-folder.ts";
import type { Link, LinkedFile } from "./link.ts";

export interface FoundFile extends LinkedFile {
  read(): Promise<Uint8Array>;
}

/** All by names in the project. */
export interface Scan {
  files: Map<string, FoundFile>;
  /** Nothing is known of these files this time, for the cause that is given, or since they are being replaced. */
  unread: Map<string, Pair | undefined>;
  /** What `Link.emptyFolders` is to become. */
  emptyFolders: Map<string, string>;
}

/** Where one of the project's files is in the folder, or would be put. */
export function pathOf({ files, prefix }: Link, name: string): string {
  const known = files.get(name);
  if (known) return known.path;
  // The disk may spell a folder's name differently.
  for (const [other, { path }] of files) if (folderOf(other) === folderOf(name)) return folderOf(path) + baseName(name);
  return prefix + name;
}

export class Scanner {
  readonly #pause: () => Promise<void>;
  /** The hashes of the files that have been read, by their paths and stamps. */
  readonly #hashes = new Map<string, string>();
  /** The code that the last discovery has read, by the same keys. */
  #code = new Map<string, Contents>();
  /** The last discovery: what it was made from, and the names of what belongs to the project, by their paths. */
  #discovery: { key: string; names: Map<string, string> } | undefined;

  /** `pause` gives another program the time to finish what it is doing. */
  constructor(pause: () => Promise<void>) {
    this.#pause = pause;
  }

  /** `here` has the project's own files. */
  async scan(link: Link, here: Files): Promise<Scan> {
    const listing = await this.#list(link);
    const emptyFolders = new Map([...link.emptyFolders].filter(([, path]) => listing.folders.has(path)));
    const scan: Scan = { files: new Map(), unread: new Map(), emptyFolders };
    const linked = new Map(Array.from(link.files, ([name, { path }]) => [name, path]));
    for (const [name, path] of linked) if (!listing.files.has(path)) linked.delete(name);
    await this.#examine(linked, listing, link, scan);

    const linkedPaths = new Set([...linked.values(), ...emptyFolders.values()]);
    const others = [...listing.files.keys(), ...listing.emptyFolders].filter((path) => !linkedPaths.has(path)).sort();
    if (others.length === 0) return scan;
    const belonging = await this.#belonging(listing, others, link, scan);
    // A file that is left out still must not be overwritten by a new one of the project's.
    const ownNames = new Map(Array.from(here.keys(), (name) => [upperCase(link.prefix + name), name]));
    const placer = new Placer(here);
    for (const name of linked.keys()) placer.place(ROOT, name, FOLDER);
    const arrived = new Map<string, string>();
    for (const path of others) {
      const given = belonging.get(path) ?? ownNames.get(upperCase(path));
      if (given === undefined) continue;
      try {
        (path.endsWith("/") ? emptyFolders : arrived).set(placer.place(ROOT, given, FOLDER), path);
      } catch (error) {
        scan.unread.set(given, causeOf(error));
      }
    }
    await this.#examine(arrived, listing, link, scan);
    return scan;
  }

  /** Some editors save by deleting a file and making it again, so a file has gone only if it is missed twice. */
  async #list({ handle, files }: Link): Promise<Listing> {
    const listing = await listFolder(handle);
    if ([...files.values()].every(({ path }) => listing.files.has(path))) return listing;
    await this.#pause();
    return listFolder(handle);
  }

  /** Adds these files, given as names and paths, to the scan. */
  #examine(paths: Map<string, string>, listing: Listing, link: Link, scan: Scan): Promise<void> {
    return forEachOf(paths, async ([name, path]) => {
      try {
        const handle = listing.files.get(path);
        const file = handle && (await fileAt(handle));
        if (file) scan.files.set(name, await this.#identify(path, file, link.files.get(name)));
        else scan.unread.set(name, undefined);
      } catch (error) {
        scan.unread.set(name, causeOf(error));
      }
    });
  }

  async #identify(path: string, file: File, known: LinkedFile | undefined): Promise<FoundFile> {
    const stamp = stampOf(file);
    const key = `${path} ${stamp}`;
    const isAsKnown = known?.path === path && known.stamp === stamp;
    const remembered = stamp && (isAsKnown ? known.hash : this.#hashes.get(key));
    if (remembered) return { path, stamp, hash: remembered, read: () => bytesOf(file) };
    const bytes = await bytesOf(file);
    const hash = await hashOf(bytes);
    if (stamp) this.#hashes.set(key, hash);
    return { path, stamp, hash, read: async () => bytes };
  }

  /** Which files belong is decided again when others have come, or when the code, which may name them, has changed. */
  async #belonging(listing: Listing, others: string[], link: Link, scan: Scan): Promise<Map<string, string>> {
    const code = [...scan.files].filter(([name]) => isCode(name)).map(([, { hash }]) => hash);
    const key = [...others, ...code.sort()].join("\n");
    try {
      if (this.#discovery?.key !== key) this.#discovery = { key, names: await this.#discover(listing, link.prefix) };
      return this.#discovery.names;
    } catch (error) {
      scan.unread.set(link.handle.name, causeOf(error));
      return new Map();
    }
  }

  /** Sorts the folder out as if it were dropped now. Throws a `Refusal`. */
  async #discover(listing: Listing, prefix: string): Promise<Map<string, string>> {
    const code = new Map<string, Contents>();
    const listed = await filesOfListing(listing, (file, path) => {
      const key = `${path} ${file.size} ${file.lastModified}`;
      const contents = this.#code.get(key) ?? contentsOf(file, path);
      if (isCode(path)) code.set(key, contents);
      return contents;
    });
    const files = await withCodeFetched(listed);
    this.#code = code;
    const names = new Map<string, string>();
    if (!hasSource(files)) return names;
    const paths = pathsByContents(files);
    for (const [name, contents] of gather(files).files) {
      const path = paths.get(contents);
      if (!path?.startsWith(prefix) || path === prefix) continue;
      // Gathering takes ".txt" off the name of a source.
      const inside = path.slice(prefix.length);
      names.set(path, path.endsWith("/") ? inside : folderOf(inside) + baseName(name));
    }
    return names;
  }
}

/** Gathering renames files and keeps their contents, by which each is traced back to its path. */
export function pathsByContents(files: Files): Map<Contents, string> {
  return new Map(Array.from(files, ([path, contents]) => [contents, path]));
}

/** Every file and empty folder in the order of their paths, each with contents of its own. */
export async function filesOfListing(listing: Listing, open: (file: File, path: string) => Contents): Promise<Files> {
  const found = Array.from(listing.emptyFolders, (path): [string, Contents] => [path, new Uint8Array()]);
  await forEachOf(listing.files, async ([path, handle]) => {
    const file = await fileAt(handle);
    if (file) found.push([path, open(file, path)]);
  });
  return new Map(found.sort(([a], [b]) => (a < b ? -1 : 1)));
}
