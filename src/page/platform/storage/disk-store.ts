/** The machine's disk: in memory, written through to IndexedDB, and kept the same in every tab. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { spareName } from "../../../../bios/disk.ts";
import { COMMON } from "../common-words.ts";
import { type Pair, say } from "../language.ts";
import { dismiss, notify } from "../notices.ts";
import { Store } from "../store.ts";

const WORDS = {
  otherTabChanged: ["Another tab has changed {0}.", "另一个标签页修改了 {0}。"],
  conflictKept: [
    "Another tab saved at the same moment. Its version is kept as {0}.",
    "另一个标签页同时进行了保存，它的版本已保留为 {0}。",
  ],
} satisfies Record<string, Pair>;

const DATABASE = "turbo-vga";
const VERSION = 1;

interface Schema extends DBSchema {
  files: { key: string; value: Uint8Array };
}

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
  return a && b ? a.length === b.length && a.every((byte, at) => byte === b[at]) : a === b;
}

export class DiskStore extends Store<{ files: Files }> {
  /** Hears of each change that the running program did not make itself. */
  onOutsideChange: (changes: Changes) => void = (): void => undefined;
  /** Resolves when every change so far has been stored, or has failed to be. */
  settled: Promise<void> = Promise.resolve();
  #database: IDBPDatabase<Schema> | undefined;
  readonly #otherTabs = new BroadcastChannel(DATABASE);
  /** For each file that is not stored yet, what this tab believes the database to hold. */
  readonly #unsaved = new Map<string, Uint8Array | undefined>();
  #askedToPersist = false;

  constructor() {
    super({ files: new Map() });
    this.#otherTabs.onmessage = ({ data }: MessageEvent<Changes>): void => {
      const changes = new Map([...data].filter(([name]) => !this.#unsaved.has(name)));
      this.#applyFromOutside(changes);
      notify("other-tab", { text: () => say(WORDS.otherTabChanged, [...data.keys()].slice(0, 4).join(", ")) });
    };
  }

  async load(): Promise<void> {
    try {
      const { store } = (await this.#open()).transaction("files");
      const [names, contents] = await Promise.all([store.getAllKeys(), store.getAll()]);
      this.update({ files: new Map(names.map((name, at) => [name, contents[at]])) });
    } catch {
      this.#warn();
    }
  }

  /** A write by the running program, which saw `previous` in the file. */
  written(name: string, bytes: Uint8Array | undefined, previous: Uint8Array | undefined): void {
    if (!this.#unsaved.has(name)) this.#unsaved.set(name, previous);
    this.update({ files: withChanges(this.state.files, new Map([[name, bytes]])) });
    this.#saveSoon();
  }

  /** Changes by the user. They are stored together or not at all. */
  change(changes: Changes): void {
    for (const name of changes.keys())
      if (!this.#unsaved.has(name)) this.#unsaved.set(name, this.state.files.get(name));
    this.#applyFromOutside(changes);
    this.#saveSoon();
  }

  #applyFromOutside(changes: Changes): void {
    this.update({ files: withChanges(this.state.files, changes) });
    this.onOutsideChange(changes);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.#database?.close();
      this.#database = undefined;
    };
    this.#database ??= await openDB<Schema>(DATABASE, VERSION, {
      upgrade: (database): void => void database.createObjectStore("files"),
      blocking: forget,
      terminated: forget,
    });
    return this.#database;
  }

  #warn(): void {
    notify("storage", { text: () => say(COMMON.storageFailed), urgent: true });
  }

  #saveSoon(): void {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => undefined);
    this.#askedToPersist = true;
    this.settled = this.settled.then(() => this.#save()).catch(() => this.#warn());
  }

  /** Stores all that is unsaved, so a failure is made good by the next save. */
  async #save(): Promise<void> {
    if (this.#unsaved.size === 0) return;
    const expected = new Map(this.#unsaved);
    const changes = new Map([...expected.keys()].map((name) => [name, this.state.files.get(name)]));
    const rescued = await this.#commit(changes, expected);
    for (const [name, bytes] of changes) {
      if (this.state.files.get(name) === bytes) this.#unsaved.delete(name);
      else this.#unsaved.set(name, bytes);
    }
    dismiss("storage");
    this.#otherTabs.postMessage(new Map([...changes, ...rescued]));
    if (rescued.size === 0) return;
    this.#applyFromOutside(rescued);
    notify("conflict", { text: () => say(WORDS.conflictKept, [...rescued.keys()].join(", ")), urgent: true });
  }

  /** Writes in one transaction. What another tab has put in a file meanwhile is moved to a spare name, and returned. */
  async #commit(changes: Changes, expected: Changes): Promise<Files> {
    const transaction = (await this.#open()).transaction("files", "readwrite", { durability: "strict" });
    const { store, done } = transaction;
    const rescued = new Map<string, Uint8Array>();
    const write = async (): Promise<void> => {
      const taken = new Set([...(await store.getAllKeys()), ...changes.keys()]);
      for (const [name, bytes] of changes) {
        const found = await store.get(name);
        if (found && !sameBytes(found, expected.get(name))) {
          const spare = spareName(name, (candidate) => taken.has(candidate) || rescued.has(candidate));
          rescued.set(spare, found);
          await store.put(found, spare);
        }
        await (bytes ? store.put(bytes, name) : store.delete(name));
      }
    };
    const abort = (error: unknown): never => {
      transaction.abort();
      throw error;
    };
    await Promise.all([write().catch(abort), done]);
    return rescued;
  }
}
