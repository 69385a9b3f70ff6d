/** A disk's contents, as the page holds them. */
import type { Contents } from "../../../bios/contents.ts";
import type { ShortNames } from "../../../bios/disk.ts";

export type Files = ReadonlyMap<string, Contents>;

export interface DiskState {
  files: Files;
  shortNames: ShortNames;
}

/** Each file's new contents, or undefined to delete it. */
export type Changes = ReadonlyMap<string, Contents | undefined>;

/** Each path's new short name, or undefined if it needs none any more. */
export type NameChanges = ReadonlyMap<string, string | undefined>;

export function withChanges<Value>(
  present: ReadonlyMap<string, Value>,
  changes: ReadonlyMap<string, Value | undefined>,
): Map<string, Value> {
  const result = new Map(present);
  for (const [name, value] of changes) {
    if (value) result.set(name, value);
    else result.delete(name);
  }
  return result;
}
