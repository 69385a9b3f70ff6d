/** Gives short names to what has come onto the page's disk. Only a disk with long names loads this. */
import type { Contents } from "../../../bios/contents.ts";
import { Disk, folderOf, ROOT } from "../../../bios/disk.ts";
import type { Changes, DiskState, NameChanges } from "./files.ts";

function lastName(path: string): string {
  return path.slice(folderOf(path).length);
}

/** For each file or folder that has been moved with its name, as by renaming a project, where it was. */
function movesIn(before: Changes, { files }: DiskState): Map<string, string> {
  const gone = new Map<Contents, string[]>();
  for (const [path, contents] of before) {
    if (contents && !files.has(path)) gone.set(contents, [...(gone.get(contents) ?? []), path]);
  }
  const moves = new Map<string, string>();
  for (const [path, contents] of files) {
    const namesakes = before.has(path) ? gone.get(contents) : undefined;
    let from = namesakes?.find((each) => lastName(each) === lastName(path)) ?? ROOT;
    for (let to = path; from !== ROOT && lastName(from) === lastName(to); to = folderOf(to)) {
      moves.set(to, from);
      from = folderOf(from);
    }
  }
  return moves;
}

/** `before` is what the changed paths held when the short names were last given. */
export function nameChanges(state: DiskState, before: Changes): NameChanges {
  const wanted = new Map(state.shortNames);
  const taken = new Set(Array.from(wanted, ([path, shortName]) => folderOf(path) + shortName));
  for (const [to, from] of movesIn(before, state)) {
    const shortName = state.shortNames.get(from);
    if (shortName && !wanted.has(to) && !taken.has(folderOf(to) + shortName)) wanted.set(to, shortName);
  }
  const given = new Disk(state.files, wanted).shortNames();
  const paths = new Set([...state.shortNames.keys(), ...given.keys()]);
  const changed = [...paths].filter((path) => given.get(path) !== state.shortNames.get(path));
  return new Map(changed.map((path) => [path, given.get(path)]));
}
