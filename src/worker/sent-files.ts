/** A project's files as the page sends them to a worker that compiles: all the paths, and the bytes of some. */
import type { FileSet } from "../launch/file-set.ts";

export interface SentFiles {
  readonly paths: readonly string[];
  readonly bytes: ReadonlyMap<string, Uint8Array>;
}

/** An answer holds only if this is empty. Otherwise the page asks again, with these files too. */
export interface Lacking {
  readonly lacking: readonly string[];
}

/** `lacking` grows as `files` is asked for what was not sent. */
export function received({ paths, bytes }: SentFiles): Lacking & { files: FileSet } {
  const lacking: string[] = [];
  const get = (path: string): Uint8Array | undefined => {
    if (!bytes.has(path)) lacking.push(path);
    return bytes.get(path);
  };
  return { files: { keys: () => paths, get }, lacking };
}
