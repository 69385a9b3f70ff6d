/**
 * Decides what becomes of each file, from three versions: the project's, the folder's, and the one that both had last.
 *
 *                      the folder's is unchanged      the folder's has changed
 *   unchanged here     nothing                        take it
 *   changed here       send it                        ask, unless the two are the same
 */
import { isCode, isSource } from "../../../program/file-kinds.ts";
import { PROJECT_FILE } from "../../../program/project-file.ts";
import { isClutter } from "../../../project/quota.ts";
import { PROGRESS_FILE } from "../assignment/progress.ts";
import { DELETED, type Link, lastHashHere } from "./link.ts";

/** The disk gives such a name to one of two versions that two tabs have saved at once. */
const SPARE_NAME = /\.\d{3}$/;

/** The hashes of one side's files, by their names in the project. */
export type Hashes = ReadonlyMap<string, string>;

/** What only the user can decide. Until then, each side keeps what it has. */
export interface Questions {
  /** Changed on both sides, which includes being deleted on one. */
  conflicts: string[];
  /** Gone from the folder, in such numbers that it may be on its way to another place. */
  vanished: string[];
  /** Changed here, but not in the editor: by a program, at the prompt or under Disk. */
  held: string[];
}

export interface Plan extends Questions {
  /** The same on both sides, or on neither. */
  same: string[];
  take: string[];
  send: string[];
}

/** The page's own records stay here, unless the folder has them too. */
export function isOwnRecord(name: string): boolean {
  return name === PROJECT_FILE || name === PROGRESS_FILE;
}

/** A file that is in the folder under another name has not vanished. */
function vanishedAmong(taken: readonly string[], { files }: Link, there: Hashes): string[] {
  const arrived = new Set([...there].filter(([name]) => !files.has(name)).map(([, hash]) => hash));
  const gone = taken.filter((name) => !there.has(name) && !arrived.has(files.get(name)?.hash ?? ""));
  const tookLastSource = gone.some(isSource) && ![...there.keys()].some(isSource);
  return tookLastSource || gone.length > Math.max(1, files.size / 2) ? gone : [];
}

function heldAmong(changed: readonly string[], link: Link, here: Hashes): string[] {
  const unagreed = changed.filter((name) => link.agreed.get(name) !== (here.get(name) ?? DELETED));
  // A program that changes source has gone wrong, or the whole project has been replaced.
  if (!link.writesProgramFiles || unagreed.some(isCode)) return unagreed;
  return unagreed.filter((name) => SPARE_NAME.test(name) && !link.files.has(name));
}

export function planFor(link: Link, here: Hashes, there: Hashes): Plan {
  const same: string[] = [];
  const conflicts: string[] = [];
  const take: string[] = [];
  const send: string[] = [];
  for (const name of [...new Set([...link.files.keys(), ...here.keys(), ...there.keys()])].sort()) {
    const last = link.files.get(name);
    const isChangedHere = here.get(name) !== lastHashHere(last);
    const isChangedThere = there.get(name) !== last?.hash;
    const staysHere = isClutter(name) || (isOwnRecord(name) && !there.has(name));
    if (staysHere || here.get(name) === there.get(name) || (!isChangedHere && !isChangedThere)) same.push(name);
    else if (!isChangedThere) send.push(name);
    else if (!isChangedHere || (isOwnRecord(name) && !last)) take.push(name);
    else conflicts.push(name);
  }
  const vanished = vanishedAmong(take, link, there);
  const held = heldAmong(send, link, here);
  const waiting = new Set([...vanished, ...held]);
  const isFree = (name: string): boolean => !waiting.has(name);
  return { same, take: take.filter(isFree), send: send.filter(isFree), conflicts, vanished, held };
}
