/** Stores changes to the disk, all or none. */
import { bytesInMemory, type Contents } from "../../../bios/contents.ts";
import { hashOf, knownHash } from "../../worker/sha256.ts";
import type { Database, Transaction } from "./database.ts";
import type { Changes, DiskState, NameChanges } from "./files.ts";

export interface Commit {
  changes: Changes;
  names: NameChanges;
  /** What this tab believes the changed files to hold now. */
  expected: Changes;
  /** The disk with the changes made, for when the stored one has been erased. */
  whole: DiskState;
}

export interface Committed {
  /** The spare names of what another tab had put in the changed files meanwhile. */
  rescued: string[];
  /** The files that were not stored, since their bytes are neither in memory nor in the database. */
  lost: string[];
}

/** NAME.001, NAME.002… in the folder of `path`. */
export function spareName(path: string, number: number): string {
  return `${path.replace(/\.[^/.]*$/, "")}.${String(number).padStart(3, "0")}`;
}

/** Files that hold the same share their bytes, so moving or copying one writes only its entry. False if they are lost. */
async function putFile(transaction: Transaction, path: string, file: Contents): Promise<boolean> {
  const contents = transaction.objectStore("contents");
  const hash = knownHash(file) ?? "";
  if (file.length > 0 && !(await contents.getKey(hash))) {
    const bytes = bytesInMemory(file);
    if (!bytes) return false;
    // Storing a view would store all the memory behind it.
    await contents.put(bytes.length < bytes.buffer.byteLength ? bytes.slice() : bytes, hash);
  }
  await transaction.objectStore("entries").put({ size: file.length, hash }, path);
  return true;
}

/** After an erasure, all that the database lacks is written too. */
async function withErased(transaction: Transaction, commit: Commit, mayBeErased: boolean): Promise<Commit> {
  const { changes, names, whole } = commit;
  const stored = await transaction.objectStore("entries").getAllKeys(null, mayBeErased ? undefined : 1);
  if (!mayBeErased && stored.length > 0) return commit;
  const missing = new Map(whole.files);
  for (const path of stored) missing.delete(path);
  return { ...commit, changes: new Map([...missing, ...changes]), names: new Map([...whole.shortNames, ...names]) };
}

async function write(database: Database, transaction: Transaction, commit: Commit): Promise<Committed> {
  const { changes, names, expected, whole } = await withErased(transaction, commit, database.mayBeErased);
  const entries = transaction.objectStore("entries");
  const shortNames = transaction.objectStore("shortNames");
  const committed: Committed = { rescued: [], lost: [] };
  const found = await Promise.all(Array.from(changes.keys(), (path) => entries.get(path)));
  for (const [at, path] of [...changes.keys()].entries()) {
    const present = found[at];
    const believed = expected.get(path);
    // An empty file, or a folder that both tabs have made, has nothing to lose.
    if (!present?.size || (believed && knownHash(believed) === present.hash)) continue;
    let number = 1;
    while (whole.files.has(spareName(path, number)) || (await entries.getKey(spareName(path, number)))) number++;
    committed.rescued.push(await entries.put(present, spareName(path, number)));
  }
  const writeFile = async ([path, contents]: readonly [string, Contents | undefined]): Promise<void> => {
    if (!contents) await entries.delete(path);
    else if (!(await putFile(transaction, path, contents))) committed.lost.push(path);
  };
  await Promise.all(Array.from(changes, writeFile));
  await Promise.all(Array.from(names, ([path, name]) => (name ? shortNames.put(name, path) : shortNames.delete(path))));
  const freeIfUnused = async (hash: string | undefined): Promise<void> => {
    if (hash && !(await entries.index("hash").getKey(hash))) await database.freeContents(transaction, hash);
  };
  await Promise.all(Array.from(new Set(found.map((entry) => entry?.hash)), freeIfUnused));
  return committed;
}

export async function commitTo(database: Database, commit: Commit): Promise<Committed> {
  // A transaction ends when it waits for anything else, so the hashes are worked out first.
  await Promise.all([...commit.changes.values(), ...commit.expected.values()].map((each) => each && hashOf(each)));
  const transaction = await database.begin("readwrite");
  const abort = (error: unknown): never => {
    transaction.abort();
    throw error;
  };
  const [committed] = await Promise.all([write(database, transaction, commit).catch(abort), transaction.done]);
  database.mayBeErased = false;
  return committed;
}
