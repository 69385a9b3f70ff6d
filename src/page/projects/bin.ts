/** What was deleted or replaced, kept on the disk until the user empties the bin. */
import { type Contents, sameContents } from "../../../bios/contents.ts";
import { fitsDisk } from "../../../bios/disk.ts";
import { isDiskPath } from "../../../bios/dos-names.ts";
import { BIN, isInBin, nextDeletion, pathInBin, placeInBin } from "../../program/bin-paths.ts";
import { type Changes, type Files, withChanges } from "../storage/files.ts";

export { BIN, isInBin, pathInBin };

export interface Deletion {
  number: number;
  /** By their old paths. */
  files: Files;
}

/** The latest first. */
export function deletionsOn(disk: Files): Deletion[] {
  const found = new Map<number, Map<string, Contents>>();
  for (const [path, bytes] of disk) {
    const { number = 0, oldPath } = placeInBin(path) ?? {};
    if (!oldPath) continue;
    const files = found.get(number) ?? new Map<string, Contents>();
    found.set(number, files.set(oldPath, bytes));
  }
  return Array.from(found, ([number, files]) => ({ number, files })).sort((a, b) => b.number - a.number);
}

/** Moves these files into the bin, as one deletion. */
export function toBin(disk: Files, paths: readonly string[]): Changes {
  const number = nextDeletion(disk.keys());
  const changes = new Map<string, Contents | undefined>();
  for (const path of paths) changes.set(pathInBin(number, path), disk.get(path)).set(path, undefined);
  return changes;
}

/**
 * The same changes, but what they delete or replace goes into the bin. Undefined if that cannot be: it is in the bin
 * already, or the disk has no room, or a path would be too long there.
 */
export function throughBin(disk: Files, changes: Changes): Changes | undefined {
  const lost = [...changes.keys()].filter((path) => disk.has(path) && !sameContents(disk.get(path), changes.get(path)));
  // An imported disk may bring a bin of its own, whose numbers are taken too.
  const binning = toBin(new Map([...withChanges(disk, changes), ...disk]), lost);
  const all = new Map([...binning, ...changes]);
  const canKeep = !lost.some(isInBin) && [...binning.keys()].every(isDiskPath) && fitsDisk(withChanges(disk, all));
  return canKeep ? all : undefined;
}

export function emptied(disk: Files): Changes {
  const paths = [...disk.keys()].filter(isInBin);
  return new Map(paths.map((path) => [path, undefined]));
}
