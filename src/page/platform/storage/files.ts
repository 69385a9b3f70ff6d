/** A disk's contents, as the page holds them. */

export type Files = ReadonlyMap<string, Uint8Array>;

/** Each file's new bytes, or undefined to delete it. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

export function withChanges(files: Files, changes: Changes): Map<string, Uint8Array> {
  const result = new Map(files);
  for (const [name, bytes] of changes) {
    if (bytes) result.set(name, bytes);
    else result.delete(name);
  }
  return result;
}
