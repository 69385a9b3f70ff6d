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

export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (!a || !b) return a === b;
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) {
    if (a[at] !== b[at]) return false;
  }
  return true;
}
