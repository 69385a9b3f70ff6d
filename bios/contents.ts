/**
 * What a file holds: its bytes, or the way to get them from where they are kept, such as a file of the host's or the
 * browser's database. Listing, measuring, moving and copying a file read nothing.
 */
import { sameBytes } from "./file-bytes.ts";

export interface LazyContents {
  readonly length: number;
  /** The SHA-256 of the bytes in hex, where that is known without reading them. */
  readonly hash?: string;
  /** The bytes, once they are in memory. */
  readonly bytes: Uint8Array | undefined;
  /** Blocks until it has the bytes, and keeps them. The page cannot block, so there it throws unless they are fetched. */
  read(): Uint8Array;
  /** The page's way to read. */
  fetch?(): Promise<Uint8Array>;
}

/** Never changed in place, so it can be shared freely. */
export type Contents = Uint8Array | LazyContents;

export function isLazy(contents: Contents): contents is LazyContents {
  return !ArrayBuffer.isView(contents);
}

/** Contents that `read` is asked for when they are first needed. */
export function lazyContents(length: number, read: () => Uint8Array): LazyContents {
  let bytes: Uint8Array | undefined;
  return {
    length,
    get bytes(): Uint8Array | undefined {
      return bytes;
    },
    read: (): Uint8Array => {
      bytes ??= read();
      return bytes;
    },
  };
}

/** On the page, this is only for files that are known to be in memory. Any other needs `fetchBytes`. */
export function readBytes(contents: Contents): Uint8Array;
export function readBytes(contents: Contents | undefined): Uint8Array | undefined;
export function readBytes(contents: Contents | undefined): Uint8Array | undefined {
  return contents && isLazy(contents) ? contents.read() : contents;
}

/** The bytes, unless they would have to be read. */
export function bytesInMemory(contents: Contents | undefined): Uint8Array | undefined {
  return contents && isLazy(contents) ? contents.bytes : contents;
}

export async function fetchBytes(contents: Contents): Promise<Uint8Array> {
  return isLazy(contents) && contents.fetch ? contents.fetch() : readBytes(contents);
}

/** Every one of the files with its bytes, as a zip or another thread needs them. */
export async function fetchAll(files: Iterable<readonly [string, Contents]>): Promise<Map<string, Uint8Array>> {
  const fetching = Array.from(files, async ([path, contents]) => [path, await fetchBytes(contents)] as const);
  return new Map(await Promise.all(fetching));
}

/** The same, where reading may block. */
export function readAll(files: Iterable<readonly [string, Contents]>): Map<string, Uint8Array> {
  return new Map(Array.from(files, ([path, contents]) => [path, readBytes(contents)]));
}

/** Whether two files are known to hold the same, with neither being read to find out. */
export function sameContents(a: Contents | undefined, b: Contents | undefined): boolean {
  if (a === b) return true;
  if (!a || !b) return false;
  if (isLazy(a) && isLazy(b) && a.hash && b.hash) return a.hash === b.hash;
  const bytes = bytesInMemory(a);
  return bytes !== undefined && sameBytes(bytes, bytesInMemory(b));
}
