/**
 * What was deleted or replaced, kept on the disk until the user empties the bin. Each deletion is a numbered folder
 * that holds the files under their old paths:
 *
 *   RECYCLED/3/SNAKE/BOARD.H      was SNAKE/BOARD.H
 */

import { type Contents, sameContents } from "../../../../bios/contents.ts";
import { fitsDisk } from "../../../../bios/disk.ts";
import { isDiskPath } from "../../../../bios/dos-names.ts";
import { type Changes, type Files, withChanges } from "../storage/files.ts";

export const BIN = "RECYCLED";

const IN_BIN = new RegExp(`^${BIN}/(\\d+)/(.+)$`, "s");

export interface Deletion {
  number: number;
  /** By their old paths. */
  files: Files;
}

export function isInBin(path: string): boolean {
  return path.startsWith(`${BIN}/`);
}

/** The latest first. */
export function deletionsOn(disk: Files): Deletion[] {
  const found = new Map<number, Map<string, Contents>>();
  for (const [path, bytes] of disk) {
    const [, digits, oldPath] = IN_BIN.exec(path) ?? [];
    if (!oldPath) continue;
    const files = found.get(Number(digits)) ?? new Map<string, Contents>();
    found.set(Number(digits), files.set(oldPath, bytes));
  }
  return Array.from(found, ([number, files]) => ({ number, files })).sort((a, b) => b.number - a.number);
}

export function pathInBin(number: number, oldPath: string): string {
  return `${BIN}/${number}/${oldPath}`;
}

/** Moves these files into the bin, as one deletion. */
export function toBin(disk: Files, paths: readonly string[]): Changes {
  const number = (deletionsOn(disk)[0]?.number ?? 0) + 1;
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
