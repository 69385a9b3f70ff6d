/** A disk's contents, as the page holds them. */
import type { Contents } from "../../../../bios/contents.ts";

export type Files = ReadonlyMap<string, Contents>;

/** Each file's new contents, or undefined to delete it. */
export type Changes = ReadonlyMap<string, Contents | undefined>;

export function withChanges(files: Files, changes: Changes): Map<string, Contents> {
  const result = new Map(files);
  for (const [name, contents] of changes) {
    if (contents) result.set(name, contents);
    else result.delete(name);
  }
  return result;
}
