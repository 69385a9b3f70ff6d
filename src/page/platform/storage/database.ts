/** The disk's files in IndexedDB. A browser may close the connection at any time, and may erase what is stored. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { type Contents, readBytes, sameContents } from "../../../../bios/contents.ts";
import type { Changes, Files } from "./files.ts";

export const DATABASE = "turbo-vga";
/** A key is a path, as in `bios/disk.ts`. A disk without folders or long names has only DOS names for keys. */
const VERSION = 1;

interface Schema extends DBSchema {
  files: { key: string; value: Uint8Array };
}

type Transaction = IDBPTransaction<Schema, ["files"], "readwrite">;

export interface Commit {
  changes: Changes;
  /** What this tab believes the changed files to hold now. */
  expected: Changes;
  /** The disk with the changes made, for when the stored one has been erased. */
  whole: Files;
}

/** The first of NAME.001, NAME.002… that is not taken, in the folder of `path`. */
function spareName(path: string, taken: (path: string) => boolean): string {
  for (let n = 1; ; n++) {
    const spare = `${path.replace(/\.[^/.]*$/, "")}.${String(n).padStart(3, "0")}`;
    if (!taken(spare)) return spare;
  }
}

export class Database {
  readonly #onLost: () => void;
  #connection: IDBPDatabase<Schema> | undefined;
  /** From the loss of a connection until the next commit. */
  #mayBeErased = false;

  /** `onLost` is called when the browser takes the connection away. The next commit restores what went with it. */
  constructor(onLost: () => void) {
    this.#onLost = onLost;
  }

  async read(): Promise<Files> {
    const { store } = (await this.#connect()).transaction("files");
    const [names, contents] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(names.map((name, at) => [name, contents[at]]));
  }

  /** Writes all or nothing. What another tab has put in a file meanwhile is moved to a spare name, and returned. */
  async commit(commit: Commit): Promise<Files> {
    const transaction = await this.#begin();
    const abort = (error: unknown): never => {
      transaction.abort();
      throw error;
    };
    const [rescued] = await Promise.all([this.#write(transaction, commit).catch(abort), transaction.done]);
    this.#mayBeErased = false;
    return rescued;
  }

  async #write({ store }: Transaction, { changes, expected, whole }: Commit): Promise<Files> {
    // Storing a view would store all the memory behind it.
    const put = (name: string, bytes: Contents): Promise<string> => store.put(readBytes(bytes).slice(), name);
    const stored = new Set(await store.getAllKeys());
    const rescued = new Map<string, Uint8Array>();
    const isTaken = (name: string): boolean => stored.has(name) || whole.has(name) || rescued.has(name);
    for (const [name, bytes] of changes) {
      const found = await store.get(name);
      // An empty file, or a folder that both tabs have made, has nothing to lose.
      if (found?.length && !sameContents(found, expected.get(name))) {
        const spare = spareName(name, isTaken);
        rescued.set(spare, found);
        await put(spare, found);
      }
      if (bytes) await put(name, bytes);
      else await store.delete(name);
    }
    if (this.#mayBeErased || stored.size === 0) {
      const missing = [...whole].filter(([name]) => !stored.has(name) && !changes.has(name));
      for (const [name, bytes] of missing) await put(name, bytes);
    }
    return rescued;
  }

  /** A connection that has been closed with no event shows it only here, by throwing. */
  async #begin(): Promise<Transaction> {
    const begin = async (): Promise<Transaction> =>
      (await this.#connect()).transaction("files", "readwrite", { durability: "strict" });
    try {
      return await begin();
    } catch {
      this.disconnect();
      return begin();
    }
  }

  async #connect(): Promise<IDBPDatabase<Schema>> {
    const lose = (): void => {
      this.disconnect();
      this.#onLost();
    };
    if (this.#connection) return this.#connection;
    const opened = await openDB<Schema>(DATABASE, VERSION, {
      upgrade: (database): void => void database.createObjectStore("files"),
      blocking: lose,
      terminated: lose,
    });
    // A read and a commit may have connected at once. A connection that nobody closes would block other tabs.
    if (this.#connection) opened.close();
    this.#connection ??= opened;
    return this.#connection;
  }

  /** The next commit connects afresh. */
  disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#mayBeErased = true;
  }
}
